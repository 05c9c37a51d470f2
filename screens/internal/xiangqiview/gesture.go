package xiangqiview

import (
	"errors"

	"chuhe/rules"
)

// gesture is the touch in progress. It is zero when there is none, or when the
// position has changed under the finger, whose release then means nothing.
type gesture struct {
	pressed  optionalPoint
	carrying bool
	putsDown bool // it began on the piece that was already lifted, and has not left it
}

// Holding reports whether a finger has a piece.
func (v *View) Holding() bool { return v.gesture.carrying }

// CancelTouch puts that piece back, and makes no move.
func (v *View) CancelTouch() { v.board.CancelTouch() }

// Interactive reports whether the board takes touches.
func (v *View) Interactive() bool { return v.board.Interactive() }

func (v *View) canMove() bool { return v.state.playable && v.movable[v.state.position.Turn()] }

func (v *View) isOwn(pt rules.Point) bool {
	piece := v.state.pieces[pt]
	return piece != rules.NoPiece && piece.Color() == v.state.position.Turn()
}

func (v *View) press(pt rules.Point) {
	if v.onTouch != nil {
		v.gesture = gesture{pressed: optionalPoint{pt, true}, carrying: v.state.pieces[pt] != rules.NoPiece}
		v.board.Carry(toBoard(pt))
		return
	}
	v.dismissPreviewUnlessTo(pt)
	if !v.canMove() {
		return
	}
	if v.state.refusal != nil && v.OnRefusalCleared != nil {
		v.OnRefusalCleared()
	}
	v.state.refusal = nil
	v.gesture = gesture{pressed: optionalPoint{pt, true}, carrying: v.isOwn(pt), putsDown: v.state.selected.is(pt)}
	if !v.gesture.carrying {
		v.redraw()
		return
	}
	v.Select(pt)
	v.board.Carry(toBoard(pt))
	if !v.gesture.putsDown && v.OnSelect != nil {
		v.OnSelect(pt)
	}
}

func (v *View) dismissPreviewUnlessTo(pt rules.Point) {
	if v.state.preview == rules.NoMove || v.state.preview.To() == pt {
		return
	}
	v.state.preview = rules.NoMove
	v.redraw()
	if v.OnPreviewDismissed != nil {
		v.OnPreviewDismissed()
	}
}

func (v *View) drag(pt rules.Point) {
	if v.gesture.pressed.set && (v.gesture.carrying || v.state.selected.set) {
		v.gesture.putsDown = false
		v.state.aim = optionalPoint{pt, true}
		v.redraw()
	}
}

func (v *View) cancel() {
	v.gesture, v.state.aim = gesture{}, optionalPoint{}
	v.redraw()
}

func (v *View) release(pt rules.Point) {
	g := v.gesture
	v.cancel()
	switch from, selected := v.Selected(); {
	case !g.pressed.set:
	case v.onTouch != nil:
		v.onTouch(g.pressed.point, pt)
	case g.putsDown:
		v.Deselect()
	case selected && from != pt:
		v.attempt(rules.NewMove(from, pt))
	case !selected && v.state.pieces[g.pressed.point] != rules.NoPiece:
		theirs := g.pressed.point
		v.refuse(&rules.MoveError{
			Move: rules.NewMove(theirs, pt), Piece: v.state.pieces[theirs], Reason: rules.NotYourPiece, Points: []rules.Point{theirs},
		})
	}
}

// attempt offers a move to the owner. After a refusal the piece stays lifted, to show where it may go instead.
func (v *View) attempt(m rules.Move) {
	v.dismissPreviewUnlessTo(m.To())
	if refusal, illegal := errors.AsType[*rules.MoveError](v.state.position.Validate(m)); illegal {
		v.refuse(refusal)
		return
	}
	if refusal := v.state.barred[m]; refusal != nil {
		v.refuse(refusal)
		return
	}
	v.Deselect()
	if v.OnMove != nil {
		v.OnMove(m)
	}
	if v.state.preview == rules.NoMove {
		v.board.Linger(toBoard(m.To()))
	}
}

func (v *View) refuse(refusal *rules.MoveError) {
	v.state.refusal = refusal.Points
	if len(refusal.Points) == 0 {
		v.state.refusal = []rules.Point{refusal.Move.To()}
	}
	v.redraw()
	if v.OnRefused != nil {
		v.OnRefused(refusal)
	}
}
