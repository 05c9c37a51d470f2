package drillview

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/drill"
	"chuhe/rules"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/sound"
)

const toolWidth = 58

// Helpers returns Hint and Solution, for Build.
func (v *View) Helpers() []*ui.Button {
	return []*ui.Button{ui.Tool(ui.IconHint, v.env.Text("game.hint"), v.Drill.AskHint), ui.Tool(ui.IconEye, v.env.Text("puzzle.solution"), v.Drill.Reveal)}
}

// Encourage fills a silence after a right move.
func (v *View) Encourage() {
	if v.Drill.Phase() == drill.Asking && v.Remark == "" && v.Drill.Underway() {
		v.Say(v.env.Text("coach.go_on"), ui.Good)
	}
}

// Conclude shows the end once the changes so far have been saved, if the task is then still current.
func (v *View) Conclude(effect sound.Effect, current func() bool) {
	v.env.Profile.AfterWrites(func() {
		if current() {
			v.Draw()
			v.env.Platform.Feedback(effect)
		}
	})
}

// Afterwards is the row for a task that is done: its moves, the analysis, one more tool, and the way on.
func (v *View) Afterwards(next, tool *ui.Button, startOver func()) *fyne.Container {
	moves := ui.Tool(ui.IconList, v.env.Text("game.moves"), func() { v.showMoves(startOver) })
	analyse := ui.Tool(ui.IconComputer, v.env.Text("puzzle.analyse"), func() { v.env.Go.AnalyseLine(v.Drill.Line()) })
	return ui.Pad(6, 0, ui.HBox(2, ui.ToolBox(toolWidth-6, moves), ui.ToolBox(toolWidth, analyse), ui.ToolBox(toolWidth+10, tool), ui.Space(2), ui.Grow(next)))
}

// Either shows its first row once the task is solved. If the solution was only shown, it invites the pupil to try.
func (v *View) Either(solved *fyne.Container, skip, tryIt func()) *fyne.Container {
	shown := v.Afterwards(ui.Primary(ui.IconRestart, v.env.Text("coach.your_turn"), tryIt), ui.Tool(ui.IconLast, v.env.Text("puzzle.skip"), skip), tryIt)
	v.chooseRow = func() {
		ui.SetVisible(shown, v.Drill.Revealed())
		ui.SetVisible(solved, !v.Drill.Revealed())
	}
	return ui.Stack(solved, shown)
}

// BookmarkTool marks a puzzle or a composition, or takes its mark away.
func (v *View) BookmarkTool(id string) *ui.Button {
	saved := v.env.Profile.Puzzles
	tool := ui.Tool(ui.IconSave, v.env.Text("puzzle.bookmark"), nil).SetChosen(saved.Get().Bookmarked(id))
	tool.OnTapped = func() {
		marked := !saved.Get().Bookmarked(id)
		saved.Set(saved.Get().WithBookmark(id, marked))
		tool.SetChosen(marked)
		v.Say(v.env.Text(map[bool]string{true: "puzzle.bookmarked", false: "puzzle.unbookmarked"}[marked]), ui.Ink)
	}
	return tool
}

func (v *View) showMoves(startOver func()) {
	env := v.env
	start, moves := v.Drill.Line()
	env.Dialogs.Sheet(func() *fyne.Container {
		line, texts := rules.NewLine(start), make([]string, len(moves))
		for i, m := range moves {
			texts[i] = env.Words.Move(line.Position(), m)
			line.Push(m)
		}
		again := ui.Secondary(ui.IconRestart, env.Text("coach.start_over"), env.Dialogs.AfterClosingSheet(startOver))
		return shell.SheetBody(env.Text("game.moves"), env.Words.Mate(start, moves), ui.MoveTable(ui.Accent, ui.PairMoves(texts, start.Turn() == rules.Black)),
			ui.Grid(0, ui.Gap, again, env.Dialogs.CloseButton()))
	})
}
