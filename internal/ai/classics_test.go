package ai

import (
	"testing"

	"chuhe/internal/testkit"
)

// BenchmarkClassics counts the classical problems, of those that Red wins by a
// line that ends in mate, in which 50,000 nodes are enough to find a mate.
func BenchmarkClassics(b *testing.B) {
	rows := testkit.SharedRows(b, "xiangqi/classics.tsv", "\t")
	var engine Engine
	var problems, mates int
	for b.Loop() {
		problems, mates = 0, 0
		for _, row := range rows {
			if row[4] != "red-wins" || row[6] != "problem" || row[7] != "mate" {
				continue
			}
			engine.Clear()
			result := engine.Search(b.Context(), Params{Line: gameOf(b, row[3], "").Line(), Limits: Limits{Nodes: 50_000}})
			moves, _ := result.Score().Mate()
			problems, mates = problems+1, mates+one(moves > 0)
		}
	}
	b.ReportMetric(float64(problems), "problems")
	b.ReportMetric(float64(mates), "mates")
}
