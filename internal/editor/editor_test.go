package editor_test

import (
	"testing"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/editor"
	"chuhe/rules"
)

var (
	chariot = rules.NewPiece(rules.Red, rules.Chariot)
	a0, a5  = rules.NewPoint(0, 0), rules.NewPoint(0, 5)
)

func bare() *editor.Editor {
	e := editor.New(rules.Start())
	e.ClearOrReset()
	return e
}

func wantBoard(t *testing.T, e *editor.Editor, pieces string) {
	t.Helper()
	if e.Setup().Board != coachtest.Position(t, pieces).Setup().Board {
		t.Errorf("the board is %v, want %s", e.Setup().Board, pieces)
	}
}

func TestATapPutsThePieceInHandDownOrTakesItsLikeAway(t *testing.T) {
	e := bare()
	e.Take(chariot)
	e.Touch(a0, a0)
	e.Touch(a5, a5)
	wantBoard(t, e, "Ke0 kd9 Ra0 Ra5")
	e.Touch(a5, a5)
	e.Take(chariot) // back to the tray
	e.Touch(a0, a0)
	wantBoard(t, e, "Ke0 kd9 Ra0")
}

func TestADragMovesAPieceEvenWithTheEraserInHand(t *testing.T) {
	e := editor.New(coachtest.Position(t, "Ke0 kd9 Ra0"))
	e.ToggleErasing()
	e.Touch(a0, a5)
	wantBoard(t, e, "Ke0 kd9 Ra5")
	e.Touch(a5, a5)
	wantBoard(t, e, "Ke0 kd9")
}

func TestASecondGeneralTakesThePlaceOfTheFirst(t *testing.T) {
	e, f1 := bare(), rules.NewPoint(5, 1)
	e.ToggleErasing()
	e.Take(rules.NewPiece(rules.Red, rules.General))
	e.Touch(f1, f1)
	wantBoard(t, e, "Kf1 kd9")
}

func TestClearingABareBoardSetsUpANewGame(t *testing.T) {
	e := bare()
	e.SwitchTurn()
	if e.Setup().Turn != rules.Black || e.Custom() {
		t.Errorf("got %+v", e.Setup())
	}
	e.ClearOrReset()
	if e.Setup() != rules.Start().Setup() || e.Custom() {
		t.Errorf("got %+v", e.Setup())
	}
}

func TestWorkIsUnusedUntilAPossiblePositionIsTaken(t *testing.T) {
	e := bare()
	e.Take(rules.NewPiece(rules.Red, rules.Advisor))
	e.Touch(a0, a0)
	if _, ok := e.Use(); ok || !e.Unused() || e.Fault() == nil || e.Fault().Point != a0 {
		t.Errorf("an advisor in the corner gives the fault %v, and is used: %v", e.Fault(), ok)
	}
	e.Take(chariot)
	e.Touch(a0, a0)
	if position, ok := e.Use(); !ok || e.Unused() || e.Fault() != nil || position.Setup() != e.Setup() {
		t.Errorf("got %v, with the fault %v", position, e.Fault())
	}
}
