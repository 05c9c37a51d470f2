package uci

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"chuhe/internal/ai"
	"chuhe/rules"
)

// maxNumber keeps times and counts far from overflow. As milliseconds it is a year.
const maxNumber = 365 * 24 * 3600 * 1000

// request is the arguments of a go command.
type request struct {
	numbers  map[string]int64
	moves    []rules.Move
	infinite bool
}

var numbered = []string{
	"depth", "nodes", "movetime", "mate", "perft", "movestogo", "wtime", "btime", "winc", "binc",
	"time", "increment", "opptime", "oppincrement", "oppmovestogo",
}

func parseRequest(args []string) (request, error) {
	r := request{numbers: map[string]int64{}}
	for len(args) > 0 {
		word := args[0]
		switch args = args[1:]; {
		case word == "infinite" || word == "ponder":
			r.infinite = true
		case word == "draw": // UCCI's offer, which playing on declines
		case word == "searchmoves":
			r.moves, args = leadingMoves(args)
		case !slices.Contains(numbered, word):
			return r, fmt.Errorf("go does not know %.20q", word)
		case len(args) == 0:
			return r, fmt.Errorf("go %s needs a number", word)
		case args[0] != "infinite": // UCCI has "go depth infinite"
			n, err := strconv.ParseInt(args[0], 10, 64)
			if err != nil {
				return r, fmt.Errorf("go %s needs a number, not %.20q", word, args[0])
			}
			r.numbers[word], args = min(n, maxNumber), args[1:]
		}
	}
	return r, nil
}

// limit returns a limit that was given as at least 1, since 0 would mean none.
func (r request) limit(name string) int64 {
	if n, given := r.numbers[name]; given {
		return max(n, 1)
	}
	return 0
}

func (r request) limits(mover rules.Color, seconds bool) ai.Limits {
	const mostPlies = 1000
	left, increment, unit := []string{"wtime", "btime"}[mover], []string{"winc", "binc"}[mover], int64(1)
	if r.limit("time") > 0 {
		if left, increment = "time", "increment"; seconds {
			unit = 1000
		}
	}
	duration := func(n int64) time.Duration { return time.Duration(min(max(n, 0), maxNumber)) * time.Millisecond }
	limits := ai.Limits{
		// Reductions hide a mate until the search is deeper than its length.
		Depth:    int(min(max(r.limit("depth"), 4*r.limit("mate")), mostPlies)),
		Nodes:    r.limit("nodes"),
		MoveTime: duration(r.limit("movetime")),
	}
	if r.limit(left) > 0 {
		limits.Clock = ai.Clock{
			Left:      duration(r.limit(left) * unit),
			Increment: duration(max(r.numbers[increment], 0) * unit),
			MovesToGo: int(min(max(r.numbers["movestogo"], 0), mostPlies)),
		}
	}
	return limits
}
