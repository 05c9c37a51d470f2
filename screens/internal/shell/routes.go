package shell

import (
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/record"
	"chuhe/rules"
)

// Routes is every way from one feature to another. Its arguments are values, never pages,
// so no page needs to import another.
type Routes interface {
	// NewGame opens the choices for a game, and PlayFrom those for one that goes on from a record.
	NewGame(kind game.Kind, opponent Opponent)
	PlayFrom(at *record.Cursor)
	// Start begins a game, with moves that are on the board already. Continue opens the game in progress.
	Start(setup play.Setup, moves []game.Move)
	Continue(kind game.Kind)
	// Challenge starts a game against a level, with no questions. Opponents shows the figures of xiangqi.
	Challenge(kind game.Kind, level int)
	Opponents()
	// Progress shows what the player has earned.
	Progress()

	Nearby()
	// ReturnToSeat goes back to the unfinished networked game.
	ReturnToSeat()

	Library()
	// GamesAt lists the games of a collection, or with "" of the whole library, that reach a position.
	GamesAt(position rules.Position, in library.Collection)
	Study(entry library.Entry)
	// StudyAmong is Study for a game that was chosen from a list.
	StudyAmong(entry library.Entry, among Among)
	// Analyse opens the analysis board, with the opening explorer.
	Analyse()
	// AnalyseLine opens it on some moves, with the engine on.
	AnalyseLine(start rules.Position, moves []rules.Move)
	// Share offers a game to other apps, with the position at a cursor, or at its end if that is nil.
	Share(entry library.Entry, at *record.Cursor, flipped bool)
	Edit(position rules.Position)
	// Guess has the player guess the main line of a xiangqi game, from after so many plies.
	Guess(entry library.Entry, plies int)
	// Review reviews an entry's main line. The entry need not be in the library.
	Review(entry library.Entry)

	Lessons()
	// Lesson opens a lesson by its index in the course.
	Lesson(index int)
	Puzzles()
	PuzzlesOn(theme puzzle.Theme)
	// PuzzlesAmong goes through some puzzles in order, under the title that a key leads to.
	PuzzlesAmong(titleKey string, set puzzle.Collection)
	// Retry sets one position of a game again.
	Retry(m puzzle.Mistake)
	// DailyPuzzle opens today's puzzle in the strength that suits the player.
	DailyPuzzle()
	// Mistakes opens those of the player's mistakes that are due, if any is.
	Mistakes()
	// Repertoire opens the player's opening lines, and their drill.
	Repertoire()
	Endings()
	Campaign()
	Rush()
	// Books offers the library's collections to be solved, and Book some games of it.
	Books()
	Book(title string, games []*library.Summary)

	Help(topic HelpTopic)
	Settings()
	// Appearance opens the choice of board and pieces.
	Appearance()
	// Exit leaves the app, once all that can be saved has been.
	Exit()
}

// Among is the list from which a game was chosen.
type Among struct {
	IDs []string // in the list's order, with the game's own
	Ply int      // of the main line, at which to open it
}

// Opponent is who a new game is against.
type Opponent uint8

// The opponents.
const (
	Computer    Opponent = iota
	Friend               // on this device
	AskOpponent          // the page offers the choice
)

// HelpTopic is a part of the help that a page can link to.
type HelpTopic uint8

// The topics.
const (
	AllHelp HelpTopic = iota
	GomokuHelp
	LibraryHelp
	NearbyHelp
	OpeningsHelp
)
