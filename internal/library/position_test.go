package library

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
)

func after(moves string) rules.Position {
	p := rules.Start()
	for move := range strings.FieldsSeq(moves) {
		p = must(p.Play(must(rules.ParseMove(move))))
	}
	return p
}

func TestExploreFoldsMirrorsAndTranspositions(t *testing.T) {
	disk := &storetest.Disk{}
	l := open(disk)
	must(importText(l, `[Title "a"] h2e2 h9g7 b0c2 i9h9 1-0
		[Title "mirrored"] b2e2 b9c7 h0g2 a9b9 0-1
		[Title "transposed"] b0c2 h9g7 h2e2 g6g5 1/2-1/2
		[Title "ends there"] h2e2 h9g7 b0c2 *
		[Title "twice"] b0c2 h9g7 c2b0 g7h9 c3c4 *
		[Title "in a variation"] c3c4 (h2e2 h9g7 b0c2) *
		[Title "set up"] [FEN "`+after("h2e2 h9g7 b0c2").FEN()+`"] i9h9 1-0`))
	keep(l, "mine", "", "h2e2", "h9g7", "b0c2", "c6c5")
	must(l.Keep(Entry{Record: record.New(game.Variant{Kind: game.Gomoku, Size: 15, Rule: "renju"}, "h8")}))
	for _, c := range []struct {
		moves string
		in    Collection
		want  string
	}{
		{"h2e2 h9g7 b0c2", "Old game", "{5 2 1 1} [{i9h9 {3 2 0 1}} {g6g5 {1 0 1 0}}]"},
		{"b2e2 b9c7 h0g2", "Old game", "{5 2 1 1} [{a9b9 {3 2 0 1}} {c6c5 {1 0 1 0}}]"},
		{"h2e2 h9g7 b0c2", MyGames, "{1 0 0 0} [{c6c5 {1 0 0 0}}]"},
		{"", "", "{7 1 1 1} [{h2e2 {4 1 0 1}} {b0c2 {2 0 1 0}} {c3c4 {1 0 0 0}}]"},
		{"h2h1 h9g7 h1h3 g7h9 h3h2", "", "{0 0 0 0} []"}, // the start, with Black to move
	} {
		for _, l := range []*Library{l, open(disk)} {
			if e := l.Explore(after(c.moves), c.in); fmt.Sprint(e.Tally, e.Moves) != c.want {
				t.Errorf("after %q in %q: got %v %v", c.moves, c.in, e.Tally, e.Moves)
			}
		}
	}
}

func TestASearchByPositionFollowsChanges(t *testing.T) {
	l, p := open(&storetest.Disk{}), after("h2e2")
	want := func(ids ...string) {
		t.Helper()
		if got := IDs(l.Search(Query{Position: &p})); !slices.Equal(got, ids) {
			t.Errorf("got %q, want %q", got, ids)
		}
	}
	keep(l, "a", "", "h2e2")
	keep(l, "b", "", "c3c4")
	want("a")
	keep(l, "a", "", "c3c4")
	keep(l, "b", "", "b2e2")
	want("b")
	must(l.Delete("b"))
	want()
}

func randomGame(random *rand.Rand, plies int) (moves []game.Move, positions []rules.Position) {
	positions = append(positions, rules.Start())
	for range plies {
		p := positions[len(positions)-1]
		legal := p.LegalMoves()
		if len(legal) == 0 {
			break
		}
		move := legal[random.IntN(len(legal))]
		moves, positions = append(moves, game.Move(move.String())), append(positions, must(p.Play(move)))
	}
	return moves, positions
}

func TestEveryPositionOfAGameIsFoundWhereTheRulesHaveIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		moves, positions := randomGame(random, 150)
		mirrored := make([]game.Move, len(moves))
		for i, move := range moves {
			mirrored[i] = game.Move(move.Xiangqi().Mirror().String())
		}
		for _, p := range positions[10:] {
			want := slices.IndexFunc(positions, func(q rules.Position) bool { return q.Key() == p.Key() })
			for _, line := range [][]game.Move{moves, mirrored} {
				if got, ok := Reaches(record.New(xiangqi, line...), p); !ok || got != want {
					t.Fatalf("%s is at %d, not %d, of %v", p.FEN(), want, got, line)
				}
			}
			if _, ok := Reaches(record.New(xiangqi, moves[:max(want-1, 0)]...), p); ok {
				t.Fatalf("%s is found too soon in %v", p.FEN(), moves)
			}
		}
	}
}

func TestATextThatLooksLikeMovesIsNotIndexed(t *testing.T) {
	l, r := open(&storetest.Disk{}), record.New(xiangqi, "c3c4")
	r.Tags.Set("Note", `"lines":[{"moves":"h2e2"}]`)
	must(l.Keep(Entry{Record: r}))
	if got := fmt.Sprint(l.Explore(rules.Start(), "").Moves); got != "[{c3c4 {1 0 0 0}}]" {
		t.Errorf("got %s", got)
	}
}

func TestLoadingReportsItsProgress(t *testing.T) {
	disk := &storetest.Disk{}
	must(importText(open(disk), manyGames(700, 1)))
	var seen []float64
	check(t, open(disk).LoadWith(func(done float64) { seen = append(seen, done) }))
	if !slices.Equal(seen, []float64{0, 0.5}) {
		t.Errorf("got %v", seen)
	}
}
