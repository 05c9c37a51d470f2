package library

import (
	"cmp"
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/opening"
	"chuhe/internal/record"
	"chuhe/rules"
)

// A mainLine is all that a search by position needs of a xiangqi game. At two bytes a move it is
// smaller than a table of positions would be, and playing it through is quick enough.
type mainLine struct {
	start *layout // nil for a game that is not xiangqi, or cannot be read
	moves []rules.Move
}

// A layout is a position without its counters.
type layout struct {
	board  [rules.NumPoints]rules.Piece
	turn   rules.Color
	pieces int
}

var (
	usualPosition = rules.Start()
	usualStart    = layoutOf(usualPosition)
)

func layoutOf(p rules.Position) *layout {
	l := &layout{board: p.Setup().Board, turn: p.Turn()}
	for _, piece := range l.board {
		if piece != rules.NoPiece {
			l.pieces++
		}
	}
	return l
}

func newMainLine(variant game.Variant, moves []game.Move) (line mainLine) {
	if variant.Kind != game.Xiangqi {
		return line
	}
	line.start = usualStart
	if variant.FEN != "" {
		start, err := variant.StartPosition()
		if err != nil {
			return mainLine{}
		}
		if l := layoutOf(start); *l != *usualStart {
			line.start = l
		}
	}
	line.moves = game.XiangqiMoves(moves)
	return line
}

func (m mainLine) opening() opening.Code {
	if m.start != usualStart {
		return ""
	}
	return opening.Classify(usualPosition, m.moves)
}

// A target is a position that is looked for, and its mirror image.
type target struct {
	layout
	mirror [rules.NumPoints]rules.Piece
}

func newTarget(p rules.Position) *target {
	t := &target{layout: *layoutOf(p)}
	for point, piece := range t.board {
		t.mirror[rules.Point(point).Mirror()] = piece
	}
	return t
}

// find returns the first ply at which a line has the position. It stops once too many pieces have been taken.
func (t *target) find(line mainLine) (ply int, mirrored, ok bool) {
	if line.start == nil {
		return 0, false, false
	}
	at := *line.start
	for ; at.pieces >= t.pieces; ply++ {
		if at.pieces == t.pieces && at.turn == t.turn && (at.board == t.board || at.board == t.mirror) {
			return ply, at.board != t.board, true
		}
		if ply == len(line.moves) {
			break
		}
		from, to := line.moves[ply].From(), line.moves[ply].To()
		if at.board[to] != rules.NoPiece {
			at.pieces--
		}
		at.board[to], at.board[from], at.turn = at.board[from], rules.NoPiece, at.turn.Other()
	}
	return 0, false, false
}

// Reaches returns the ply at which a record's main line first has a position or its mirror image.
func Reaches(r *record.Record, p rules.Position) (ply int, ok bool) {
	ply, _, ok = newTarget(p).find(newMainLine(r.Variant, r.MainLine()))
	return ply, ok
}

// Tally counts games by their results. Those without a result count only in Games.
type Tally struct{ Games, RedWins, Draws, BlackWins int }

func (t *Tally) add(result game.Result) {
	t.Games++
	switch result {
	case game.FirstWins:
		t.RedWins++
	case game.Draw:
		t.Draws++
	case game.SecondWins:
		t.BlackWins++
	}
}

// Continuation is a move, and how the games went in which it was played.
type Continuation struct {
	Move rules.Move
	Tally
}

// Exploration is what some games have to say of a position.
type Exploration struct {
	Tally
	Moves []Continuation // the commonest first
}

// Explore looks for a position and its mirror image in the main lines of a collection. A game counts
// once, with the move that it played the first time. The moves are given for p as it stands, and if p is
// its own mirror image, a move and its mirror image are one.
func (l *Library) Explore(p rules.Position, in Collection) (e Exploration) {
	t, tallies := newTarget(p), map[rules.Move]Tally{}
	for _, entry := range l.sortedIndex() {
		if in != "" && entry.Collection != in {
			continue
		}
		ply, mirrored, ok := t.find(entry.line)
		if !ok {
			continue
		}
		e.add(entry.Result)
		if ply < len(entry.line.moves) {
			move := entry.line.moves[ply]
			if mirrored {
				move = move.Mirror()
			}
			tally := tallies[move]
			tally.add(entry.Result)
			tallies[move] = tally
		}
	}
	for move, tally := range tallies {
		e.Moves = append(e.Moves, Continuation{move, tally})
	}
	commonestFirst(e.Moves)
	if t.board == t.mirror {
		e.Moves = foldMirrors(e.Moves)
	}
	return e
}

func commonestFirst(moves []Continuation) {
	slices.SortFunc(moves, func(a, b Continuation) int { return cmp.Or(b.Games-a.Games, cmp.Compare(b.Move, a.Move)) })
}

// foldMirrors adds each move to its mirror image, if that comes before it.
func foldMirrors(moves []Continuation) (folded []Continuation) {
	for _, c := range moves {
		i := slices.IndexFunc(folded, func(other Continuation) bool { return other.Move == c.Move.Mirror() })
		if i < 0 {
			folded = append(folded, c)
			continue
		}
		t := &folded[i].Tally
		*t = Tally{t.Games + c.Games, t.RedWins + c.RedWins, t.Draws + c.Draws, t.BlackWins + c.BlackWins}
	}
	commonestFirst(folded)
	return folded
}
