// Package gomokureviewpage shows the forced wins that a gomoku game's players missed or allowed.
package gomokureviewpage

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/gomokureview"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/internal/task"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// summary reviews the game, and lists what it finds.
type summary struct {
	env    *shell.Env
	kind   kinds.Kind
	entry  library.Entry
	board  game.GomokuBoard // at the game's end
	first  game.Side
	result game.Result // as the record states it
	nodes  int64

	work     task.Task
	done     float32
	complete bool
	findings []gomokureview.Finding
	bar      *ui.ProgressBar
}

// Open reviews the main line of a gomoku game, with so many nodes for each position.
func Open(env *shell.Env, kind kinds.Kind, nodes int64, entry library.Entry) {
	board, err := entry.Record.Variant.NewBoard()
	if err != nil {
		env.Dialogs.Tell(env.Text("library.cannot_open"), env.Words.Fault(err))
		return
	}
	s := &summary{env: env, kind: kind, entry: entry, board: board.(game.GomokuBoard), first: board.Turn(), result: entry.Record.Result, nodes: nodes, work: env.NewTask()}
	var played []game.Move
	for _, move := range entry.Record.MainLine() {
		if board.Play(move) != nil {
			break
		}
		played = append(played, move)
	}
	s.entry.Record = record.New(entry.Record.Variant, played...)
	env.Nav.Open(s)
}

func (s *summary) Enter() {
	if s.complete {
		return
	}
	played := s.board.Game.Clone()
	s.work.Start(func(ctx context.Context, post func(func())) func() {
		found, _ := gomokureview.Review(ctx, played, s.nodes, task.Stepwise(post, func(done float32) { // it fails only if it is stopped
			s.done = done
			s.bar.Set(done)
		}))
		return func() {
			s.findings, s.complete = found, true
			s.env.Nav.Rebuild()
		}
	})
}

func (s *summary) Leave() { s.work.Stop() }

func (s *summary) Build() fyne.CanvasObject {
	env := s.env
	bar := env.Bar(env.Text("review.title"), nil)
	if !s.complete {
		s.bar = ui.NewProgressBar(s.done)
		return ui.Page(bar, ui.Column(0, ui.Card(ui.Column(8, ui.NewLabel(env.Text("gomoku_review.working"), ui.Strong), s.bar))), nil)
	}
	through := ui.Primary(ui.IconBoard, env.Text("review.go_through"), func() { env.Nav.Open(newPage(s, 0)) })
	if len(s.findings) == 0 {
		return ui.Page(bar, ui.Empty(ui.IconCheck, env.Text("gomoku_review.none"), env.Text("gomoku_review.none_detail")), through)
	}
	result := ui.Card(ui.NewLabel(env.Words.Result(game.Gomoku, cmp.Or(s.board.Outcome().Result, s.result)), ui.Heading))
	var rows []fyne.CanvasObject
	for _, f := range s.findings {
		rows = append(rows, ui.PictureRow(s.kind.Token(s.mover(f.Ply), 32), s.title(f.Ply), s.explanation(f), ui.IconNext.Image(16, ui.Muted), func() {
			env.Nav.Open(newPage(s, f.Ply+1))
		}))
	}
	return ui.Page(bar, ui.Column(18, result, ui.Section(env.Text("gomoku_review.heading"), ui.Group(rows...))), through)
}

func (s *summary) mover(ply int) game.Side {
	if ply%2 == 1 {
		return s.first.Other()
	}
	return s.first
}

func (s *summary) name(side game.Side) string {
	if own, known := s.entry.Own.Side(); known && own == side {
		return s.env.Text("coach.you")
	}
	return s.env.Words.Side(game.Gomoku, side)
}

func (s *summary) title(ply int) string {
	return words.Join(s.name(s.mover(ply)), s.env.Text("gomoku_review.move", ply+1, s.board.Game.Moves()[ply]))
}

func (s *summary) explanation(f gomokureview.Finding) string {
	if len(f.Line) == 0 {
		return s.env.Text("gomoku_review.foul", f.Better)
	}
	return s.env.Text("gomoku_review."+string(f.Kind), f.Moves(), f.Better)
}
