package uci

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"chuhe/internal/ai"
	"chuhe/rules"
)

// maxNumber keeps times and counts far from overflow. As milliseconds it is a year.
const maxNumber = 365 * 24 * 3600 * 1000

// fallbackTime ends a search whose only limit could not be read, so that the GUI still gets a move.
const fallbackTime = time.Second

// request is the arguments of a go command.
type request struct {
	numbers          map[string]int64
	moves            []rules.Move
	infinite, ponder bool
	unreadLimit      bool    // a number was missing or malformed
	faults           []error // what was ignored
}

var numbered = []string{
	"depth", "nodes", "movetime", "mate", "perft", "movestogo", "wtime", "btime", "winc", "binc",
	"time", "increment", "opptime", "oppincrement", "oppmovestogo",
}

// parseRequest never fails, as every go needs an answer. It skips what it cannot read.
func (n notation) parseRequest(args []string) request {
	r := request{numbers: map[string]int64{}}
	var unknown []string
	for len(args) > 0 {
		word := args[0]
		args = args[1:]
		switch {
		case word == "infinite":
			r.infinite = true
		case word == "ponder":
			r.ponder = true
		case word == "draw": // UCCI's offer, which playing on declines
		case word == "searchmoves":
			r.moves, args = n.leadingMoves(args)
		case slices.Contains(numbered, word):
			args = r.readNumber(word, args)
		default:
			unknown = append(unknown, word)
		}
	}
	if len(unknown) > 0 {
		r.faults = append(r.faults, fmt.Errorf("go ignores %.40q", strings.Join(unknown, " ")))
	}
	return r
}

// readNumber takes a limit's value from the front of args, and returns the rest.
func (r *request) readNumber(name string, args []string) []string {
	text := ""
	if len(args) > 0 {
		text = args[0]
	}
	if text == "infinite" { // UCCI has "go depth infinite"
		return args
	}
	// Scripts often compute a time, and send it with a fraction.
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) {
		r.unreadLimit = true
		r.faults = append(r.faults, fmt.Errorf("go %s needs a number, not %.20q", name, text))
		return args
	}
	r.numbers[name] = int64(min(max(n, -1), maxNumber))
	return args[1:]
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
	if r.infinite {
		return ai.Limits{}
	}
	left, increment, unit := []string{"wtime", "btime"}[mover], []string{"winc", "binc"}[mover], int64(1)
	if r.limit("time") > 0 {
		left, increment = "time", "increment"
		if seconds {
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
	if r.unreadLimit && limits == (ai.Limits{}) {
		limits.MoveTime = fallbackTime
	}
	return limits
}
