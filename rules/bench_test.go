package rules

import "testing"

func BenchmarkPerft5(b *testing.B) {
	var nodes uint64
	for b.Loop() {
		nodes += Start().Perft(5)
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds()/1e6, "Mnodes/s")
}
