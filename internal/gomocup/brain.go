package gomocup

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

const (
	maxTableBytes = 64 << 20
	// otherBytes is kept out of max_memory for the pattern tables and the runtime.
	otherBytes = 16 << 20
	// longestTime, in milliseconds, keeps a manager's "no limit" within a Duration.
	longestTime = 1 << 40
	// variety is enough noise to vary the games, and too little to weaken them.
	variety = 2
)

// brain is the engine with the limits that INFO has set.
type brain struct {
	env        Env
	random     *rand.Rand
	info       map[string]int64
	engine     *ai.Engine
	tableBytes int64
	seed       uint64
}

func newBrain(env Env) brain {
	return brain{env: env, random: rand.New(rand.NewPCG(env.Seed, 0)), info: map[string]int64{
		"timeout_turn": 5000, "timeout_match": 0, "time_left": longestTime, "max_memory": 0, "max_node": 0, "rule": 0,
	}}
}

// inform takes a setting. Unknown keys are ignored, as the protocol demands.
func (b *brain) inform(argument string) (message string) {
	key, text, _ := strings.Cut(strings.ToLower(argument), " ")
	if _, known := b.info[key]; !known {
		return ""
	}
	value, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return fmt.Sprintf("MESSAGE %s is ignored: %q is not a whole number", key, text)
	}
	b.info[key] = value
	if key == "timeout_match" {
		b.info["time_left"] = longestTime
	}
	return ""
}

// prepare begins a game, and builds the tables before any clock runs.
func (b *brain) prepare() {
	b.seed = b.random.Uint64()
	pattern.Trained.Prepare()
}

func (b *brain) duration(key string) time.Duration {
	return time.Duration(min(max(b.info[key], 0), longestTime)) * time.Millisecond
}

// allowance returns the time for this move, less what answering takes.
func (b *brain) allowance() time.Duration {
	limit := min(b.duration("timeout_turn"), ai.Share(b.duration("time_left")))
	if match := b.duration("timeout_match"); match > 0 {
		limit = min(limit, ai.Share(match))
	}
	return max(limit-min(limit/20+2*time.Millisecond, 100*time.Millisecond), time.Millisecond)
}

func (b *brain) think(ctx context.Context, game *gomoku.Game) ai.Result {
	bytes := int64(maxTableBytes)
	if limit := b.info["max_memory"]; limit > 0 {
		bytes = min(bytes, max(limit-otherBytes, 0)/2)
	}
	// A short search gains nothing from a large table, and is slowed by first touching it.
	bytes = min(bytes, 1<<20+b.duration("timeout_turn").Milliseconds()<<15)
	if b.engine == nil || bytes != b.tableBytes {
		b.engine, b.tableBytes = ai.New(pattern.Trained, int(bytes), b.env.Now), bytes
	}
	return b.engine.Search(ctx, game, ai.Params{Time: b.allowance(), Nodes: b.info["max_node"], Noise: variety, Seed: b.seed})
}
