package gomocup

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	ai "chuhe/internal/ai/gomoku"
)

const (
	maxTableBytes = 64 << 20
	// otherBytes is kept out of max_memory for the pattern tables and the runtime.
	otherBytes = 16 << 20
	// longestTime, in milliseconds, keeps a manager's "no limit" within a Duration.
	longestTime = 1 << 40
)

// settings is what INFO has said. Times are in milliseconds.
type settings struct {
	turnTime, matchTime, timeLeft      int64
	memory, hashKB, nodes, depth, rule int64
	// toldTimeLeft says that timeLeft has come from the manager since the last move.
	toldTimeLeft bool
}

var defaultSettings = settings{turnTime: 5000, timeLeft: longestTime}

// inform takes a setting. Unknown keys are ignored, as the protocol demands.
func (s *settings) inform(argument string) (message string) {
	key, text, _ := strings.Cut(strings.ToLower(argument), " ")
	setting := map[string]*int64{
		"timeout_turn": &s.turnTime, "timeout_match": &s.matchTime, "time_left": &s.timeLeft,
		"max_memory": &s.memory, "max_node": &s.nodes, "rule": &s.rule, "max_depth": &s.depth, "hash_size": &s.hashKB,
	}[key]
	if setting == nil {
		return ""
	}
	value, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return fmt.Sprintf("MESSAGE %s is ignored: %q is not a whole number", key, text)
	}
	*setting = value
	switch setting {
	case &s.timeLeft:
		s.toldTimeLeft = true
	case &s.matchTime:
		s.resetClock()
	}
	return ""
}

// resetClock gives back the whole of a match's time.
func (s *settings) resetClock() {
	s.timeLeft, s.toldTimeLeft = s.matchTime, false
	if s.matchTime <= 0 {
		s.timeLeft = longestTime
	}
}

// spend keeps the clock for a manager that does not send time_left before every move.
func (s *settings) spend(used time.Duration) {
	s.timeLeft, s.toldTimeLeft = max(duration(s.timeLeft)-used, 0).Milliseconds(), false
}

func duration(milliseconds int64) time.Duration {
	return time.Duration(min(max(milliseconds, 0), longestTime)) * time.Millisecond
}

// allowance returns the time for this move, less a margin for sending the answer.
func (s *settings) allowance() time.Duration {
	limit := min(duration(s.turnTime), ai.Share(duration(s.timeLeft)))
	return max(limit-min(limit/20+2*time.Millisecond, 100*time.Millisecond), time.Millisecond)
}

func (s *settings) tableBytes() int {
	// A short search gains nothing from a large table, and is slowed by first touching it.
	bytes := min(maxTableBytes, 1<<20+duration(s.turnTime).Milliseconds()<<15)
	if s.memory > 0 {
		bytes = min(bytes, max(s.memory-otherBytes, 0)/2)
	}
	if s.hashKB > 0 {
		bytes = min(bytes, min(s.hashKB, maxTableBytes)<<10)
	}
	return int(bytes)
}
