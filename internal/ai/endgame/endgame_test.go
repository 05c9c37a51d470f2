package endgame

import (
	"math/rand/v2"
	"testing"

	"chuhe/rules"
)

const drawn = 1000

func distance(line *rules.Line, attacker rules.Color) int {
	if Covers(line, attacker) {
		if plies, won := Probe(line, attacker); won {
			return plies
		}
	}
	return drawn
}

func scatter(random *rand.Rand, attacker rules.Color) (rules.Position, error) {
	armies := [][]rules.Kind{
		{rules.Horse},
		{rules.Horse, rules.Advisor},
		{rules.Horse, rules.Elephant},
		{rules.Chariot, rules.Elephant},
		{rules.Chariot, rules.Elephant, rules.Elephant},
	}
	setup := rules.Setup{Turn: rules.Color(random.IntN(2))}
	for i, kind := range append([]rules.Kind{rules.General}, append(armies[random.IntN(len(armies))], rules.General)...) {
		piece := rules.NewPiece(attacker^rules.Color(min(i/2, 1)), kind)
		pt := rules.Point(random.IntN(rules.NumPoints))
		for !piece.CanStand(pt) || setup.Board[pt] != rules.NoPiece {
			pt = rules.Point(random.IntN(rules.NumPoints))
		}
		setup.Board[pt] = piece
	}
	return setup.Position()
}

// A table in which each distance follows from those a move later is right.
func TestDistancesFollowFromTheRules(t *testing.T) {
	random, longest := rand.New(rand.NewPCG(1, 0)), 0
	for i := range 4000 {
		attacker := rules.Color(i % 2)
		position, err := scatter(random, attacker)
		if err != nil {
			continue
		}
		line, nearest, farthest := rules.NewLine(position), drawn, 0
		for _, m := range position.LegalMoves() {
			line.Push(m)
			plies := min(distance(line, attacker)+1, drawn)
			nearest, farthest = min(nearest, plies), max(farthest, plies)
			line.Pop()
		}
		want := farthest
		if position.Turn() == attacker {
			want = nearest
		}
		if got := distance(line, attacker); got != want {
			t.Fatalf("%s: %d plies, want %d", position.FEN(), got, want)
		}
		longest = max(longest, want%drawn)
	}
	if longest < 30 || longest >= rules.MoveLimitPlies {
		t.Errorf("the longest win takes %d plies", longest)
	}
}
