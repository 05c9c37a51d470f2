package learnpage

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/practice"
	"chuhe/internal/opening"
	"chuhe/internal/repertoire"
	"chuhe/rules"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// repertoireList shows the player's opening lines, and starts their drill.
type repertoireList struct {
	env      *shell.Env
	practice practice.Env
}

func (p *repertoireList) Build() fyne.CanvasObject {
	env := p.env
	bar := env.Bar(env.Text("repertoire.title"), env.HelpTool(shell.OpeningsHelp))
	if len(env.Profile.Repertoire.Get()) == 0 {
		return ui.Page(bar, ui.Empty(ui.IconBook, env.Text("repertoire.empty"), env.Text("repertoire.empty_advice")),
			ui.Primary(ui.IconBoard, env.Text("study.board"), env.Go.Analyse))
	}
	more := ui.Group(ui.Link(ui.IconAdd, env.Text("repertoire.add"), "", env.Go.Analyse))
	return ui.Page(bar, ui.Column(18, p.banner(), p.section(rules.Red), p.section(rules.Black), more), nil)
}

// repertoireStatus says what there is to drill.
func repertoireStatus(env *shell.Env) string {
	switch waiting, due := env.Profile.Repertoire.Get().Waiting(env.Clock.Now()); {
	case due > 0:
		return env.Text("repertoire.due", due)
	case len(waiting) > 0:
		return env.Text("repertoire.later", whenText(env, waiting[0].Due))
	}
	return env.Text("repertoire.about")
}

// banner drills the lines that are due, or else all of them.
func (p *repertoireList) banner() fyne.CanvasObject {
	env, title := p.env, "repertoire.drill_due"
	if _, due := env.Profile.Repertoire.Get().Waiting(env.Clock.Now()); due == 0 {
		title = "repertoire.drill_all"
	}
	return ui.Banner(ui.IconPlay, env.Text(title), repertoireStatus(env), func() {
		waiting, due := env.Profile.Repertoire.Get().Waiting(env.Clock.Now())
		if due > 0 {
			waiting = waiting[:due]
		}
		p.drill(waiting...)
	})
}

func (p *repertoireList) drill(lines ...repertoire.Line) {
	p.env.Nav.Open(newPuzzlePage(p.env, "repertoire.title", practice.Lines(p.practice, lines)))
}

// section lists a side's lines in the order of their codes, which keeps related ones together.
func (p *repertoireList) section(side rules.Color) fyne.CanvasObject {
	env := p.env
	lines := slices.DeleteFunc(slices.Clone(env.Profile.Repertoire.Get()), func(l repertoire.Line) bool { return l.Side() != side })
	if len(lines) == 0 {
		return nil
	}
	slices.SortStableFunc(lines, func(a, b repertoire.Line) int { return strings.Compare(string(codeOf(a)), string(codeOf(b))) })
	rows := make([]fyne.CanvasObject, len(lines))
	for i, line := range lines {
		token := xiangqi.Piece(env, rules.NewPiece(side, rules.General), 32)
		detail := lineEnding(env.Words, line) + "\n" + dueText(env, line)
		rows[i] = ui.PictureRow(token, env.Words.Opening(codeOf(line)), detail, ui.IconNext.Image(16, ui.Muted), func() { p.offer(line) })
	}
	return ui.Section(env.Text("repertoire.side", env.Words.Color(side)), ui.Group(rows...))
}

func (p *repertoireList) offer(line repertoire.Line) {
	env := p.env
	env.Dialogs.Sheet(func() *fyne.Container {
		then := env.Dialogs.AfterClosingSheet
		return shell.SheetBody(env.Words.OpeningInFull(codeOf(line)), strings.Join(numberedMoves(env.Words, line), "  "),
			ui.Grid(0, ui.Gap,
				ui.Tile(ui.IconDelete, env.Text("repertoire.remove"), then(func() { p.remove(line) })),
				ui.Tile(ui.IconPlay, env.Text("repertoire.drill"), then(func() { p.drill(line) }))),
			env.Dialogs.CloseButton())
	})
}

func (p *repertoireList) remove(line repertoire.Line) {
	env := p.env
	env.Profile.UnmarkLine(line.Side(), line.Moves)
	env.Nav.Rebuild()
	env.Dialogs.ToastWithAction(env.Text("repertoire.removed"), ui.IconUndo, env.Text("library.undo"), func() {
		restored, err := env.Profile.Repertoire.Get().Add(line)
		if err != nil {
			env.Dialogs.Toast(env.Words.RepertoireError(err))
			return
		}
		env.Profile.Repertoire.Set(restored)
		env.Nav.Rebuild()
	})
}

func codeOf(line repertoire.Line) opening.Code { return opening.Classify(rules.Start(), line.Moves) }

func dueText(env *shell.Env, line repertoire.Line) string {
	if line.IsDue(env.Clock.Now()) {
		return env.Text("repertoire.due_now")
	}
	return env.Text("repertoire.returns", whenText(env, line.Due))
}

// numberedMoves writes each move of Red's with its number and Black's reply.
func numberedMoves(w *words.Words, line repertoire.Line) (moves []string) {
	walk := rules.NewLine(rules.Start())
	for pair := range slices.Chunk(line.Moves, 2) {
		text := strconv.Itoa(len(moves)+1) + "."
		for _, m := range pair {
			text += "\u00a0" + w.Move(walk.Position(), m)
			walk.Push(m)
		}
		moves = append(moves, ui.Unbroken(text))
	}
	return moves
}

// lineEnding is a line's last moves, by which it differs from its neighbours.
func lineEnding(w *words.Words, line repertoire.Line) string {
	const shown = 2
	moves := numberedMoves(w, line)
	if len(moves) > shown+1 {
		moves = append([]string{"…"}, moves[len(moves)-shown:]...)
	}
	return strings.Join(moves, "  ")
}

func describeLine(env *shell.Env, l *practice.Line) taskTexts {
	return taskTexts{
		caption: env.Text("repertoire.left", l.Left()+1), goal: env.Text("repertoire.task", env.Words.Color(l.Side())),
		prompt: env.Words.Opening(codeOf(l.Line)), solved: dueText(env, l.Line),
		next: env.Text("repertoire.next"), praise: env.Text("repertoire.known"), helped: env.Text("repertoire.helped"), shown: env.Text("repertoire.shown"),
	}
}
