package gomoku

import (
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	rules "chuhe/rules/gomoku"
)

// In each of these games level 4 can prove a win, but a new engine with its
// 1,500 nodes may then fail to find the next move of it.
var longWins = map[string]rules.Rule{
	"h8 i8 h9 h7 j9 i9 i10 g8 h11 k8 h10 h12 g10 j10 f10 e10":             rules.Renju,
	"h9 g9 h10 h8 f10 g10 g11 i9 h12 e9 h11 h13":                          rules.Standard,
	"i8 h7 k8 h8 h9 j7 i7 i9 j10 j8 k10 k7 h10 i10 i12 j5 j6 k5 l6 k4 i6": rules.Freestyle,
}

func TestALevelPlaysOutAWinThatItHasProved(t *testing.T) {
	proofs := 0
	for moves, rule := range longWins {
		for seed := range uint64(12) {
			g, player := played(t, 15, rule, moves), NewPlayer(tickingClock(time.Millisecond), seeded(seed))
			winner, proved := g.Position().Turn(), false
			for !g.Outcome().Over() {
				playAll(t, g, []rules.Point{player.Choose(t.Context(), g, 4, 0)})
				if player.winner.engine == nil {
					break
				}
				proved = true
				playAll(t, g, []rules.Point{newEngine().Search(t.Context(), g, Params{Nodes: 500}).Move})
			}
			if proved {
				proofs++
				if g.Outcome().Winner != winner {
					t.Errorf("seed %d lost track of its win after %v", seed, g.Moves())
				}
			}
		}
	}
	if proofs < 5 {
		t.Errorf("only %d wins were proved", proofs)
	}
}

func TestASearchWithNoTimeStillFollowsAProvenWin(t *testing.T) {
	for moves, rule := range longWins {
		g, engine := played(t, 15, rule, moves), newEngine()
		first := engine.Search(t.Context(), g, Params{Depth: 8})
		playAll(t, g, []rules.Point{first.Move})
		playAll(t, g, []rules.Point{newEngine().Search(t.Context(), g, Params{Depth: 4}).Move})
		next := engine.Search(t.Context(), g, Params{Nodes: 1})
		playAll(t, g, []rules.Point{next.Move})
		reply := newEngine().Search(t.Context(), g, Params{Depth: 8})
		if first.Score < proven || next.Score < first.Score+2 || reply.Depth > 0 && reply.Score > -proven {
			t.Errorf("%s: %+v was followed by %+v, and that by %+v", moves, first, next, reply)
		}
	}
}

// A player who has won once cannot win again by repeating the moves.
func TestEveryLevelVariesItsGames(t *testing.T) {
	for _, level := range Ladder() {
		seen := map[string]bool{}
		for seed := range uint64(6) {
			g, random := played(t, 15, rules.Freestyle, "h8 i9 j7 h9"), seeded(seed)
			for len(g.Moves()) < 16 && !g.Outcome().Over() {
				playAll(t, g, []rules.Point{newEngine().Greedy(g)})
				if !g.Outcome().Over() {
					playAll(t, g, []rules.Point{newEngine().Play(t.Context(), g, level, 0, random)})
				}
			}
			seen[fmt.Sprint(g.Moves())] = true
		}
		if len(seen) < 3 {
			t.Errorf("level %d plays only %v", level, seen)
		}
	}
}

func TestALevelSearchesOnWhenItsTableHasLostTheWin(t *testing.T) {
	g, engine := played(t, 15, rules.Standard, "h9 g9 h10 h8 f10 g10 g11 i9 h12 e9 h11 h13 i11 f11"), newEngine()
	for _, following := range []bool{false, true} {
		engine = New(engine.model, 1<<17, tickingClock(time.Millisecond))
		if following {
			engine.winning = g.Moves()[:13]
		}
		engine.Play(t.Context(), g, 3, 0, seeded(1))
		if found := engine.winning != nil; found != following {
			t.Errorf("following a win: %v; found it: %v", following, found)
		}
	}
}

func TestDeepeningKeepsAWinThatItCannotBetter(t *testing.T) {
	for _, params := range []Params{{Nodes: 1}, {Depth: 2}} {
		engine := newEngine()
		moves := engine.begin(t.Context(), played(t, 15, rules.Freestyle, "h8 i9"), params)
		known := Result{Move: moves[len(moves)-1].cell.Point(), Score: win - 21, Depth: 1}
		if got := engine.deepen(moves, known); got != known {
			t.Errorf("%+v: %+v became %+v", params, known, got)
		}
	}
}

// Stored games and results name the first five levels by these numbers.
func TestTheLadderKeepsTheFirstFiveNumbers(t *testing.T) {
	ladder := Ladder()
	first := slices.DeleteFunc(slices.Clone(ladder), func(number int) bool { return number > MaxLevel })
	if !slices.Equal(first, []int{1, 2, 3, 4, 5}) || ladder[0] != 1 || ladder[len(ladder)-1] != MaxLevel {
		t.Errorf("the ladder is %v", ladder)
	}
	for i, number := range slices.Sorted(slices.Values(ladder)) {
		if number != i+1 || levelOf(number).number != number {
			t.Errorf("%v lacks level %d", ladder, i+1)
		}
	}
	if levelOf(0).number != 1 || levelOf(99).number != MaxLevel || levelOf(4).Params != (Params{Nodes: 1500, Noise: 40}) {
		t.Errorf("levels 0, 99 and 4 are %+v, %+v and %+v", levelOf(0), levelOf(99), levelOf(4))
	}
}

// Players know these levels, so no gain of the engine's may reach them.
func TestTheLevelsBelowTheTopAreAsMeasured(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, number := range Ladder()[:11] {
		g, player := played(t, 15, rules.Freestyle, "h8 j9 f11"), NewPlayer(SimulatedClock(1e6), seeded(1))
		for range 6 {
			_ = g.Play(player.Choose(t.Context(), g, number, 0))
		}
		fmt.Fprintln(sum, g.Moves())
	}
	if got := sum.Sum32(); got != 4272764324 {
		t.Errorf("their games sum to %d", got)
	}
}
