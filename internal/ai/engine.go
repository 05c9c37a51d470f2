package ai

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"chuhe/internal/endgame"
	"chuhe/rules"
)

// DefaultHashMB is the size of an Engine's table unless it is given another.
const DefaultHashMB = 16

// Params describe one search.
type Params struct {
	// Line is the position with its history: game.Line() or rules.NewLine(position).
	// The search only reads it.
	Line *rules.Line
	Limits
	MultiPV int          // how many best moves to find; 0 is 1
	Threads int          // 0 is 1
	Moves   []rules.Move // if any, only these are considered
	Endings *endgame.Set // nil has only the built-in tables
	// Progress, if set, is called after each depth, on Search's goroutine.
	Progress func(Result)

	flaws     flaws
	character character
	// noProver leaves out the proof-number search, which would make a level far too good at long mates.
	noProver bool
	// salt, unless it is 0, hides from the search all that was learned under another salt.
	salt uint64
	// knownMate, unless it is 0, is the score of a mate that an earlier search has
	// proved. The search ends when it has found one as quick, and does not pace itself before.
	knownMate Score
}

// Variation is a legal line of play and its score for the side that begins it.
// If the score is a mate, the line ends in that mate.
type Variation struct {
	Score Score
	Moves []rules.Move // never empty
}

// Result is what a search has found.
type Result struct {
	// Variations holds the best first. It is empty only if no move may be made. A search that
	// is cut short may prefer a move for which it has no line yet; Progress never does.
	Variations []Variation
	Depth      int
	Nodes      int64
	Elapsed    time.Duration

	proved Score // the best move's score, even if it is a mate with no line
}

// Move returns the best move, or NoMove if there is none.
func (r Result) Move() rules.Move {
	if len(r.Variations) == 0 {
		return rules.NoMove
	}
	return r.Variations[0].Moves[0]
}

// Score returns the best move's score. Having no move is being mated.
func (r Result) Score() Score {
	if len(r.Variations) == 0 {
		return -mate
	}
	return r.Variations[0].Score
}

// Engine searches positions, and remembers what it found for the next search.
// The zero Engine is ready. It takes its memory at the first search: the table
// and about 6 MB a thread. Calls from several goroutines take turns.
type Engine struct {
	// HashMB is the size of the table; 0 is DefaultHashMB.
	HashMB int
	// Now is the clock for time limits; nil is time.Now.
	Now func() time.Time
	// Tuning holds the search's margins; the zero value is DefaultTuning.
	Tuning Tuning

	mu      sync.Mutex
	table   table
	workers []*worker
	mates   mateMemory
}

// job is what the threads of one search share.
type job struct {
	Params
	table   table
	workers []*worker
	budget  budget
	now     func() time.Time
	began   time.Time
	halt    atomic.Bool
}

func (j *job) elapsed() time.Duration { return j.now().Sub(j.began) }

func (j *job) totalNodes() (n int64) {
	for _, w := range j.workers {
		n += w.published.Load()
	}
	return n
}

// Search looks for the best moves until a limit is reached, a mate is settled
// or the context ends. Even then it returns the best that it has, a legal move.
// On one thread and without time limits, the result is the same on every machine.
func (e *Engine) Search(ctx context.Context, params Params) Result {
	e.mu.Lock()
	defer e.mu.Unlock()
	j := &job{Params: params, budget: params.budget(), now: e.Now}
	if j.now == nil {
		j.now = time.Now
	}
	j.began = j.now()
	j.halt.Store(ctx.Err() != nil)
	defer context.AfterFunc(ctx, func() { j.halt.Store(true) })()

	threads := max(params.Threads, 1)
	e.allocate(threads)
	e.table.age = (e.table.age + 1) % ages
	j.table, j.workers = e.table, e.workers[:threads]
	j.table.salt = params.salt
	if params.salt != 0 {
		j.workers[0].history = history{}
	}
	for i, w := range j.workers {
		w.tune(cmp.Or(e.Tuning, DefaultTuning()))
		w.prepare(j, i == 0)
	}
	main := j.workers[0]
	if len(main.roots) == 0 {
		return Result{}
	}
	// Lazy SMP: the helpers search the same tree, and help only through the table.
	var helpers sync.WaitGroup
	for _, w := range j.workers[1:] {
		helpers.Go(func() { w.iterativeDeepening() })
	}
	depth := main.iterativeDeepening()
	j.halt.Store(true)
	helpers.Wait()
	return main.result(depth)
}

func (e *Engine) allocate(threads int) {
	megabytes := e.HashMB
	if megabytes <= 0 {
		megabytes = DefaultHashMB
	}
	if size := megabytes * bucketsPerMB; len(e.table.buckets) != size {
		e.table.buckets = make([]bucket, size)
		preferHugePages(e.table.buckets)
	}
	for len(e.workers) < threads {
		e.workers = append(e.workers, &worker{roots: make([]rootMove, 0, rules.MaxMoves)})
	}
}

// Clear forgets earlier searches, as before a new game.
func (e *Engine) Clear() {
	e.mu.Lock()
	defer e.mu.Unlock()
	clear(e.table.buckets)
	e.table.age = 0
	e.mates.forget()
	for _, w := range e.workers {
		w.history = history{}
	}
}
