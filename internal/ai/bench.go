package ai

import (
	"context"
	"time"

	"chuhe/rules"
)

// benchPositions run from the opening to the ending.
var benchPositions = []string{
	"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
	"r1bakabr1/9/1cn3nc1/p1p1p2Rp/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 b",
	"2bakab2/9/2n1c1n2/p3p1p1p/2p6/1r4P2/P1P1P2cP/2NCC1N2/9/2BAKABR1 w",
	"3akab2/9/2n1b4/p3p3p/2p3r2/5N3/P1c1P3P/4C4/4A4/1RBAK1B2 w",
	"2ba1k3/4a4/4b4/3R4p/4N1p2/2r6/4P1n1P/4B4/4A4/2BAK4 b",
	"3k1a3/4a4/4b4/4P4/2b2N3/9/2c3p2/4BC3/4A1n2/3AK4 w",
}

// Bench searches fixed positions to a depth on one thread. The node count
// changes only when the search or the evaluation does.
func Bench(ctx context.Context, depth int) (nodes int64, elapsed time.Duration) {
	var engine Engine
	for _, fen := range benchPositions {
		position, err := rules.ParseFEN(fen)
		if err != nil {
			panic(err)
		}
		result := engine.Search(ctx, Params{Line: rules.NewLine(position), Limits: Limits{Depth: depth}})
		nodes, elapsed = nodes+result.Nodes, elapsed+result.Elapsed
	}
	return nodes, elapsed
}
