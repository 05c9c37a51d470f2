package rules

import (
	"errors"
	"fmt"
	"testing"
)

func TestIllegalMovesHaveReasons(t *testing.T) {
	start := Start().FEN()
	for _, c := range []struct{ fen, move, want string }{
		{start, "e4e5", "empty_point [e4]"},
		{start, "e6e5", "not_your_piece [e6]"},
		{start, "a0b0", "own_piece [b0]"},
		{start, "a0b1", "wrong_shape []"},
		{start, "d0d1", "wrong_shape []"},
		{start, "a3a5", "wrong_shape []"},
		{start, "d0c1", "leaves_palace [c1]"},
		{start, "b0d1", "leg_blocked [c0]"},
		{start, "a0a7", "path_blocked [a3 a6]"},
		{start, "b2b8", "path_blocked [b7]"},
		{start, "b2b7", "no_screen [b7]"},
		{start, "a3a2", "soldier_backward []"},
		{start, "a3b3", "soldier_sideways []"},
		{"4k4/9/9/9/9/2B6/9/9/9/3K5 w", "c4e6", "crosses_river [e6]"},
		{"4k4/9/9/9/9/2B6/1p7/9/9/3K5 w", "c4a2", "eye_blocked [b3]"},
		{"r3k4/9/9/p8/9/9/P8/9/9/C2K5 w", "a0a9", "too_many_screens [a3 a6]"},
		{"3k5/9/9/9/9/9/9/9/R8/4K4 w", "e0d0", "generals_face [d9]"},
		{"4k4/9/9/9/9/9/9/4N4/9/4K4 w", "e2c3", "generals_face [e9]"},
		{"3kr4/9/9/9/9/9/9/9/R8/4K4 w", "a1a2", "ignores_check [e9]"},
		{"3kc4/9/9/9/9/9/9/9/R8/4K4 w", "a1e1", "into_check [e9]"},
		{"3k5/9/9/9/9/9/9/5n3/5R3/4K4 w", "f1a1", "into_check [f2]"},
	} {
		p := positionOf(t, c.fen)
		next, err := p.Play(moveOf(t, c.move))
		refusal, ok := errors.AsType[*MoveError](err)
		if !ok || fmt.Sprint(refusal.Reason, refusal.Points) != c.want || next != p {
			t.Errorf("%s in %s: got %#v, want %s", c.move, c.fen, err, c.want)
		}
	}
}

func TestMoveErrorReads(t *testing.T) {
	const want = "illegal move b0d1: the red horse's leg is blocked"
	if err := Start().Validate(moveOf(t, "b0d1")); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
	for _, m := range []Move{NoMove, NewMove(0, NumPoints), 0xffff} {
		if Start().Validate(m) == nil {
			t.Errorf("move %#x is accepted", uint16(m))
		}
	}
}

func TestParseMove(t *testing.T) {
	for _, text := range []string{"h2e2", "H2-E2", " h2E2\n"} {
		if got := moveOf(t, text); got != NewMove(NewPoint(7, 2), NewPoint(4, 2)) || got.Mirror().String() != "b2e2" {
			t.Errorf("%q reads as %v", text, got)
		}
	}
	for _, text := range []string{"", "h2", "j2e2", "h2e10", "a0a0", "h2+e2", "炮二平五"} {
		if m, err := ParseMove(text); err == nil {
			t.Errorf("%q reads as %v", text, m)
		}
	}
}
