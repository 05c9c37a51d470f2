package reviewpage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/review"
	"chuhe/internal/coach/reviewer"
	"chuhe/internal/game"
	"chuhe/screens/internal/chart"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// Summary is where a review opens: how the game went, and the moments that decided it.
type Summary struct {
	env     *shell.Env
	session *reviewer.Session
	game    *reviewed
	// built is set once it has been built with every verdict. Until then it shows the work.
	built  bool
	chart  *chart.Chart
	status *ui.Label
	bar    *ui.ProgressBar
}

// Session returns the review that the page shows.
func (s *Summary) Session() *reviewer.Session { return s.session }

// Enter implements shell.Enterer.
func (s *Summary) Enter() { s.game.follow(s, s.updated) }

// Leave implements shell.Leaver.
func (s *Summary) Leave() { s.session.Stop() }

func (s *Summary) updated() {
	switch {
	case !s.session.Complete():
		s.drawProgress()
	case !s.built:
		s.env.Nav.Rebuild()
	}
}

// Build implements shell.Page.
func (s *Summary) Build() fyne.CanvasObject {
	env := s.env
	// A touch on the graph may be the start of a scroll, so it leads nowhere.
	s.chart, s.built = chart.New(len(s.session.Moves()), func(int) {}), s.session.Complete()
	s.game.drawChart(s.chart)
	through := ui.Primary(ui.IconBoard, env.Text("review.go_through"), func() { s.open(0) })
	if !s.built {
		s.status, s.bar = ui.NewLabel("", ui.Strong).Lines(1), ui.NewProgressBar(0)
		s.drawProgress()
		return ui.Page(env.Bar(env.Text("review.title"), s.control()), ui.Column(0, ui.Card(ui.Column(10, s.status, s.bar, s.chart))), through)
	}
	if ply, found := s.session.Result().Turning(); found {
		s.chart.SetPly(ply + 1)
	}
	head := ui.Card(ui.Column(6, ui.NewLabel(s.game.result(), ui.Heading), ui.NewLabel(s.game.story(), ui.Note), s.chart, ui.NewLabel(s.game.accuracies(), ui.Caption).Centered()))
	return ui.Page(env.Bar(env.Text("review.title"), nil), ui.Column(18,
		head, s.moments(), s.praise(), s.practice(), ui.Card(s.table()), s.opening(), s.otherMistakes(), s.slips()), through)
}

// control stops or resumes the work.
func (s *Summary) control() fyne.CanvasObject {
	icon, word := ui.IconPause, "review.stop"
	if s.game.stopped {
		icon, word = ui.IconPlay, "review.resume"
	}
	return ui.Tool(icon, s.env.Text(word), func() {
		s.game.stopped = !s.game.stopped
		s.session.Stop()
		s.Enter()
		s.env.Nav.Rebuild()
	})
}

func (s *Summary) drawProgress() {
	s.status.SetText(s.game.progress())
	s.bar.Set(float32(len(s.session.Result().Moves)) / float32(len(s.session.Moves())))
	s.game.drawChart(s.chart)
}

// open shows the board after so many moves.
func (s *Summary) open(plies int) { s.env.Nav.Open(newPage(s.game, plies)) }

func (s *Summary) moments() fyne.CanvasObject {
	env := s.env
	var cards []fyne.CanvasObject
	for _, ply := range s.session.Moments() {
		rows := []fyne.CanvasObject{s.row(ply, s.game.explanationAt(ply))}
		if again, ok := s.session.Retry(ply); ok {
			rows = append(rows, ui.Row(ui.IconRestart, env.Text("review.try_again"), "", nil, func() { env.Go.Retry(again) }))
		}
		cards = append(cards, ui.Group(rows...))
	}
	if cards == nil {
		return nil
	}
	return ui.Section(env.Text("review.moments"), cards...)
}

// praise lists the player's great moves, or both sides' if it is not known which was theirs.
func (s *Summary) praise() fyne.CanvasObject {
	_, known := s.session.Own()
	return s.section("review.praise", func(ply int, m review.Move) bool { return m.Great && (!known || s.session.IsOwn(ply)) })
}

func (s *Summary) otherMistakes() fyne.CanvasObject {
	return s.section("review.turning_points", func(_ int, m review.Move) bool { return m.Serious() })
}

// slips lists the player's own inaccuracies, which are all there is to learn from an easy win.
func (s *Summary) slips() fyne.CanvasObject {
	return s.section("review.slips", func(ply int, m review.Move) bool { return m.Grade() == review.Inaccuracy && s.session.IsOwn(ply) })
}

// section explains the moves that are wanted, other than the moments, and leads to each on the board. It is nil if there are none.
func (s *Summary) section(headingKey string, wanted func(ply int, m review.Move) bool) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	moments := s.session.Moments()
	for ply, m := range s.session.Result().Moves {
		if !s.session.Preset(ply) && wanted(ply, m) && !slices.Contains(moments, ply) {
			rows = append(rows, s.row(ply, s.game.explanationAt(ply)))
		}
	}
	if rows == nil {
		return nil
	}
	return ui.Section(s.env.Text(headingKey), ui.Group(rows...))
}

func (s *Summary) row(ply int, detail string) fyne.CanvasObject {
	result := s.session.Result()
	title := strconv.Itoa(s.game.moveNumber(ply)) + ". " + s.game.moveText(ply)
	if grade := result.Moves[ply].Grade(); gradeLooks[grade].sign != "" {
		title = words.Join(title, s.env.Text("review.grade_"+string(grade)))
	}
	return ui.PictureRow(s.game.kind.Token(game.SideOf(result.Mover(ply)), 32), title, detail, ui.IconNext.Image(16, ui.Muted), func() { s.open(ply + 1) })
}
