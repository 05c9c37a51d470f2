package record

import (
	"fmt"
	"slices"
	"strings"
)

// The limits of what is read.
const (
	MaxFileSize = 64 << 20 // a file that is loaded whole, and one game of a PGN file
	// MaxCollectionSize is for what is read in parts: a PGN file, and an archive both packed and unpacked.
	MaxCollectionSize = 1 << 30
	MaxArchiveFiles   = 200_000

	MaxPlies   = 5000    // from the start to the end of any line
	MaxNesting = 500     // variations within variations
	MaxMoves   = 500_000 // in one game, with its variations
	MaxTags    = 200     // in one game
)

// Reason names a fault in a record. Screens use it as a translation key.
type Reason string

// The faults.
const (
	NoRecord           Reason = "no_record"
	TooLarge           Reason = "too_large"
	CollectionTooLarge Reason = "collection_too_large"
	TooManyFiles       Reason = "too_many_files"
	UnsupportedFormat  Reason = "unsupported_format" // Error.Text names it
	LinkOnly           Reason = "link_only"
	HeadingOnly        Reason = "heading_only"
	StonesAdded        Reason = "stones_added"
	TooLong            Reason = "too_long"
	TooDeep            Reason = "too_deep"
	TooManyMoves       Reason = "too_many_moves"
	TooManyTags        Reason = "too_many_tags"
	BadPosition        Reason = "bad_position"
	BothInCheck        Reason = "both_in_check"
	IllegalMove        Reason = "illegal_move"
	AmbiguousMove      Reason = "ambiguous_move"
	UnreadableMove     Reason = "unreadable_move"
	MissingMove        Reason = "missing_move"
	MoveAfterResult    Reason = "move_after_result"
	UnclosedComment    Reason = "unclosed_comment"
	UnclosedVariation  Reason = "unclosed_variation"
	StrayVariation     Reason = "stray_variation"
	CutShort           Reason = "cut_short"
	Damaged            Reason = "damaged"
	BadArchive         Reason = "bad_archive"
	WholeLibrary       Reason = "whole_library"
	OtherGame          Reason = "other_game"
	NotGomoku          Reason = "not_gomoku"
	BadBoard           Reason = "bad_board"
	OffBoard           Reason = "off_board"
	RaggedGrid         Reason = "ragged_grid"
	NotSquare          Reason = "not_square"
	BadCell            Reason = "bad_cell"
	SetUpPosition      Reason = "set_up_position"
)

// Explanations gives every reason in English.
var Explanations = map[Reason]string{
	NoRecord:           "no game or position was found",
	TooLarge:           fmt.Sprintf("the file is larger than the limit of %d MB", MaxFileSize>>20),
	CollectionTooLarge: fmt.Sprintf("the file or its contents are larger than the limit of %d MB for PGN files and archives", MaxCollectionSize>>20),
	TooManyFiles:       fmt.Sprintf("the archive has more than the limit of %d files", MaxArchiveFiles),
	UnsupportedFormat:  "this format is not read; save the game as PGN or XQF, or for gomoku as SGF, in the program that made it",
	LinkOnly:           "the link holds no moves, and pages are not fetched; copy the moves from the page",
	HeadingOnly:        "the board is empty: this is a heading or a page of text, not a game",
	StonesAdded:        "stones are added or removed in the course of the game",
	TooLong:            fmt.Sprintf("a line is longer than the limit of %d plies", MaxPlies),
	TooDeep:            fmt.Sprintf("variations are nested deeper than the limit of %d levels", MaxNesting),
	TooManyMoves:       fmt.Sprintf("the game has more than the limit of %d moves", MaxMoves),
	TooManyTags:        fmt.Sprintf("the game has more than the limit of %d tags", MaxTags),
	BadPosition:        "the starting position is not valid",
	BothInCheck:        "both generals are in check, which no game can reach",
	IllegalMove:        "illegal move",
	AmbiguousMove:      "ambiguous move: more than one piece fits",
	UnreadableMove:     "not a move in any known notation",
	MissingMove:        "a move is missing before this one",
	MoveAfterResult:    "a move follows the result",
	UnclosedComment:    "a comment is never closed with }",
	UnclosedVariation:  "a variation is never closed with )",
	StrayVariation:     "a variation belongs to no move",
	CutShort:           "the file is cut short",
	Damaged:            "the game is damaged",
	BadArchive:         "it cannot be unpacked: the archive is damaged or has a password",
	WholeLibrary:       "this is an exported library, which only the app imports, as a file of its own",
	OtherGame:          "this is a record of another game than xiangqi",
	NotGomoku:          "this is a record of another game than gomoku",
	BadBoard:           "gomoku is not played on this board",
	OffBoard:           "the stone is off the board",
	RaggedGrid:         "this row of the grid is not as long as the others",
	NotSquare:          "the grid is not square",
	BadCell:            "a grid holds only 0 for empty, 1 for white and 2 for black",
	SetUpPosition:      "a .psq file cannot hold a game from a set-up position",
}

// Limit gives the number that a reason's text names, with sizes in MB, or 0.
func (r Reason) Limit() int { return limits[r] }

var limits = map[Reason]int{
	TooLarge: MaxFileSize >> 20, CollectionTooLarge: MaxCollectionSize >> 20, TooManyFiles: MaxArchiveFiles,
	TooLong: MaxPlies, TooDeep: MaxNesting, TooManyMoves: MaxMoves, TooManyTags: MaxTags,
}

// blamesFile tells the faults that belong to no one game.
func (r Reason) blamesFile() bool {
	return slices.Contains([]Reason{NoRecord, TooLarge, UnsupportedFormat, LinkOnly, WholeLibrary}, r)
}

// Error is a fault in a record. Fields that do not apply are zero.
type Error struct {
	Reason Reason
	Game   int    // from 1, in the order of the file
	Line   int    // of a text file, from 1
	Move   int    // the move's number, counted from the game's start
	Text   string // what the record has there, shortened
	// InVariation is set when the main line is not affected.
	InVariation bool
	// Cause is the rules' own error, where they have one.
	Cause error
}

func (e *Error) Error() string {
	var where []string
	for _, part := range []struct {
		name   string
		number int
	}{{"game", e.Game}, {"move", e.Move}, {"line", e.Line}} {
		if part.number > 0 {
			where = append(where, fmt.Sprint(part.name, " ", part.number))
		}
	}
	if e.InVariation {
		where = append(where, "in a variation")
	}
	var parts []string
	if len(where) > 0 {
		parts = append(parts, strings.Join(where, ", "))
	}
	if e.Text != "" {
		parts = append(parts, fmt.Sprintf("%q", e.Text))
	}
	if e.Reason != IllegalMove || e.Cause == nil { // the rules' own error says as much
		parts = append(parts, Explanations[e.Reason])
	}
	if e.Cause != nil {
		parts = append(parts, e.Cause.Error())
	}
	return strings.Join(parts, ": ")
}

func (e *Error) Unwrap() error { return e.Cause }

// Excerpt shortens a text to what fits in a message.
func Excerpt(text string) string {
	const limit = 100
	count := 0
	for i := range text {
		count++
		if count > limit {
			return text[:i] + "…"
		}
	}
	return strings.Clone(text)
}
