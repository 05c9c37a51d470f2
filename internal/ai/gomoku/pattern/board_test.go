package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"chuhe/rules/gomoku"
)

// randomGames plays crowded games under every rule set, and checks each position.
func randomGames(t *testing.T, count int, check func(*Board, *gomoku.Game)) {
	t.Helper()
	random := rand.New(rand.NewPCG(7, 7))
	for i := range count {
		rule, size := gomoku.Rule(i%3), gomoku.DefaultSize
		if rule != gomoku.Renju {
			size = gomoku.MinSize + random.IntN(12)
		}
		start, err := gomoku.NewPosition(size, rule)
		if err != nil {
			t.Fatal(err)
		}
		game, b := gomoku.NewGame(start), new(Board)
		b.Set(Trained, start, nil)
		corner := random.IntN(2) * (size - 9)
		for _, n := range random.Perm(81) {
			pt := gomoku.Point{Col: corner + n%9, Row: corner + n/9}
			if game.Play(pt) != nil || game.Outcome().Over() {
				game.Undo() // go on, to reach positions that are full of threats
				continue
			}
			b.Play(CellOf(pt))
			check(b, game)
		}
	}
}

func TestPlayAndUndoAgreeWithSet(t *testing.T) {
	var fresh Board
	randomGames(t, 12, func(b *Board, game *gomoku.Game) {
		b.Play(b.AppendNear(nil)[0])
		b.Play(NoCell)
		b.Undo()
		b.Undo()
		fresh.Set(Trained, game.Position(), game.Moves())
		fresh.position.SetTurn(gomoku.Black) // not kept
		for p := range 2 {
			fresh.counts[p][NoThreat] = b.counts[p][NoThreat] // not kept
		}
		if b.summary != fresh.summary || b.position != fresh.position {
			t.Fatalf("%v under %v:\n%+v\nwant\n%+v", game.Moves(), game.Position().Rule(), b.summary, fresh.summary)
		}
	})
}

func TestFivesAndFoulsAgreeWithTheRules(t *testing.T) {
	fives, fouls := 0, 0
	randomGames(t, 30, func(b *Board, game *gomoku.Game) {
		position := game.Position()
		for c := range b.empty.all {
			wins := position.Wins(c.Point(), position.Turn())
			forbidden := position.Turn() == gomoku.Black && position.Foul(c.Point()) != gomoku.NoReason
			if wins != (b.Threat(b.Mover(), c) == Five) || forbidden != b.Forbidden(c) {
				t.Fatalf("%v in %s under %v: wins %v, forbidden %v", c.Point(), position.FEN(), position.Rule(), wins, forbidden)
			}
			if wins {
				fives++
			} else if forbidden {
				fouls++
			}
		}
	})
	if fives < 100 || fouls < 100 {
		t.Errorf("only %d fives and %d fouls were met", fives, fouls)
	}
}

func TestDefencesAreExactlyTheMovesThatHold(t *testing.T) {
	threats := 0
	randomGames(t, 9, func(b *Board, game *gomoku.Game) {
		me, foe := b.Mover(), b.Mover().Other()
		if b.Count(foe, Winning) == 0 || b.Count(foe, Five) > 0 || b.Restricted(foe) {
			return
		}
		threats++
		defences := b.AppendDefences(nil)
		for _, c := range b.AppendEmpty(nil) {
			holds := b.Threat(me, c) >= Four
			b.Play(c)
			holds = holds || b.Count(foe, Winning) == 0
			b.Undo()
			if holds != slices.Contains(defences, c) {
				t.Fatalf("%v in %s: holds is %v", c.Point(), game.Position().FEN(), holds)
			}
		}
	})
	if threats < 20 {
		t.Errorf("only %d threats were met", threats)
	}
}

func TestFeaturesAddUpToTheScores(t *testing.T) {
	sum := func(features []int) (total int) {
		for _, feature := range features {
			total += int(trained[feature])
		}
		return total / (WeightScale / ScoreScale)
	}
	randomGames(t, 2, func(b *Board, _ *gomoku.Game) {
		b.corrector = nil
		if got, want := b.Evaluate(), sum(b.AppendValueFeatures(nil)); got != want {
			t.Fatalf("evaluation %d, want %d", got, want)
		}
		for _, c := range b.AppendNear(nil) {
			if got, want := b.Policy(c), sum(b.AppendPolicyFeatures(nil, c)); got != want {
				t.Fatalf("policy %d, want %d", got, want)
			}
		}
	})
}
