package gomoku

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/ai/gomoku/pattern"
	rules "chuhe/rules/gomoku"
)

// tickingClock advances with every look at it, so a time limit is a number of nodes.
func tickingClock(step time.Duration) func() time.Time {
	var now time.Time
	return func() time.Time {
		now = now.Add(step)
		return now
	}
}

func newEngine() *Engine { return New(pattern.Trained, 1<<16, tickingClock(100*time.Millisecond)) }

func played(tb testing.TB, size int, rule rules.Rule, moves string) *rules.Game {
	tb.Helper()
	start, err := rules.NewPosition(size, rule)
	if err != nil {
		tb.Fatal(err)
	}
	game := rules.NewGame(start)
	for move := range strings.FieldsSeq(moves) {
		pt, err := rules.ParsePoint(move)
		if err == nil {
			err = game.Play(pt)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return game
}

func TestLevelsAboveTheFirstTakeFivesAndBlockFours(t *testing.T) {
	for name, c := range map[string]struct {
		rule        rules.Rule
		moves, want string
	}{
		"a five before a block":       {rules.Freestyle, "a1 o1 a2 o2 a3 o3 a4 o4", "a5"},
		"a block on the edge":         {rules.Renju, "h8 o1 c3 o2 m12 o4 h9 o5", "o3"},
		"a block after a missed win":  {rules.Freestyle, "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10", "e7"},
		"a block in a lost game":      {rules.Standard, "a1 e8 a3 f8 o1 g8 o3 h8", "d8 i8"},
		"an overline that wins":       {rules.Freestyle, "d8 a1 e8 a2 f8 a3 h8 o1 i8 a4", "g8"},
		"an overline that does not":   {rules.Standard, "d8 a1 e8 a2 f8 a3 h8 o1 i8 a4", "a5"},
		"White's overline is blocked": {rules.Renju, "a1 d8 a3 e8 o1 f8 o3 h8 a15 i8", "g8"},
	} {
		for level := 2; level <= MaxLevel; level++ {
			for seed := range uint64(5) {
				got := newEngine().Play(t.Context(), played(t, 15, c.rule, c.moves), level, 0, rand.New(rand.NewPCG(seed, 0)))
				if !slices.Contains(strings.Fields(c.want), got.String()) {
					t.Errorf("%s: level %d played %v, want %s", name, level, got, c.want)
				}
			}
		}
	}
}

// The rules, not the engine's patterns, say here what must be played.
func TestNoFiveOrFourIsMissedOnCrowdedBoards(t *testing.T) {
	random, engine, forced := rand.New(rand.NewPCG(5, 0)), newEngine(), 0
	for i := range 30 {
		g := played(t, 15, rules.Rule(i%3), "")
		corner := i % 2 * 7
		for _, n := range random.Perm(64) {
			if g.Play(rules.Point{Col: corner + n%8, Row: corner + n/8}) != nil || g.Outcome().Over() {
				break
			}
			if want := forcedMoves(g); len(want) > 0 {
				forced++
				level := 2 + forced%(MaxLevel-1)
				if got := engine.Play(t.Context(), g, level, 0, random); !slices.Contains(want, got) {
					t.Fatalf("after %v under %v level %d played %v, want %v", g.Moves(), rules.Rule(i%3), level, got, want)
				}
			}
		}
	}
	if forced < 50 {
		t.Errorf("only %d forced moves were met", forced)
	}
}

// forcedMoves returns the mover's fives, or failing that its permitted blocks.
func forcedMoves(g *rules.Game) (points []rules.Point) {
	position := g.Position()
	for _, player := range []rules.Stone{position.Turn(), position.Turn().Other()} {
		for pt := range position.All() {
			if position.Wins(pt, player) && g.Warning(pt) == rules.NoReason {
				points = append(points, pt)
			}
		}
		if len(points) > 0 {
			break
		}
	}
	return points
}

func TestAnswersWhenTheOnlyBlockIsForbidden(t *testing.T) {
	for level := 1; level <= MaxLevel; level++ {
		g := played(t, 15, rules.Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1")
		pt := newEngine().Play(t.Context(), g, level, 0, rand.New(rand.NewPCG(1, 0)))
		if err := g.Play(pt); err != nil || g.Outcome().Over() {
			t.Errorf("level %d played %v: %v, %v", level, pt, err, g.Outcome())
		}
	}
}

// Every level plays whole games by the rules, and a win once announced is delivered in the moves that it names.
func TestWholeGames(t *testing.T) {
	random, engine, announcements := rand.New(rand.NewPCG(3, 0)), newEngine(), 0
	for i := range 18 {
		rule, size := rules.Rule(i%3), rules.DefaultSize
		if rule != rules.Renju {
			size = []int{rules.MinSize, rules.MaxSize}[i%2]
		}
		g, searcher := played(t, size, rule, ""), rules.Black+rules.Stone(i/3%2)
		promisedLength := 0
		for !g.Outcome().Over() {
			var pt rules.Point
			if g.Position().Turn() == searcher {
				result := engine.Search(t.Context(), g, Params{Nodes: 1500})
				pt = result.Move
				if result.Score >= proven && promisedLength == 0 {
					promisedLength = len(g.Moves()) + 2*result.Score.WinnerMoves() - 1
				}
			} else {
				pt = engine.Play(t.Context(), g, 1+i%4, 0, random)
			}
			if err := g.Play(pt); err != nil || g.Outcome().Reason >= rules.Overline {
				t.Fatalf("%v under %v: %v, %v", g.Moves(), rule, err, g.Outcome())
			}
		}
		if promisedLength > 0 {
			announcements++
			if g.Outcome().Winner != searcher || len(g.Moves()) > promisedLength {
				t.Errorf("%v under %v: %v announced a win by move %d and got %v", g.Moves(), rule, searcher, promisedLength, g.Outcome())
			}
		}
	}
	if announcements < 10 {
		t.Errorf("only %d wins were announced", announcements)
	}
}

func TestFindsWinsByThreats(t *testing.T) {
	for name, c := range map[string]struct {
		rule  rules.Rule
		moves string
		depth int
	}{
		// Only fours will do, since White has an open three.
		"a run of fours":    {rules.Freestyle, "e8 d8 f8 b12 g8 c12 h9 d12 h10 h12 j11 a1 h11 o1", 1},
		"a run of threes":   {rules.Freestyle, "h8 a1 i8 o1 h9 a15", 6},
		"a forbidden block": {rules.Renju, "h8 g6 f6 g5 f7 g4 h7 a1 g2", 1},
	} {
		g := played(t, 15, c.rule, c.moves)
		if result := newEngine().Search(t.Context(), g, Params{Depth: c.depth}); result.Score < proven {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestAnalysisGivesDistinctLegalLines(t *testing.T) {
	for moves, count := range map[string]int{"h8 i9 j8 i8": 3, "a1 o1 a2 o3 a3 o5 a4": 1, "a1 o1 a2 o3 a3 o5 a4 o7": 1, "h8 a1 i8 o1 h9 a15": 3} {
		var last []Variation
		newEngine().Analyse(t.Context(), played(t, 15, rules.Renju, moves), Params{Depth: 5}, 3, func(v []Variation) { last = v })
		firsts := map[rules.Point]bool{}
		for i, variation := range last {
			firsts[variation.Moves[0]] = true
			played(t, 15, rules.Renju, moves+" "+strings.Trim(fmt.Sprint(variation.Moves), "[]"))
			if i > 0 && variation.Score > last[i-1].Score {
				t.Errorf("%s: out of order: %v", moves, last)
			}
		}
		if len(firsts) != count {
			t.Errorf("%s: got %v, want %d lines", moves, last, count)
		}
	}
}

func TestAnalysisCountsTheWinnersMovesAndThenRests(t *testing.T) {
	for moves, want := range map[string]int{
		"h8 a1 i8 o1 j8 a15 k8 o15":  1,
		"h8 a1 i8 o1 j8 a15 k8":      1,
		"h8 a1 i8 o1 j8 a15":         2,
		"h8 a1 i8 o1 j9 a15 j10 o15": 3,
	} {
		depths, got := 0, 0
		newEngine().Analyse(t.Context(), played(t, 15, rules.Freestyle, moves), Params{}, 1, func(v []Variation) {
			depths, got = depths+1, v[0].Score.WinnerMoves()
		})
		if got != want || depths > 1+confirmations {
			t.Errorf("%s: a win in %d after %d depths, want %d", moves, got, depths, want)
		}
	}
}

func TestPlaysTheLastPoint(t *testing.T) {
	position := played(t, 9, rules.Freestyle, "").Position()
	for pt := range position.All() {
		position.Put(pt, rules.Black+rules.Stone((pt.Col/2+pt.Row)%2))
	}
	position.Put(rules.Point{Col: 8, Row: 8}, rules.Empty)
	if got := newEngine().Search(t.Context(), rules.NewGame(position), Params{}).Move; got.String() != "i9" {
		t.Errorf("played %v", got)
	}
}

func TestStopsAtItsLimits(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		ctx    context.Context
		params Params
		nodes  int64
	}{
		"cancelled": {cancelled, Params{}, 0},
		"nodes":     {t.Context(), Params{Nodes: 2000}, 2000},
		"time":      {t.Context(), Params{Time: time.Second}, 10 * pollInterval},
	} {
		g := played(t, 15, rules.Freestyle, "h8 i9 j8")
		result := newEngine().Search(c.ctx, g, c.params)
		if err := g.Play(result.Move); err != nil || result.Nodes > c.nodes+2*pollInterval {
			t.Errorf("%s: %+v, %v", name, result, err)
		}
	}
}

func TestEveryLevelVariesItsPlay(t *testing.T) {
	for level := 1; level <= MaxLevel; level++ {
		seen := map[rules.Point]bool{}
		for seed := range uint64(12) {
			seen[newEngine().Play(t.Context(), played(t, 15, rules.Freestyle, "h8"), level, 0, rand.New(rand.NewPCG(seed, 0)))] = true
		}
		if len(seen) < 3 {
			t.Errorf("level %d answers only %v", level, seen)
		}
	}
}

func TestRenjuOpensInTheCentre(t *testing.T) {
	for seed := range uint64(18) {
		if got := newEngine().Search(t.Context(), played(t, 15, rules.Renju, ""), Params{Seed: seed}).Move; got.String() != "h8" {
			t.Errorf("seed %d opens on %v", seed, got)
		}
	}
}

func TestPlayer(t *testing.T) {
	p := Player{Now: tickingClock(100 * time.Millisecond), Random: rand.New(rand.NewPCG(1, 0))}
	g := played(t, 15, rules.Freestyle, "a1 o1 a2 o3 a3 o5 a4 o7")
	if move, hint := p.Choose(t.Context(), g, 3, time.Millisecond), p.Hint(t.Context(), g); move.String() != "a5" || hint != move {
		t.Errorf("the move is %s and the hint %s", move, hint)
	}
	if p.AcceptsDraw(t.Context(), g, rules.Black) || !p.AcceptsDraw(t.Context(), g, rules.White) {
		t.Error("only the losing side should take a draw")
	}
}

func TestASimulatedClockTurnsTimeIntoNodes(t *testing.T) {
	g := played(t, 15, rules.Freestyle, "h8 i9 j7 h9")
	got := New(pattern.Trained, 1<<16, SimulatedClock(20_000)).Search(t.Context(), g, Params{Time: time.Second}).Nodes
	if got < 12_000 || got > 20_000+pollInterval {
		t.Errorf("a second was %d nodes", got)
	}
}

func BenchmarkSearch(b *testing.B) {
	g, nodes := played(b, 15, rules.Freestyle, "h8 i9 j7 h9 j9 j8"), int64(0)
	for b.Loop() {
		nodes += New(pattern.Trained, playerTableBytes, time.Now).Search(b.Context(), g, Params{Nodes: 200_000}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
