package rules

import (
	"errors"
	"testing"
)

func TestFENAsOtherProgramsWriteIt(t *testing.T) {
	const board = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
	for _, fen := range []string{
		board, board + " w", board + " r - - 0 1", " " + board + "\tW  - - 0 0\r\n", board + "/ w - 0 1", board + " w 0 1",
		"rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w",
	} {
		if got := positionOf(t, fen).FEN(); got != board+" w - - 0 1" {
			t.Errorf("%q reads as %q", fen, got)
		}
	}
	if got := gameOf(t, board+" b - - 7 30", "h7e7").Position().FEN(); got[len(got)-10:] != "w - - 8 31" {
		t.Errorf("the counters are wrong in %q", got)
	}
}

func TestImpossiblePositionsHaveReasons(t *testing.T) {
	for _, c := range []struct{ fen, reason, message string }{
		{"", "wrong_rank_count", "a FEN has ten ranks, divided by /"},
		{"4k4/9/9/9/9/9/9/9/9/9/3K5 w", "wrong_rank_count", "a FEN has ten ranks, divided by /"},
		{"4k4/9/9/9/9/9/9/8/9/3K5 w", "wrong_file_count", "rank 2 does not have nine points"},
		{"4k4p/9/9/9/9/9/9/9/9/3K5 w", "wrong_file_count", "rank 9 does not have nine points"},
		{"4k4/9/9/9/9/9/9/9/1車7/3K5 w", "unknown_piece", "unknown piece on b1"},
		{"4k4/9/9/9/9/9/9/9/9/3K5 x", "unknown_turn", "the side to move must be w, r or b"},
		{"4k4/9/9/9/9/9/9/9/9/3K5 w - - -1 1", "bad_counter", "the move counters must be at most two numbers from 0 to 65535"},
		{"4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 1 2", "bad_counter", "the move counters must be at most two numbers from 0 to 65535"},
		{"9/9/9/9/9/9/9/9/9/3K5 w", "missing_general", "the black general is missing"},
		{"4k4/9/9/9/9/9/9/9/9/RRRK5 w", "too_many_pieces", "there is one red chariot too many, on c0"},
		{"4k4/9/9/9/9/9/9/c8/9/R2B1K3 r - - 0 1", "misplaced_piece", "the red elephant cannot stand on d0"},
		{"4k4/3a5/9/9/9/9/9/9/9/3K5 w", "misplaced_piece", "the black advisor cannot stand on d8"},
		{"2k6/9/9/9/9/9/9/9/9/3K5 w", "misplaced_piece", "the black general cannot stand on c9"},
		{"4k4/9/9/9/9/1P7/9/9/9/3K5 w", "misplaced_piece", "the red soldier cannot stand on b4"},
		{"4k4/9/9/p8/p8/9/9/9/9/3K5 w", "doubled_soldiers", "the black soldier on a6 shares its file with another before the river"},
		{"4k4/9/9/9/9/9/9/9/9/4K4 w", "facing_generals", "the generals face each other"},
		{"R3k4/9/9/9/9/9/9/9/9/3K5 w", "waiting_side_check", "the black general is in check, but it is the other side's turn"},
	} {
		_, err := ParseFEN(c.fen)
		if refusal, ok := errors.AsType[*SetupError](err); !ok || refusal.Reason.String() != c.reason || err.Error() != c.message {
			t.Errorf("%q: got %#v (%v), want %s", c.fen, err, err, c.reason)
		}
	}
}

func TestSetupRefusesValuesThatAreNoPieces(t *testing.T) {
	for _, piece := range []Piece{8, 16, 21, 255} {
		s := Start().Setup()
		s.Board[40] = piece
		if _, err := s.Position(); err == nil || err.Error() != "unknown piece on e4" {
			t.Errorf("piece %d: %v", piece, err)
		}
	}
}

func FuzzParseFEN(f *testing.F) {
	f.Add(Start().FEN())
	f.Add("3k5/2R6/9/9/9/9/9/9/9/4K4 b")
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := ParseFEN(fen)
		if err != nil {
			return
		}
		if positionOf(t, p.FEN()) != p {
			t.Errorf("%q does not read back", p.FEN())
		}
		for _, m := range p.LegalMoves() {
			if next, err := p.Play(m); err != nil || positionOf(t, next.FEN()) != next {
				t.Errorf("%v leads to a bad position: %v", m, err)
			}
		}
	})
}
