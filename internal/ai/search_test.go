package ai

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"chuhe/internal/testkit"
	"chuhe/rules"
)

// ticking is a clock that moves on by a millisecond whenever it is read.
func ticking() func() time.Time {
	var now time.Time
	return func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}
}

func TestFindsShortMates(t *testing.T) {
	engine := Engine{HashMB: 1}
	for _, row := range testkit.Rows(t, "testdata/mates.txt", ";") {
		want, _ := strconv.Atoi(row[1])
		if want > 2 {
			continue
		}
		result := engine.Search(t.Context(), Params{Line: gameOf(t, row[0], "").Line(), Limits: Limits{Nodes: 300_000}})
		if got, _ := result.Score().Mate(); got != want || !strings.Contains(row[2], result.Move().String()) {
			t.Errorf("%s: %v, want mate in %d by %s", row[0], result.Variations, want, row[2])
		}
	}
}

func TestScoresCountMovesToMate(t *testing.T) {
	for score, want := range map[Score]int{mate - 1: 1, mate - 3: 2, 2 - mate: -1, -mate: 0} {
		if got, ok := score.Mate(); !ok || got != want {
			t.Errorf("%d is mate in %d, %v", score, got, ok)
		}
	}
	if _, ok := ruleWin.Mate(); ok || !ruleWin.Decisive() || maxEval.Decisive() {
		t.Error("a win by repetition is decisive and no mate, and an estimate is neither")
	}
	if Score(0).WinChance() != 0.5 || Score(400).WinChance() < 0.8 || (-mate).WinChance() > 1e-9 {
		t.Error("the winning chances are off")
	}
}

func TestKnowsTheRepetitionRules(t *testing.T) {
	for _, c := range []struct{ name, fen, moves, avoid, play string }{
		{"no perpetual check, even when lost", "4k4/R8/9/9/9/9/9/1rr6/9/3K5 w", "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8", "a9a8", ""},
		{"no perpetual chase", "3k5/9/9/c8/9/9/9/9/9/1R2K4 w", "b0a0 a6b6 a0b0 b6a6 b0a0 a6b6", "a0b0", ""},
		{"claims the win", "4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8", "", "e8e9"},
		{"takes a draw when lost", "4k4/9/9/9/9/9/9/9/9/RR1K5 w", "a0a1 e9e8 a1a0 e8e9 a0a1 e9e8 a1a0", "", "e8e9"},
	} {
		got := search(t, gameOf(t, c.fen, c.moves), Limits{Depth: 6}).Move().String()
		if got == c.avoid || c.play != "" && got != c.play {
			t.Errorf("%s: played %s", c.name, got)
		}
	}
}

func TestVariationsAreDistinctSortedAndLegal(t *testing.T) {
	game, depths := gameOf(t, benchPositions[2], ""), []int(nil)
	result := (&Engine{HashMB: 1}).Search(t.Context(), Params{
		Line: game.Line(), Limits: Limits{Depth: 6}, MultiPV: 4,
		Progress: func(r Result) { depths = append(depths, r.Depth) },
	})
	first := map[rules.Move]bool{}
	for i, v := range result.Variations {
		first[v.Moves[0]] = true
		if i > 0 && v.Score > result.Variations[i-1].Score {
			t.Errorf("out of order: %v", result.Variations)
		}
		replay := game.Clone()
		for _, m := range v.Moves {
			if err := replay.Play(m); err != nil {
				t.Errorf("%v: %v", v, err)
			}
		}
	}
	if len(first) != 4 || !slices.Equal(depths, []int{1, 2, 3, 4, 5, 6}) {
		t.Errorf("got %v at depths %v", result.Variations, depths)
	}
}

func TestSearchesOnlyTheGivenMoves(t *testing.T) {
	only := gameOf(t, startFEN, "e0e1").Moves()
	params := Params{Line: rules.NewLine(rules.Start()), Limits: Limits{Depth: 3}, Moves: only}
	if got := (&Engine{HashMB: 1}).Search(t.Context(), params).Move(); got != only[0] {
		t.Errorf("played %v", got)
	}
}

func TestNoMoveIsAMatedScore(t *testing.T) {
	result := search(t, gameOf(t, "3k5/2R6/9/9/9/9/9/9/9/4K4 b", ""), Limits{Depth: 3})
	if result.Move() != rules.NoMove || result.Score() != -mate {
		t.Errorf("got %v", result)
	}
}

func TestNodeLimitIsKeptAndRepeatable(t *testing.T) {
	game := gameOf(t, benchPositions[1], "")
	a, b := search(t, game, Limits{Nodes: 5000}), search(t, game, Limits{Nodes: 5000})
	if a.Nodes < 5000 || a.Nodes > 5005 || a.Nodes != b.Nodes || a.Move() != b.Move() || a.Score() != b.Score() {
		t.Errorf("got %v and %v", a, b)
	}
}

func TestTimeLimitsAreKept(t *testing.T) {
	const ms = time.Millisecond
	for limits, most := range map[Limits]time.Duration{
		{MoveTime: 40 * ms}:                                    43 * ms,
		{Clock: Clock{Left: 600 * ms}}:                         60 * ms,
		{Clock: Clock{Left: 100 * ms, Increment: time.Minute}}: 60 * ms,
		{Clock: Clock{Left: 100 * ms, MovesToGo: 1}}:           60 * ms,
		{Clock: Clock{Left: ms}}:                               5 * ms,
	} {
		engine := Engine{HashMB: 1, Now: ticking()}
		result := engine.Search(t.Context(), Params{Line: rules.NewLine(rules.Start()), Limits: limits})
		if result.Elapsed > most || result.Depth < 1 {
			t.Errorf("%+v: depth %d took %v", limits, result.Depth, result.Elapsed)
		}
	}
}

func TestCancellingLeavesALegalMove(t *testing.T) {
	for _, threads := range []int{1, 3} {
		ctx, cancel := context.WithCancel(t.Context())
		engine, line := Engine{HashMB: 1}, rules.NewLine(rules.Start())
		params := Params{Line: line, Threads: threads, Progress: func(r Result) {
			if r.Depth == 5 {
				cancel()
			}
		}}
		if result := engine.Search(ctx, params); !line.IsLegal(result.Move()) || result.Depth < 5 {
			t.Errorf("cancelled midway: %v", result)
		}
		if result := engine.Search(ctx, params); !line.IsLegal(result.Move()) || result.Nodes > int64(threads) {
			t.Errorf("cancelled beforehand: %v", result)
		}
		cancel()
	}
}

func TestAllocationDoesNotGrowWithTheSearch(t *testing.T) {
	engine, line := Engine{HashMB: 1}, gameOf(t, benchPositions[3], "").Line()
	allocations := func(nodes int64) float64 {
		return testing.AllocsPerRun(2, func() {
			engine.Clear()
			engine.Search(context.Background(), Params{Line: line, Limits: Limits{Nodes: nodes}})
		})
	}
	if long, short := allocations(20_000), allocations(100); long > short {
		t.Errorf("%v allocations in a long search, and %v in a short one", long, short)
	}
}
