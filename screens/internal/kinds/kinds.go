// Package kinds is all that differs between xiangqi and gomoku on the screen. A page
// that serves both asks a Kind, and never which game it is.
package kinds

import (
	"fmt"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Kind is one of the games. Its methods take only boards and variants of that game.
type Kind interface {
	ID() game.Kind
	Name() string
	Can(Ability) bool
	HelpTopic() shell.HelpTopic

	LevelName(level int) string

	// Token is a picture that stands for a side.
	Token(side game.Side, size float32) fyne.CanvasObject
	// SideTint is the colour in which a side's moves are printed.
	SideTint(side game.Side) ui.Tint
	// NewBoard returns a board that is to show games such as the one on first.
	NewBoard(first record.Board, host Host) Board

	// Spell writes a move that is legal on a board, in the player's notation.
	Spell(board record.Board, move game.Move) string
	// MoveNumber numbers the move that follows ply earlier ones, in a game that first begins.
	MoveNumber(first game.Side, ply int) int
	// Ending returns the outcome if no move can be made on a board.
	Ending(board record.Board) game.Outcome
	// Describe says what there is to say of a game in progress.
	Describe(variant game.Variant, board game.Board) Description

	// Variant returns the one that the player has chosen for new games.
	Variant() game.Variant
	// VariantText names a variant's rules and size. It is empty for xiangqi, whose records seldom name their rules.
	VariantText(variant game.Variant) string
	// VariantAt returns the variant that starts where a board stands.
	VariantAt(board record.Board) game.Variant
	// VariantChoice and SettingsSection are this game's parts of the new-game and settings pages. Either may be nil.
	VariantChoice() fyne.CanvasObject
	SettingsSection() fyne.CanvasObject
	// OpeningChoice picks the opening rule of games on this device, and is nil if there is only one.
	OpeningChoice() fyne.CanvasObject
	// Swap2Chosen reports whether the player has picked Swap2 there.
	Swap2Chosen() bool

	// Exports are the forms in which a record, or its position at a cursor, can leave the app.
	Exports(at *record.Cursor) []Export
	// Diagram is that position, for a picture.
	Diagram(at *record.Cursor, flipped bool) Diagram
}

// Ability is something that only some games offer.
type Ability uint8

// The abilities.
const (
	GradeMoves Ability = iota
	EditPosition
	Handicap
	PicturePieces
	Explore
	ChooseJudging
)

// Description is what a game's page says besides whose move it is. Its texts may be empty.
type Description struct {
	InCheck bool
	// Caption is about the game as a whole, such as its opening.
	Caption string
	// Finish names the mate that ended the game.
	Finish string
}

// Registry is every game that the app has, in the order in which it offers them.
type Registry []Kind

// Of returns a game by its name. It refuses one that the app does not have, as in a file from a later release.
func (r Registry) Of(id game.Kind) (Kind, error) {
	for _, kind := range r {
		if kind.ID() == id {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("unknown game %q", id)
}

// Name names a game. One that the app does not have goes by its ID.
func (r Registry) Name(id game.Kind) string {
	if kind, err := r.Of(id); err == nil {
		return kind.Name()
	}
	return record.Excerpt(string(id))
}

// SpellLine writes the moves that follow those in before, as far as they are legal.
func SpellLine(kind Kind, variant game.Variant, before, moves []game.Move) (texts []string) {
	board, err := record.NewBoard(variant)
	if err != nil {
		return nil
	}
	for _, move := range before {
		_ = board.Play(move) // if that is illegal, so is what follows
	}
	for _, move := range moves {
		text := kind.Spell(board, move)
		if board.Play(move) != nil {
			break
		}
		texts = append(texts, text)
	}
	return texts
}
