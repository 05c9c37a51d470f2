// Package problempage is the campaign of compositions, and any part of the library solved as a book.
package problempage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach"
	"chuhe/internal/coach/problem"
	"chuhe/internal/coach/puzzle"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// Opener opens the pages of this package.
type Opener struct {
	Env    *shell.Env
	Engine coach.Engine
}

func (o Opener) progress() problem.Progress { return o.Env.Profile.Problems.Get() }

// Campaign shows the chapters of some compositions, which are in the order of their lengths.
func (o Opener) Campaign(all puzzle.Collection) {
	o.Env.Nav.Open(shell.Stateless(campaign{o.Env, o, all}.build))
}

type campaign struct {
	env    *shell.Env
	opener Opener
	all    puzzle.Collection
}

func (c campaign) chapterName(p puzzle.Puzzle) string {
	return c.env.Text("problem.chapter_" + strconv.Itoa(p.MateIn()))
}

func (c campaign) build() fyne.CanvasObject {
	env := c.env
	var rows []fyne.CanvasObject
	for i, chapter := range c.all.ByLength() {
		done := c.opener.progress().Count(chapter.IDs())
		detail := words.Join(env.Text("problem.length", chapter[0].MateIn()), env.Text("problem.count", done, len(chapter)))
		rows = append(rows, ui.PictureRow(seal(i+1, done == len(chapter), 36), c.chapterName(chapter[0]), detail, ui.IconNext.Image(16, ui.Muted), func() {
			env.Nav.Open(shell.Stateless(func() fyne.CanvasObject { return c.buildChapter(chapter) }))
		}))
	}
	head := ui.Column(8, ui.NewLabel(env.Text("problem.campaign_about"), ui.Body), ui.NewProgressBar(float32(c.opener.progress().Count(c.all.IDs()))/float32(len(c.all))))
	return ui.Page(env.Bar(env.Text("problem.campaign"), nil), ui.Column(18, head, ui.Group(rows...)), c.onward(c.all))
}

func seal(number int, earned bool, side float32) fyne.CanvasObject {
	if earned {
		return ui.Seal(strconv.Itoa(number), side, ui.Accent)
	}
	// A faint outline would look locked.
	return ui.Sized(side, side, ui.Stack(ui.Plate(), ui.NewLabel(strconv.Itoa(number), ui.Strong).Centered().Lines(1).AsOrnament()))
}

func (c campaign) buildChapter(chapter puzzle.Collection) fyne.CanvasObject {
	env, stages := c.env, ui.Grid(5, 4)
	for _, p := range chapter {
		index, mark := c.indexOf(p), c.opener.progress().Marks[p.ID]
		name := words.Join(env.Text("problem.stage", index+1), markText(env, mark))
		stages.Add(ui.Bare(name, ui.Described(name, ui.Pad(0, 4, ui.Center(stageSeal(index+1, mark)))), func() { c.open(index) }))
	}
	caption := shell.NewCaption(env.Text("problem.length", chapter[0].MateIn()))
	return ui.Page(env.CaptionedBar(c.chapterName(chapter[0]), caption, nil), ui.Column(18, stages, ui.NewLabel(env.Text("problem.seals"), ui.Caption).Centered()), c.onward(chapter))
}

// stageSeal is vermilion for a stage solved unaided, and grey for one that took help.
func stageSeal(number int, mark problem.Mark) fyne.CanvasObject {
	const side = 46
	if mark == problem.Helped {
		return ui.Seal(strconv.Itoa(number), side, ui.Muted)
	}
	return seal(number, mark.Done(), side)
}

func markText(env *shell.Env, mark problem.Mark) string {
	if mark == problem.Untried {
		return ""
	}
	return env.Text("problem.mark_" + string(mark))
}

func (c campaign) indexOf(p puzzle.Puzzle) int {
	return slices.IndexFunc(c.all, func(other puzzle.Puzzle) bool { return other.ID == p.ID })
}

// onward leads to the first of some stages that is not done. It is nil if all are.
func (c campaign) onward(stages puzzle.Collection) fyne.CanvasObject {
	next := c.opener.progress().After(stages.IDs(), -1)
	if next < 0 {
		return nil
	}
	index := c.indexOf(stages[next])
	return ui.Primary(ui.IconPlay, c.env.Text("problem.stage", index+1), func() { c.open(index) })
}

func (c campaign) open(index int) { c.env.Nav.Open(c.page(index)) }

func (c campaign) page(index int) *page {
	env, p := c.env, c.all[index]
	s := setting{
		id: p.ID, problem: problem.Problem{From: p.Position, Goal: problem.Win, Line: p.Solution}, proved: true,
		title: func() string { return env.Text("problem.stage", index+1) }, caption: func() string { return c.chapterName(p) },
	}
	s.next = func() {
		if next := c.opener.progress().After(c.all.IDs(), index); next >= 0 {
			env.Nav.Replace(c.page(next))
		} else {
			env.Nav.Pop()
		}
	}
	return newPage(c.opener, s)
}
