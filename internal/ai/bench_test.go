package ai

import "testing"

func BenchmarkSearch(b *testing.B) {
	var total int64
	for b.Loop() {
		nodes, _ := Bench(b.Context(), 14)
		total += nodes
	}
	b.ReportMetric(float64(total)/b.Elapsed().Seconds(), "nodes/s")
}
