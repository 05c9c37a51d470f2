// Package progresspage shows what the player has earned, and how that has grown.
package progresspage

import (
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/ladder"
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/rival"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

type page struct {
	env     *shell.Env
	kinds   kinds.Registry
	course  lesson.Course
	puzzles puzzle.Collection
}

// New returns the page.
func New(env *shell.Env, registry kinds.Registry, course lesson.Course, puzzles puzzle.Collection) shell.Page {
	return &page{env, registry, course, puzzles}
}

func (p *page) Build() fyne.CanvasObject {
	env := p.env
	scale := ui.Pad(2, 0, ui.NewLabel(env.Text("progress.scale"), ui.Caption))
	body := ui.Column(18, ui.Column(6, p.rating(p.kinds[0]), scale), p.mates(), p.calendar(), p.learning())
	for _, kind := range p.kinds[1:] {
		body.Add(p.rating(kind))
	}
	return ui.Page(env.Bar(env.Text("progress.title"), nil), body, nil)
}

func (p *page) figure(key, value string) fyne.CanvasObject {
	return ui.Figure(ui.NewLabel(value, ui.Title).Centered(), p.env.Text(key))
}

func (p *page) rating(kind kinds.Kind) fyne.CanvasObject {
	env, id, results := p.env, kind.ID(), p.env.Profile.Results.Get()
	rating := results.Ratings[id]
	card := ui.Column(ui.Gap, ui.NewLabel(env.Text("progress.unrated"), ui.Note))
	if rating.Points() > 0 {
		equal := ladder.Equal(id, rating.Points())
		card = ui.Column(ui.Gap,
			ui.Grid(0, 4, p.figure("progress.rating", strconv.Itoa(rating.Points())),
				p.figure("progress.best", strconv.Itoa(rating.Best)), p.figure("progress.games", strconv.Itoa(rating.Games))),
			p.curve(rating.History),
			ui.HBox(ui.Gap, ui.Described("", rival.Picture(env, id, equal, 42)),
				ui.Grow(ui.NewLabel(env.Text("progress.equal", kinds.OpponentName(env.Words, id, equal)), ui.Note.Bold()))))
	}
	seals := env.Text("ladder.seals", results.Seals(id), len(ladder.Levels(id)))
	card.Add(ui.NewLabel(words.Join(seals, rival.Record(env, results.Total(id))), ui.Caption))
	return ui.Section(kind.Name(), ui.Group(ui.Pad(14, 12, card), rival.PlacementLink(env, kind)))
}

// curve is nil until there are two marks to join.
func (p *page) curve(marks []ladder.Mark) fyne.CanvasObject {
	if len(marks) < 2 {
		return nil
	}
	points := make([]int, len(marks))
	for i, mark := range marks {
		points[i] = mark.Points
	}
	first, last := marks[0], marks[len(marks)-1]
	return ui.Column(2, ui.Described(p.env.Text("progress.curve", first.Points, last.Points), chart.NewCurve(points)), p.span(first.At, last.At))
}

func (p *page) date(t time.Time) string { return t.Format(p.env.Text("progress.date")) }

// span labels the two ends of a graph.
func (p *page) span(from, to time.Time) fyne.CanvasObject {
	return ui.Grid(0, 0, ui.NewLabel(p.date(from), ui.Caption), ui.NewLabel(p.date(to), ui.Caption).Trailing())
}

func (p *page) learning() fyne.CanvasObject {
	env, progress := p.env, p.env.Profile.Puzzles.Get()
	var marks []ladder.Mark
	for _, entry := range env.Profile.Diary.Get().Entries {
		if entry.PuzzleRating > 0 {
			marks = append(marks, ladder.Mark{At: dateOf(entry.Day), Points: entry.PuzzleRating})
		}
	}
	lessons := fmt.Sprintf("%d/%d", env.Profile.Lessons.Get().Count(p.course), len(p.course))
	return ui.Section(env.Text("progress.learning"), ui.Card(ui.Column(ui.Gap,
		ui.Grid(0, 4, p.figure("puzzle.rating", strconv.Itoa(progress.Rating)),
			p.figure("puzzle.solved_count", strconv.Itoa(progress.Solved(p.puzzles))), p.figure("progress.lessons", lessons)),
		p.curve(marks))))
}

func dateOf(day puzzle.Day) time.Time { return time.Unix(0, 0).UTC().AddDate(0, 0, int(day)) }
