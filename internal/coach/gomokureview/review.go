// Package gomokureview finds the forced wins that the players of a gomoku game missed or allowed.
package gomokureview

import (
	"context"
	"slices"
	"time"

	gomokuai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

// Kind is what went wrong. Its value is a translation key.
type Kind string

// The kinds.
const (
	Missed  Kind = "missed"
	Allowed Kind = "allowed"
)

// Finding is a move that gave a forced win up, or gave one away. It may have done both, and is then Missed.
type Finding struct {
	Ply  int // counted from 0
	Kind Kind
	// Line is the forced win, played out to the game's end: in place of the move if that Missed it, and else after it.
	Line []gomoku.Point
	// Better begins the win, or is the best defence.
	Better gomoku.Point
}

// Moves returns the number of the winner's moves in the line.
func (f Finding) Moves() int { return (len(f.Line) + 1) / 2 }

const (
	tableBytes = 8 << 20
	// These multiply the effort before a move is blamed, and before a win is called missed.
	secondLook, lastLook = 8, 60
	// A win in plainMoves is pointed out even in a lost game, if another move would have held out for longer.
	plainMoves = 2
	// longestLine keeps a line to what can be followed.
	longestLine = 41
)

type analyst struct {
	ctx    context.Context
	engine *gomokuai.Engine
	nodes  int64
}

// outlook is what a search proves for the side to move: 1 for a win, -1 for a loss, and else 0.
type outlook struct {
	proved int
	moves  int // that the winner needs
	best   gomoku.Point
}

// Review looks at each position of a game for so many nodes, from the last, so that what it proves there helps with
// the earlier ones. It reports its progress from 0 to 1, and fails only when ctx ends.
func Review(ctx context.Context, game *gomoku.Game, nodes int64, progress func(done float64)) (found []Finding, err error) {
	a, moves := analyst{ctx, gomokuai.New(pattern.Trained, tableBytes, time.Now), nodes}, game.Moves()
	after := game.Clone()
	later := a.look(after, nodes)
	for ply := len(moves) - 1; ply >= 0 && ctx.Err() == nil; ply-- {
		before := after.Clone()
		before.Undo()
		now := a.look(before, nodes)
		for _, effort := range []int64{secondLook, lastLook} {
			if now.proved > -later.proved && later.proved == 0 { // the win may still be there, farther off
				later = a.look(after, nodes*effort)
			} else if now.proved == 0 && later.proved > 0 && effort == secondLook {
				now = a.look(before, nodes*effort)
			}
		}
		if now.best == moves[ply] || later.proved < 0 {
			now.proved, now.moves = -later.proved, later.moves+max(-later.proved, 0) // the move is as good as any
		}
		if f, ok := a.blame(before, after, now, later); ok {
			f.Ply = ply
			found = append(found, f)
		}
		after, later = before, now
		progress(1 - float64(ply)/float64(len(moves)))
	}
	slices.Reverse(found)
	return found, ctx.Err()
}

func (a analyst) blame(before, after *gomoku.Game, now, later outlook) (f Finding, ok bool) {
	switch hastens := now.proved < 0 && later.proved > 0 && later.moves <= plainMoves && now.moves > later.moves+1; {
	case now.proved <= -later.proved && !hastens:
		return f, false
	case now.proved > 0:
		f = Finding{Kind: Missed, Line: a.playOut(before)}
		if f.Line == nil {
			return f, false
		}
		f.Better = f.Line[0]
		return f, true
	}
	f = Finding{Kind: Allowed, Line: a.playOut(after), Better: now.best}
	return f, f.Line != nil || after.Outcome().Winner != gomoku.Empty // a foul loses at once
}

func (a analyst) look(game *gomoku.Game, nodes int64) (o outlook) {
	if outcome := game.Outcome(); outcome != (gomoku.Outcome{}) {
		return outlook{proved: map[gomoku.Stone]int{game.Position().Turn(): 1, game.Position().Turn().Other(): -1}[outcome.Winner]}
	}
	a.engine.Analyse(a.ctx, game, gomokuai.Params{Nodes: nodes}, 1, func(lines []gomokuai.Variation) {
		o = outlook{best: lines[0].Moves[0]}
		if lines[0].Score.Proven() {
			o.proved, o.moves = min(max(int(lines[0].Score), -1), 1), lines[0].Score.WinnerMoves()
		}
	})
	return o
}

// playOut has the engine play both sides, and returns the moves if the referee gives the win to the side that began.
func (a analyst) playOut(game *gomoku.Game) (line []gomoku.Point) {
	winner := game.Position().Turn()
	for game = game.Clone(); game.Outcome() == (gomoku.Outcome{}) && len(line) < longestLine; {
		best := a.look(game, a.nodes*secondLook).best
		if a.ctx.Err() != nil || game.Play(best) != nil {
			return nil
		}
		line = append(line, best)
	}
	if game.Outcome().Winner != winner {
		return nil
	}
	return line
}
