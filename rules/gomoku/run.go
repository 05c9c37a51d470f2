package gomoku

// direction is one step along a line.
type direction struct{ cols, rows int }

var directions = [...]direction{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

func (p Point) step(d direction, n int) Point { return Point{p.Col + n*d.cols, p.Row + n*d.rows} }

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

// Wins reports whether a player would make a winning row on an empty point, whoever is to move.
func (p *Position) Wins(pt Point, player Stone) bool {
	if !player.isPlayer() || !p.isFree(pt) {
		return false
	}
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
