package pattern

import (
	"slices"
	"sync"

	"chuhe/internal/ai/gomoku/network"
)

// lineTable gives the network's line for each window.
var lineTable = sync.OnceValue(func() *[1 << 16]network.Line {
	table := new([1 << 16]network.Line)
	for window := range uint16(numWindows) {
		table[window] = network.LineOf(sideOf(window, -1), sideOf(window, 1))
	}
	return table
})

func sideOf(window uint16, sign int) (side network.Side) {
	n := 0
	for ; n < network.MaxSide && window/digit(sign*(n+1))%3 != blocked; n++ {
		side |= network.Side(window/digit(sign*(n+1))%3) << n
	}
	return side | 1<<n
}

// corrector keeps the network's state. It catches up with the moves only when
// it is asked something, as most lines of fours are never evaluated.
type corrector struct {
	state   network.State
	network *network.Network
	lines   *[1 << 16]network.Line
	steps   []network.Step
	firsts  []int // the first step of each move that it has caught up with
	points  []network.Point
}

func (k *corrector) rows(windows uint32) [2]network.Row {
	return [2]network.Row{network.RowOf(k.lines[uint16(windows)], 0), network.RowOf(k.lines[windows>>16], 1)}
}

func (k *corrector) set(n *network.Network, b *Board) {
	*k = corrector{network: n, lines: lineTable(), steps: k.steps[:0], firsts: k.firsts[:0], points: k.points}
	for c := range b.empty.all {
		for _, windows := range b.at(c).windows {
			k.steps = append(k.steps, network.Step{Point: network.Point(c), To: k.rows(windows)})
		}
	}
	n.Apply(&k.state, k.steps)
	k.steps = k.steps[:0]
}

func (k *corrector) catchUp(b *Board) {
	first, steps := len(k.steps), k.steps
	for i := len(k.firsts); i < len(b.frames); i++ {
		k.firsts = append(k.firsts, len(steps))
		f, end := &b.frames[i], len(b.changes)
		if i+1 < len(b.frames) {
			end = b.frames[i+1].changes
		}
		if f.move != NoCell {
			steps = append(steps, network.Step{Point: network.Point(f.move), To: [2]network.Row{network.Taken}})
		}
		for _, c := range b.changes[f.changes:end] {
			steps = append(steps, network.Step{Point: network.Point(c.cell), From: k.rows(c.window), To: k.rows(c.after)})
		}
	}
	k.steps = steps
	k.network.Apply(&k.state, steps[first:])
}

// keep undoes all but the first so many moves.
func (k *corrector) keep(moves int) {
	if len(k.firsts) <= moves {
		return
	}
	steps := k.steps[k.firsts[moves]:]
	for i := range steps {
		s := &steps[i]
		s.From, s.To = s.To, s.From
	}
	k.network.Apply(&k.state, steps)
	k.steps, k.firsts = k.steps[:k.firsts[moves]], k.firsts[:moves]
}

// correction returns what the network adds to the evaluation, in units of WeightScale.
func (b *Board) correction() int {
	if b.corrector == nil {
		return 0
	}
	b.corrector.catchUp(b)
	return b.corrector.network.Evaluate(&b.corrector.state, int(b.mover)) * WeightScale / network.WeightOne
}

// Rate returns the Policy of some empty cells, as the network corrects it if the board has one. It reuses room.
func (b *Board) Rate(room []int32, cells []Cell) []int32 {
	ratings := slices.Grow(room[:0], len(cells))[:len(cells)]
	if k := b.corrector; k == nil {
		clear(ratings)
	} else {
		k.catchUp(b)
		k.points = slices.Grow(k.points[:0], len(cells))[:len(cells)]
		for i, c := range cells {
			k.points[i] = network.Point(c)
		}
		k.network.Rate(ratings, &k.state, k.points, int(b.mover))
	}
	for i, c := range cells {
		ratings[i] = ratings[i]/(network.RatingOne/ScoreScale) + int32(b.Policy(c))
	}
	return ratings
}
