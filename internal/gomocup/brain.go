package gomocup

import (
	"context"
	"math"
	"math/rand/v2"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

// noise is enough to vary the games, and too little to weaken them.
const noise = 2

// brain is the engine with the limits that INFO has set.
type brain struct {
	settings
	env         Env
	random      *rand.Rand
	engine      *ai.Engine
	engineBytes int
	seed        uint64
}

func newBrain(env Env) brain {
	return brain{settings: defaultSettings, env: env, random: rand.New(rand.NewPCG(env.Seed, 0))}
}

// prepare begins a game, and builds the tables before any clock runs.
func (b *brain) prepare() {
	b.seed = b.random.Uint64()
	if !b.toldTimeLeft { // Yixin-Board sends the time left, then START, and then the game so far
		b.resetClock()
	}
	pattern.Trained.Prepare()
}

func (b *brain) search(ctx context.Context, game *gomoku.Game) (result ai.Result) {
	b.timed(func(params ai.Params) { result = b.engine.Search(ctx, game, params) })
	return result
}

// timed makes the engine ready, gives think the limits of one turn, and takes its time off the clock.
func (b *brain) timed(think func(ai.Params)) {
	started := b.env.Now()
	if bytes := b.tableBytes(); b.engine == nil || bytes != b.engineBytes {
		b.engine, b.engineBytes = ai.New(pattern.Trained, bytes, b.env.Now), bytes
	}
	think(ai.Params{Time: b.allowance(), Nodes: b.nodes, Depth: int(min(max(b.depth, 0), math.MaxInt16)), Noise: noise, Seed: b.seed})
	b.spend(b.env.Now().Sub(started))
}
