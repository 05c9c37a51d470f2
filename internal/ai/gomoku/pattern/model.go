package pattern

import (
	"sync"

	"chuhe/internal/ai/gomoku/network"
)

// Two linear models share one array of weights. The evaluation adds up the
// pairs of shapes that cross on each empty point; the policy scores one move.
const (
	numPairs     = int(numShapes) * (int(numShapes) + 1) / 2
	numPressures = 3
	numGaps      = 12

	movingPairs  = 0                       // the mover's shapes
	waitingPairs = movingPairs + numPairs  // its opponent's
	threatCounts = waitingPairs + numPairs // for each player and threat: none, one, two or more points
	attackPairs  = threatCounts + 2*int(numThreats)*3
	defencePairs = attackPairs + numPairs
	threatPairs  = defencePairs + numPairs // the pressure on the mover, its threat there, the opponent's
	gaps         = threatPairs + numPressures*int(numThreats)*int(numThreats)

	// NumWeights is the number of features in both models.
	NumWeights = gaps + 2*numGaps

	// WeightScale is the weight that adds one to the logarithm of the odds.
	WeightScale = 1024
	// ScoreScale is the same for what Evaluate and Policy return.
	ScoreScale = 128
)

// Weights holds a weight for each feature.
type Weights [NumWeights]int16

// Model is weights with the tables that are made from them. It never changes,
// so any number of boards may share it.
type Model struct {
	weights            *Weights
	normal, restricted func() *entryTable
	network            func() *network.Network // nil for the linear models alone
}

// Trained is the model that the engine plays with.
var Trained = NewModel(&trained).With(network.BuiltIn)

// NewModel takes weights, which must not change afterwards.
func NewModel(w *Weights) *Model {
	return &Model{
		weights:    w,
		normal:     sync.OnceValue(func() *entryTable { return w.tabulate(false) }),
		restricted: sync.OnceValue(func() *entryTable { return w.tabulate(true) }),
	}
}

// With returns the same linear models, corrected by a network or, given nil, by none.
func (m *Model) With(n func() *network.Network) *Model {
	return &Model{weights: m.weights, normal: m.normal, restricted: m.restricted, network: n}
}

// Prepare builds every table now, instead of when a board first needs it.
func (m *Model) Prepare() {
	m.normal()
	m.restricted()
	overlinesWin()
	overlinesIdle()
	overlinesFoul()
	lineTable()
}

func (m *Model) entriesFor(restricted bool) *entryTable {
	if restricted {
		return m.restricted()
	}
	return m.normal()
}

// entry holds the threat and the summed weights of a code.
type entry struct {
	moving, waiting int16
	attack, defence int16
	threat          Threat
	suspect         bool
}

type entryTable [1 << 16]entry

func (w *Weights) tabulate(restricted bool) *entryTable {
	table := new(entryTable)
	for i := range table {
		c, e := code(i), &table[i]
		if !c.valid() {
			continue
		}
		e.threat, e.suspect = c.classify(restricted)
		if e.suspect {
			c = c.withoutThreats()
		}
		for pair := range c.pairs {
			e.moving += w[movingPairs+pair]
			e.waiting += w[waitingPairs+pair]
			e.attack += w[attackPairs+pair]
			e.defence += w[defencePairs+pair]
		}
	}
	return table
}

func (c code) valid() bool { return max(c.shape(0), c.shape(1), c.shape(2), c.shape(3)) < numShapes }

// withoutThreats takes the threats out of a point that is likely to be forbidden.
func (c code) withoutThreats() code {
	for direction := range 4 {
		if c.shape(direction) >= openThree {
			c = c.with(direction, closedTwo)
		}
	}
	return c
}

// pairs yields a number for each two of the code's shapes. Two untouched lines
// count for nothing, so that a wider board is worth no more.
func (c code) pairs(yield func(int) bool) {
	for i := range 4 {
		for j := range i {
			low, high := int(min(c.shape(i), c.shape(j))), int(max(c.shape(i), c.shape(j)))
			if (low != high || low != int(openOne)) && !yield(high*(high+1)/2+low) {
				return
			}
		}
	}
}

// threatCountFeature returns the feature for how many points give the mover (0) or its opponent (1) a threat.
func (b *Board) threatCountFeature(who int, threat Threat) int {
	return threatCounts + (who*int(numThreats)+int(threat))*3 + min(b.Count(b.mover^Player(who), threat), 2)
}

// Evaluate returns the position's worth to the mover.
func (b *Board) Evaluate() int {
	sum := int(b.values[b.mover&1]) + b.correction()
	for threat := Three; threat < Five; threat++ {
		sum += int(b.weights[b.threatCountFeature(0, threat)]) + int(b.weights[b.threatCountFeature(1, threat)])
	}
	return sum / (WeightScale / ScoreScale)
}

// pressure grades the opponent's worst threat.
func (b *Board) pressure() int {
	n := &b.counts[b.Mover().Other()]
	switch {
	case n[Winning] > 0:
		return 2
	case n[FourThree]|n[DoubleThree] != 0:
		return 1
	default:
		return 0
	}
}

func (b *Board) threatPairFeature(mine, theirs *entry) int {
	return threatPairs + (b.pressure()*int(numThreats)+int(mine.threat))*int(numThreats) + int(theirs.threat)
}

// gap returns the feature for a cell's distance from one of the two recent moves.
func (b *Board) gap(c Cell, age int) int {
	return gaps + age*numGaps + int(gapKinds[(c-b.recent[age]+middle)&(NumCells-1)])
}

const middle = NumCells/2 + stride/2

// gapKinds is indexed by the difference between two cells, added to middle.
var gapKinds = func() (kinds [NumCells]uint8) {
	for c := range Cell(NumCells) {
		distance, aligned := Distance(c, middle)
		if distance > 0 && distance <= reach {
			kinds[c] = uint8(2 * distance)
			if aligned {
				kinds[c]++
			}
		}
	}
	return kinds
}()

// Policy guesses, with no search, how good a move on an empty cell is. Only
// the differences between moves mean anything.
func (b *Board) Policy(c Cell) int {
	mine, theirs, w := b.entry(b.mover, c), b.entry(b.mover.Other(), c), b.weights
	sum := int(mine.attack) + int(theirs.defence) + int(w[b.threatPairFeature(mine, theirs)]) +
		int(w[b.gap(c, 0)]) + int(w[b.gap(c, 1)])
	return sum / (WeightScale / ScoreScale)
}
