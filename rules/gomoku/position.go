package gomoku

import "iter"

// Position is a board with its stones, its rule set and the player to move.
// It holds no references: a copy is independent, and equal positions compare equal.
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

// SetTurn gives the move to Black or White.
func (p *Position) SetTurn(player Stone) { p.turn = player }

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

// Put places or removes a stone on a point of the board, with no other effect.
func (p *Position) Put(pt Point, stone Stone) { p.stones[pt.Row][pt.Col] = stone }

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

// run is an unbroken row of one player's stones.
type run struct {
	first  Point
	along  direction
	length int
}

// runThrough returns the row that a player has, or would have, with a stone on pt.
func (p *Position) runThrough(pt Point, d direction, player Stone) run {
	back, ahead := 0, 0
	for p.At(pt.step(d, -back-1)) == player {
		back++
	}
	for p.At(pt.step(d, ahead+1)) == player {
		ahead++
	}
	return run{pt.step(d, -back), d, back + 1 + ahead}
}

// ends returns the two points just outside the row.
func (r run) ends() [2]Point {
	return [2]Point{r.first.step(r.along, -1), r.first.step(r.along, r.length)}
}

// winningRun returns a row through pt with which a stone there wins.
func (p *Position) winningRun(pt Point, player Stone) (run, bool) {
	for _, d := range directions {
		if r := p.runThrough(pt, d, player); p.rule.Wins(player, r.length) {
			return r, true
		}
	}
	return run{}, false
}

// Wins reports whether a player's stone on a point makes a winning row.
func (p *Position) Wins(pt Point, player Stone) bool {
	_, wins := p.winningRun(pt, player)
	return wins
}

// WinningRow returns the stones of a winning row from end to end, or nil. If
// both players have one, it is the row of the player who is not to move.
func (p *Position) WinningRow() []Point {
	for _, player := range [...]Stone{p.turn.Other(), p.turn} {
		for pt, stone := range p.All() {
			if stone != player {
				continue
			}
			if r, wins := p.winningRun(pt, player); wins {
				row := make([]Point, r.length)
				for i := range row {
					row[i] = r.first.step(r.along, i)
				}
				return row
			}
		}
	}
	return nil
}
