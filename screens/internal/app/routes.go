package app

import (
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/pages/appearancepage"
	"chuhe/screens/internal/pages/editorpage"
	"chuhe/screens/internal/pages/endingpage"
	"chuhe/screens/internal/pages/gamepage"
	"chuhe/screens/internal/pages/gomokureviewpage"
	"chuhe/screens/internal/pages/guesspage"
	"chuhe/screens/internal/pages/helppage"
	"chuhe/screens/internal/pages/learnpage"
	"chuhe/screens/internal/pages/nearbypage"
	"chuhe/screens/internal/pages/newgamepage"
	"chuhe/screens/internal/pages/problempage"
	"chuhe/screens/internal/pages/progresspage"
	"chuhe/screens/internal/pages/reviewpage"
	"chuhe/screens/internal/pages/riverpage"
	"chuhe/screens/internal/pages/rushpage"
	"chuhe/screens/internal/pages/settingspage"
	"chuhe/screens/internal/pages/sharepage"
	"chuhe/screens/internal/pages/studypage"
	"chuhe/screens/internal/shell"
)

// routes implements shell.Routes. It gives each page what that one needs beyond the Env.
type routes struct{ app *App }

// withKind runs open for a game that the app has, and refuses any other.
func (r routes) withKind(id game.Kind, open func(*shell.Env, kinds.Kind)) {
	env := r.app.Env
	kind, err := r.app.kinds.Of(id)
	if err != nil {
		env.Dialogs.Tell(env.Text("library.cannot_open"), env.Text("library.unknown_game", r.app.kinds.Name(id)))
		return
	}
	open(env, kind)
}

func (r routes) NewGame(id game.Kind, opponent shell.Opponent) {
	r.withKind(id, func(env *shell.Env, kind kinds.Kind) {
		env.Nav.Open(newgamepage.New(env, kind, r.app.device.Random, opponent))
	})
}

func (r routes) Challenge(id game.Kind, level int) {
	r.withKind(id, func(env *shell.Env, kind kinds.Kind) { newgamepage.Challenge(env, kind, r.app.device.Random, level) })
}

func (r routes) Opponents() {
	r.withKind(game.Xiangqi, func(env *shell.Env, kind kinds.Kind) { env.Nav.Open(riverpage.New(env, kind)) })
}

func (r routes) Progress() {
	r.app.Env.Nav.Open(progresspage.New(r.app.Env, r.app.kinds, learnpage.Course(), learnpage.Puzzles()))
}

func (r routes) PlayFrom(at *record.Cursor) {
	r.withKind(at.Record().Variant.Kind, func(env *shell.Env, kind kinds.Kind) {
		newgamepage.OfferFrom(env, kind, r.app.device.Random, at)
	})
}

func (r routes) games() gamepage.Starter {
	return gamepage.Starter{Env: r.app.Env, Kinds: r.app.kinds, Engine: r.app.device.Opponent, Pace: r.app.device.Pace, Analyst: r.analyst()}
}

func (r routes) Start(setup play.Setup, moves []game.Move) { r.games().Start(setup, moves) }

func (r routes) Continue(kind game.Kind) { r.games().Continue(kind) }

func (r routes) nearby() nearbypage.Opener {
	return nearbypage.Opener{Env: r.app.Env, Kinds: r.app.kinds, Network: r.app.device.Network, Random: r.app.device.Random, Analyst: r.analyst()}
}

func (r routes) Nearby() { r.nearby().Open() }

func (r routes) ReturnToSeat() { r.nearby().ReturnToSeat() }

func (r routes) Library() { r.app.library.Open() }

func (r routes) studying() studypage.Opener {
	return studypage.Opener{Env: r.app.Env, Kinds: r.app.kinds, Analyst: r.app.device.Analyst, Cache: r.app.device.Cache}
}

func (r routes) GamesAt(position rules.Position, in library.Collection) {
	r.app.library.OpenAt(position, in)
}

