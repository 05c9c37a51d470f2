package studypage

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// line returns the moves on the board, or nil if the game has a start of its own.
func (e *exploring) line() []rules.Move {
	cursor := e.replay.Cursor()
	if cursor.Record().Variant.FEN != "" {
		return nil
	}
	return game.XiangqiMoves(cursor.Node().Moves())
}

func (e *exploring) inRepertoire(side rules.Color) bool {
	line := e.line()
	return len(line) > int(side) && e.env.Profile.Repertoire.Get().Holds(side, line)
}

// offerRepertoire only adds lines. Taking one out takes all that branch from it, which is best done where they are listed.
func (e *exploring) offerRepertoire() {
	env := e.env
	e.replay.Stop()
	env.Dialogs.Sheet(func() *fyne.Container {
		about := env.Text("explorer.mark_none")
		var marks fyne.CanvasObject
		if e.line() != nil {
			about, marks = env.Text("explorer.mark_body", e.lineEnd()), ui.Grid(0, ui.Gap, e.markButton(rules.Red), e.markButton(rules.Black))
		}
		return shell.SheetBody(env.Text("explorer.repertoire"), about, marks,
			ui.Group(ui.Link(ui.IconStar, env.Text("explorer.open_repertoire"), "", env.Go.Repertoire)), env.Dialogs.CloseButton())
	})
}

// lineEnd writes the last few moves on the board.
func (e *exploring) lineEnd() string {
	const shown = 4
	path := e.replay.Cursor().Node().Path()
	var texts []string
	if len(path) > shown+1 {
		texts, path = []string{"…"}, path[len(path)-shown:]
	}
	for _, node := range path {
		texts = append(texts, ui.Unbroken(e.replay.MoveText(node)))
	}
	return strings.Join(texts, " ")
}

func (e *exploring) markButton(side rules.Color) fyne.CanvasObject {
	env, name := e.env, e.env.Words.Color(side)
	if e.inRepertoire(side) {
		return ui.Secondary(ui.IconCheck, env.Text("explorer.marked", name), nil).SetEnabled(false)
	}
	return ui.Secondary(ui.IconAdd, env.Text("explorer.mark", name), env.Dialogs.AfterClosingSheet(func() {
		if err := env.Profile.MarkLine(side, e.line()); err != nil {
			env.Dialogs.Tell(env.Text("explorer.repertoire"), env.Words.RepertoireError(err))
			return
		}
		e.marked.SetChosen(true)
		env.Dialogs.Toast(env.Text("explorer.added", name))
	})).SetEnabled(len(e.line()) > int(side))
}
