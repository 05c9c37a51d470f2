package gomocup

import (
	"context"
	"math/rand/v2"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

// variety is enough noise to vary the games, and too little to weaken them.
const variety = 2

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
	b.windClock()
	pattern.Trained.Prepare()
}

func (b *brain) think(game *gomoku.Game) ai.Result {
	started := b.env.Now()
	if bytes := b.tableBytes(); b.engine == nil || bytes != b.engineBytes {
		b.engine, b.engineBytes = ai.New(pattern.Trained, bytes, b.env.Now), bytes
	}
	result := b.engine.Search(context.Background(), game, ai.Params{Time: b.allowance(), Nodes: b.nodes, Noise: variety, Seed: b.seed})
	b.spend(b.env.Now().Sub(started))
	return result
}