func (r routes) StudyAmong(entry library.Entry, among shell.Among) { r.studying().Study(entry, among) }

func (r routes) Study(entry library.Entry) { r.studying().Study(entry, shell.Among{}) }

func (r routes) Analyse() { r.studying().Analyse() }

func (r routes) AnalyseLine(start rules.Position, moves []rules.Move) {
	r.studying().AnalyseLine(start, moves)
}

func (r routes) Share(entry library.Entry, at *record.Cursor, flipped bool) {
	r.withKind(entry.Record.Variant.Kind, func(env *shell.Env, kind kinds.Kind) {
		sharepage.Open(env, kind, entry, at, flipped)
	})
}

func (r routes) Edit(position rules.Position) {
	r.app.Env.Nav.Open(editorpage.New(r.app.Env, position))
}

func (r routes) analyst() review.Analyst {
	return review.Analyst{Engine: r.app.device.Coach, Nodes: r.app.device.ReviewNodes, Cache: r.app.device.Cache}
}

func (r routes) Review(entry library.Entry) {
	r.withKind(entry.Record.Variant.Kind, func(env *shell.Env, kind kinds.Kind) {
		switch {
		case len(entry.Record.MainLine()) == 0:
		case kind.Can(kinds.GradeMoves):
			reviewpage.Open(env, kind, r.analyst(), entry)
		default:
			gomokureviewpage.Open(env, kind, r.app.device.ReviewNodes/2, entry)
		}
	})
}

func (r routes) Guess(entry library.Entry, plies int) {
	r.app.Env.Nav.Open(guesspage.New(r.app.Env, r.analyst(), entry, plies))
}

func (r routes) learning() learnpage.Opener {
	return learnpage.Opener{Env: r.app.Env, Engine: r.app.device.Coach, Cache: r.app.device.Cache, Random: r.app.device.Random}
}

func (r routes) Lessons() { r.learning().Lessons() }

func (r routes) Lesson(index int) { r.learning().Lesson(index) }

func (r routes) Puzzles() { r.learning().Puzzles() }

func (r routes) DailyPuzzle() { r.learning().DailyPuzzle() }

func (r routes) PuzzlesOn(theme puzzle.Theme) { r.learning().PuzzlesOn(theme) }

func (r routes) PuzzlesAmong(titleKey string, set puzzle.Collection) {
	r.learning().PuzzlesAmong(titleKey, set)
}

func (r routes) Retry(m puzzle.Mistake) { r.learning().Retry(m) }

func (r routes) Mistakes() { r.learning().Mistakes() }

func (r routes) Repertoire() { r.learning().Repertoire() }

func (r routes) Endings() {
	d := r.app.device
	endingpage.Opener{Env: r.app.Env, Course: learnpage.Endings(), Engine: d.Coach, Cache: d.Cache, Random: d.Random}.Open()
}

func (r routes) solving() problempage.Opener {
	return problempage.Opener{Env: r.app.Env, Engine: r.app.device.Coach}
}

func (r routes) Campaign() { r.solving().Campaign(learnpage.Compositions()) }

func (r routes) Books() { r.solving().Books() }

func (r routes) Book(title string, games []*library.Summary) { r.solving().Book(title, games) }

func (r routes) Rush() {
	r.app.Env.Nav.Open(rushpage.New(r.app.Env, r.app.device.Coach, learnpage.Puzzles(), r.app.device.Random))
}

func (r routes) Help(topic shell.HelpTopic) { r.app.Env.Nav.Open(helppage.New(r.app.Env, topic)) }

func (r routes) Settings() { r.app.Env.Nav.Open(settingspage.New(r.app.Env, r.app.kinds)) }

func (r routes) Exit() { r.app.Quit() }

func (r routes) Appearance() { r.app.Env.Nav.Open(appearancepage.New(r.app.Env)) }
