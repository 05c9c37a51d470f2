package reviewpage

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/book"
	"chuhe/internal/opening"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// mastersShown is how many of the masters' moves are named where the game leaves the book.
const mastersShown = 2

func (p *Page) findExit() *book.Exit {
	exit, found := book.FindExit(p.session.Before(0), p.session.Moves())
	if !found {
		return nil
	}
	exit.Instead = exit.Instead[:min(len(exit.Instead), mastersShown)]
	return &exit
}

func (p *Page) leavesBook(ply int) bool { return p.exit != nil && p.exit.Ply == ply }

// bookRemark is empty for a move that is neither in the book nor the one that leaves it.
func (p *Page) bookRemark(ply int) string {
	w, before := p.env.Words, p.session.Before(ply)
	if !p.leavesBook(ply) {
		if m, found := book.Find(before, p.session.Moves()[ply]); found {
			return w.Text("book.move", m.Games())
		}
		return ""
	}
	var moves []string
	for _, m := range p.exit.Instead {
		moves = append(moves, w.Text("book.played", m.Games(), ui.Unbroken(w.Move(before, m.Move))))
	}
	switch len(moves) {
	case 0:
		return w.Text("book.ends")
	case 1:
		return w.Text("book.leaves", moves[0])
	}
	return w.Text("book.leaves", w.Text("book.or", moves[0], moves[1]))
}

func (p *Page) mastersArrows() (arrows []xiangqiview.Arrow) {
	for i, m := range p.exit.Instead {
		arrows = append(arrows, xiangqiview.Arrow{Move: m.Move, Tone: art.Advice, Weight: 1 / float64(i+1)})
	}
	return arrows
}

// opening names the opening, and leads to where the game left the book.
func (r *report) opening() fyne.CanvasObject {
	env, p := r.env, r.review
	var parts []fyne.CanvasObject
	if code := opening.Classify(p.session.Before(0), p.session.Moves()); code != "" {
		parts = append(parts, ui.NewLabel(env.Words.OpeningInFull(code), ui.Body))
	}
	if p.exit != nil {
		parts = append(parts, ui.Group(r.row(p.exit.Ply, p.bookRemark(p.exit.Ply))))
	}
	if parts == nil {
		return nil
	}
	return ui.Section(env.Text("book.opening"), parts...)
}
