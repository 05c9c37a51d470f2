package gomokureviewpage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/gomokureview"
	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/replay"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// page steps through the game, and plays the forced wins out.
type page struct {
	env     *shell.Env
	review  *summary
	replay  *replay.Replay
	detours *replay.Detours

	title, text *ui.Label
	show        *ui.Button
}

// newPage opens on the position after so many moves.
func newPage(s *summary, plies int) *page {
	cursor, _ := record.NewCursor(s.entry.Record.Clone()) // its moves have been played
	p := &page{env: s.env, review: s, replay: replay.New(s.env, s.kind, cursor)}
	p.detours = replay.NewDetours(p.replay)
	p.replay.OnStep, p.replay.Sign = p.stepped, p.sign
	cursor.GoTo(p.detours.Game[plies])
	return p
}

func (p *page) Build() fyne.CanvasObject {
	env, parts := p.env, p.replay.BuildParts()
	next := ui.Tool(ui.IconWarning, env.Text("review.next_mistake"), p.nextFinding).SetEnabled(len(p.review.findings) > 0)
	p.show = ui.Tool(ui.IconEye, env.Text("review.show"), p.toggleLine)
	p.title, p.text = ui.NewLabel("", ui.Strong).Lines(1), ui.NewLabel("", ui.Note).Lines(3)
	p.replay.Draw()
	board := p.replay.Board()
	return ui.Stage{
		Bar: env.Bar(env.Text("review.title"), env.SoundTool()), Board: board.Object(),
		Panel:   ui.Between(replay.Strip(parts.Ribbon, ui.ToolBox(66, board.ViewButton(ui.Tool)), parts.Moves), ui.Readable(ui.Pad(10, 0, ui.Middle(ui.Column(1, p.title, p.text)))), nil),
		Actions: replay.Tools(parts.First, parts.Previous, parts.Next, parts.Last, next, p.show),
		Aspect:  board.Aspect(), PanelMin: ui.TouchSize + ui.Scaled(78), PanelMax: ui.TouchSize + ui.Scaled(110),
	}.Build()
}

func (p *page) Leave() { p.replay.Stop() }

func (p *page) HandleBack() bool { return p.detours.Return() }

func (p *page) findingAt(node *record.Node) (f gomokureview.Finding, ok bool) {
	i := slices.IndexFunc(p.review.findings, func(f gomokureview.Finding) bool { return f.Ply == p.detours.Ply(node) })
	if i < 0 {
		return f, false
	}
	return p.review.findings[i], true
}

func (p *page) sign(node *record.Node) (string, ui.Tint) {
	if _, found := p.findingAt(node); found {
		return "?", ui.Accent
	}
	return "", ui.Ink
}

// nextFinding goes round to the first after the last.
func (p *page) nextFinding() {
	all, now := p.review.findings, p.detours.Ply(p.detours.Subject())
	next := max(slices.IndexFunc(all, func(f gomokureview.Finding) bool { return f.Ply > now }), 0)
	p.detours.Forget()
	p.replay.GoTo(p.detours.Game[all[next].Ply+1])
}

func (p *page) toggleLine() {
	node := p.detours.Subject()
	f, found := p.findingAt(node)
	if p.detours.Return() || !found {
		return
	}
	var line []game.Move
	if f.Kind == gomokureview.Allowed {
		line = append(line, node.Move)
	}
	p.detours.Show(node, append(line, game.MovesOf(f.Line)...))
}

func (p *page) stepped() {
	if p.detours.Tidy() {
		p.replay.Draw()
		return
	}
	node := p.detours.Subject()
	f, found := p.findingAt(node)
	showing, _ := p.detours.Showing()
	title, text, better := "", p.env.Text("gomoku_review.advice"), []game.Move(nil)
	if p.detours.Ply(node) >= 0 {
		title, text = p.review.title(p.detours.Ply(node)), p.replay.Ending()
	}
	if found {
		text = p.review.explanation(f)
	}
	if found && !showing {
		better = append(better, game.Move(f.Better.String()))
	}
	p.title.SetText(title)
	p.text.SetText(text)
	p.show.SetEnabled(len(f.Line) > 0).SetChosen(showing)
	p.replay.Board().ShowAdvice(better)
}
