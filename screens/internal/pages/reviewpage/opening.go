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

func (r *reviewed) findExit() *book.Exit {
	exit, found := book.FindExit(r.session.Before(0), r.session.Moves())
	if !found {
		return nil
	}
	exit.Instead = exit.Instead[:min(len(exit.Instead), mastersShown)]
	return &exit
}

func (r *reviewed) leavesBook(ply int) bool { return r.exit != nil && r.exit.Ply == ply }

// bookRemark is empty for a move that is neither in the book nor the one that leaves it.
func (r *reviewed) bookRemark(ply int) string {
	w, before := r.env.Words, r.session.Before(ply)
	if !r.leavesBook(ply) {
		if m, found := book.Find(before, r.session.Moves()[ply]); found {
			return w.Text("book.move", m.Games())
		}
		return ""
	}
	var moves []string
	for _, m := range r.exit.Instead {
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

func (r *reviewed) mastersArrows() (arrows []xiangqiview.Arrow) {
	for i, m := range r.exit.Instead {
		arrows = append(arrows, xiangqiview.Arrow{Move: m.Move, Tone: art.Advice, Weight: 1 / float64(i+1)})
	}
	return arrows
}

// opening names the opening, and leads to where the game left the book.
func (s *Summary) opening() fyne.CanvasObject {
	env := s.env
	var parts []fyne.CanvasObject
	if code := opening.Classify(s.session.Before(0), s.session.Moves()); code != "" {
		parts = append(parts, ui.NewLabel(env.Words.OpeningInFull(code), ui.Body))
	}
	if s.game.exit != nil {
		parts = append(parts, ui.Group(s.row(s.game.exit.Ply, s.game.bookRemark(s.game.exit.Ply))))
	}
	if parts == nil {
		return nil
	}
	return ui.Section(env.Text("book.opening"), parts...)
}
