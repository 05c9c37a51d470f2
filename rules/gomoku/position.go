package gomoku

import "iter"

// Position is a board with its stones, its rule set and the player to move.
// It holds no references: a copy is independent, and equal positions compare equal.
// The zero Position has no points; start from [NewPosition] or [ParseFEN].
type Position struct {
	stones [MaxSize][MaxSize]Stone
	size   uint8
	rule   Rule
	turn   Stone
}

// NewPosition returns an empty board with Black to move.
func NewPosition(size int, rule Rule) (*Position, error) {
	if err := rule.CheckSize(size); err != nil {
		return nil, err
	}
	return &Position{size: uint8(size), rule: rule, turn: Black}, nil
}

// Size returns the number of points along an edge.
func (p *Position) Size() int { return int(p.size) }

// Rule returns the rule set.
func (p *Position) Rule() Rule { return p.rule }

// Turn returns the player to move.
func (p *Position) Turn() Stone { return p.turn }

// SetTurn gives the move to Black or White. It panics for any other Stone.
func (p *Position) SetTurn(player Stone) {
	if !player.isPlayer() {
		panic("gomoku: the turn must be Black's or White's")
	}
	p.turn = player
}

// Contains reports whether a point is on the board.
func (p *Position) Contains(pt Point) bool {
	return uint(pt.Col) < uint(p.size) && uint(pt.Row) < uint(p.size)
}

// At returns the stone on a point, and Empty beyond the edge.
func (p *Position) At(pt Point) Stone {
	if !p.Contains(pt) {
		return Empty
	}
	return p.stones[pt.Row][pt.Col]
}

// Put places or removes a stone, with no other effect. Like a slice's index, it
// panics beyond the edge: check a point from outside with [Position.Contains].
func (p *Position) Put(pt Point, stone Stone) {
	if !p.Contains(pt) || stone > White {
		panic("gomoku: Put needs a point of the board, and Empty, Black or White")
	}
	p.stones[pt.Row][pt.Col] = stone
}

// All yields every point with its stone, row by row from the bottom.
func (p *Position) All() iter.Seq2[Point, Stone] {
	return func(yield func(Point, Stone) bool) {
		for row := range p.Size() {
			for col, stone := range p.stones[row][:p.size] {
				if !yield(Point{col, row}, stone) {
					return
				}
			}
		}
	}
}

// Count returns the number of points that hold a kind of stone.
func (p *Position) Count(kind Stone) (count int) {
	for _, stone := range p.All() {
		if stone == kind {
			count++
		}
	}
	return count
}

func (p *Position) isFree(pt Point) bool { return p.Contains(pt) && p.stones[pt.Row][pt.Col] == Empty }
