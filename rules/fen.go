package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// fenLetters is indexed by Piece.
const fenLetters = " KABNRCP kabnrcp"

var otherLetters = strings.NewReplacer("E", "B", "e", "b", "H", "N", "h", "n")

// ParseFEN reads a position, and fails with a *SetupError. It also accepts E
// for the elephant, H for the horse and r for Red. Everything after the board
// may be left out, and then it is Red's first move.
func ParseFEN(fen string) (Position, error) {
	fields := strings.Fields(fen)
	if len(fields) == 0 {
		return Position{}, &SetupError{Reason: WrongRankCount}
	}
	var s Setup
	if err := s.readBoard(fields[0]); err != nil {
		return Position{}, err
	}
	if len(fields) > 1 {
		switch strings.ToLower(fields[1]) {
		case "w", "r":
		case "b":
			s.Turn = Black
		default:
			return Position{}, &SetupError{Reason: UnknownTurn}
		}
		if err := s.readCounters(fields[2:]); err != nil {
			return Position{}, err
		}
	}
	return s.Position()
}

func (s *Setup) readBoard(text string) error {
	rows := strings.SplitN(strings.TrimSuffix(text, "/"), "/", NumRanks+1)
	if len(rows) != NumRanks {
		return &SetupError{Reason: WrongRankCount}
	}
	for i, row := range rows {
		if err := s.readRank(otherLetters.Replace(row), NumRanks-1-i); err != nil {
			return err
		}
	}
	return nil
}

func (s *Setup) readRank(row string, rank int) error {
	file := 0
	for _, letter := range row {
		piece := strings.IndexRune(fenLetters, letter)
		switch {
		case file >= NumFiles:
			return &SetupError{Reason: WrongFileCount, Point: NewPoint(0, rank)}
		case letter >= '1' && letter <= '9':
			file += int(letter - '0')
		case piece < 0:
			return &SetupError{Reason: UnknownPiece, Point: NewPoint(file, rank)}
		default:
			s.Board[NewPoint(file, rank)] = Piece(piece)
			file++
		}
	}
	if file != NumFiles {
		return &SetupError{Reason: WrongFileCount, Point: NewPoint(0, rank)}
	}
	return nil
}

// readCounters skips the dashes that FEN keeps from chess.
func (s *Setup) readCounters(fields []string) error {
	counters := []*int{&s.QuietPlies, &s.MoveNumber}
	for _, field := range fields {
		if strings.Trim(field, "-") == "" {
			continue
		}
		n, err := strconv.Atoi(field)
		if err != nil || len(counters) == 0 {
			return &SetupError{Reason: BadCounter}
		}
		*counters[0], counters = n, counters[1:]
	}
	return nil
}

// FEN returns the position in full, with w for Red.
func (p Position) FEN() string {
	var text []byte
	for rank := NumRanks - 1; rank >= 0; rank-- {
		for file := range NumFiles {
			switch piece := p.board[NewPoint(file, rank)]; {
			case piece != NoPiece:
				text = append(text, fenLetters[piece])
			case file > 0 && p.board[NewPoint(file-1, rank)] == NoPiece:
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	return fmt.Sprintf("%s %c - - %d %d", text[:len(text)-1], "wb"[p.turn], p.quietPlies, p.moveNumber)
}
