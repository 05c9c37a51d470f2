package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// gridStones gives the stone for each number of a grid.
var gridStones = []gomoku.Stone{gomoku.Empty, gomoku.White, gomoku.Black}

// gridCells cuts a line into cells, and reports whether it is meant as a row:
// nearly all of it is 0, 1 and 2.
func gridCells(line string) (cells []string, isRow bool) {
	const fewest = 5
	cells = splitWords(line, `,;|"'[]{}`)
	if len(cells) == 1 && len(cells[0]) >= gomoku.MinSize && len(cells[0]) < maxWords {
		cells = strings.Split(cells[0], "")
	}
	good := 0
	for _, cell := range cells {
		if _, ok := gridStone(cell); ok {
			good++
		}
	}
	return cells, good >= fewest && 4*good >= 3*len(cells)
}

// gridStone also reads "1.0", as numerical programs write it.
func gridStone(cell string) (gomoku.Stone, bool) {
	number, err := strconv.ParseFloat(cell, 64)
	if i := slices.Index([]float64{0, 1, 2}, number); err == nil && i >= 0 {
		return gridStones[i], true
	}
	return gomoku.Empty, false
}

func isGrid(text string) bool {
	return opensWith(text, func(line string) bool {
		_, isRow := gridCells(line)
		return isRow
	})
}

type gridRow struct {
	cells []string
	line  int
}

// gridRows returns the lines from the first row to the last, but no more than show a grid to be too large.
func gridRows(text string, d *gomokuDraft) (rows []gridRow) {
	end := 0
	for number, line := range foldedLines(text) {
		cells, isRow := gridCells(line)
		if !isRow {
			d.readHeader(line)
		}
		if isRow || len(rows) > 0 && len(cells) > 0 && line[0] != '#' {
			rows = append(rows, gridRow{cells, number})
			if _, numeric := gridStone(cells[0]); isRow || numeric {
				end = len(rows)
			}
		}
		if len(rows) > 2*gomoku.MaxSize {
			break
		}
	}
	return rows[:end]
}

// usualWidth returns the commonest length of a row, so that the odd one is blamed.
func usualWidth(rows []gridRow) (width int) {
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row.cells)]++
		if counts[len(row.cells)] > counts[width] {
			width = len(row.cells)
		}
	}
	return width
}

func readGrid(text string, yield func(Reading) bool) {
	var d gomokuDraft
	rows := gridRows(text, &d)
	if len(rows) == 0 {
		return
	}
	start, fault := gridPosition(rows)
	if fault != nil {
		yield(failure(fault))
		return
	}
	d.size, d.start = strconv.Itoa(start.Size()), start.FEN()
	yield(d.finish())
}

// gridPosition gives White the move if Black has more stones.
func gridPosition(rows []gridRow) (*gomoku.Position, *Error) {
	size := usualWidth(rows)
	for _, row := range rows {
		if len(row.cells) != size {
			return nil, &Error{Reason: RaggedGrid, Line: row.line, Cause: fmt.Errorf("it has %d numbers, and they have %d", len(row.cells), size)}
		}
	}
	if len(rows) != size {
		return nil, &Error{Reason: NotSquare, Line: rows[min(size, len(rows)-1)].line, Cause: fmt.Errorf("its rows have %d numbers", size)}
	}
	position, err := gomoku.NewPosition(size, gomoku.Freestyle)
	if err != nil {
		return nil, &Error{Reason: BadBoard, Line: rows[0].line, Cause: err}
	}
	for i, row := range rows {
		for col, cell := range row.cells {
			stone, ok := gridStone(cell)
			if !ok {
				return nil, &Error{Reason: BadCell, Line: row.line, Text: Excerpt(cell)}
			}
			position.Put(gomoku.Point{Col: col, Row: size - 1 - i}, stone)
		}
	}
	if position.Count(gomoku.Black) > position.Count(gomoku.White) {
		position.SetTurn(gomoku.White)
	}
	return position, nil
}

// Grid writes a gomoku record's position after some moves as rows of 0 for
// empty, 1 for White and 2 for Black, with a tab after every number and CRLF.
func (r *Record) Grid(moves []game.Move) (string, error) {
	played, err := r.gomokuGame(moves)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	position := played.Position()
	for row := position.Size() - 1; row >= 0; row-- {
		for col := range position.Size() {
			fmt.Fprintf(&text, "%d\t", slices.Index(gridStones, position.At(gomoku.Point{Col: col, Row: row})))
		}
		text.WriteString("\r\n")
	}
	return text.String(), nil
}
