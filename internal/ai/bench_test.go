package ai

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"chuhe/internal/testkit"
	"chuhe/rules"
)

func BenchmarkSearch(b *testing.B) {
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			var engine Engine
			var nodes int64
			for b.Loop() {
				for _, fen := range benchPositions {
					params := Params{Line: gameOf(b, fen, "").Line(), Limits: Limits{MoveTime: time.Second / 2}, Threads: threads}
					nodes += engine.Search(b.Context(), params).Nodes
				}
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}

// BenchmarkLevels gives the time for one move, out of the book.
func BenchmarkLevels(b *testing.B) {
	for level := MinLevel; level <= MaxLevel; level++ {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			var player Player
			game, random := gameOf(b, benchPositions[2], ""), seeded(1)
			for b.Loop() {
				choose(b, &player, game, level, random)
			}
		})
	}
}

// BenchmarkMates counts the problems in which a second is enough to find a
// mate, and those in which the move is one of the quickest.
func BenchmarkMates(b *testing.B) {
	rows := testkit.Rows(b, "testdata/mates.txt", ";")
	var engine Engine
	var mates, quickest int
	for b.Loop() {
		mates, quickest = 0, 0
		for _, row := range rows {
			engine.Clear()
			result := engine.Search(b.Context(), Params{Line: gameOf(b, row[0], "").Line(), Limits: Limits{MoveTime: time.Second}})
			moves, _ := result.Score().Mate()
			mates += one(moves > 0)
			if strings.Contains(row[2], result.Move().String()) {
				quickest++
			} else {
				b.Logf("%s: %v, want mate in %s by %s", row[0], result.Variations, row[1], row[2])
			}
		}
	}
	b.ReportMetric(float64(len(rows)), "problems")
	b.ReportMetric(float64(mates), "mates")
	b.ReportMetric(float64(quickest), "quickest")
}

func TestBenchIsRepeatable(t *testing.T) {
	first, _ := Bench(t.Context(), 5)
	if second, _ := Bench(t.Context(), 5); first != second || first < rules.MaxMoves {
		t.Errorf("%d nodes, then %d", first, second)
	}
}
