package xiangqiview

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/mate"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// ending is what a mate leaves on the board.
type ending struct {
	words       art.Inscription
	under, over []board.Item // the lines and the pieces that they start from, and the points that they bar
	stamp       board.Item
}

// SetEnding marks a position in which the side to move has lost: it draws the lines that
// hold the general, and stamps the board with some words. That lasts until the position changes.
func (v *View) SetEnding(words art.Inscription) {
	s := &v.state
	words.Turned = s.facesAway(s.position.Turn().Other())
	if s.ending != nil && s.ending.words == words {
		return
	}
	s.ending = &ending{words: words}
	checks, bars := mate.Lines(s.position)
	for _, line := range slices.Concat(bars, checks) {
		from, to := line.From(), line.To()
		ray := art.Ray{Files: to.File() - from.File(), Ranks: to.Rank() - from.Rank(), Bold: slices.Contains(checks, line)}
		s.ending.under = append(s.ending.under, on(from, ray))
		if holder := on(from, art.Holder); !slices.Contains(s.ending.under, holder) {
			s.ending.under = append(s.ending.under, holder)
		}
		if s.pieces[to] == rules.NoPiece {
			s.ending.over = append(s.ending.over, on(to, art.Barred))
		}
	}
	scene := board.Scene{Under: s.marksUnder(), Pieces: s.pieceItems()}
	s.ending.stamp = board.Vacancy(s.style.surface(), scene, art.Stamp{Inscription: words, Size: 0.95})
	v.redraw()
}

// Act is what there is to show of a move that has just been played.
type Act struct {
	// Taken is the piece that it captured, or NoPiece. That flies to Tray, or off the board if Tray is nil.
	Taken rules.Piece
	Tray  *Captures
	// Check is written across the board if the move gives check.
	Check art.Inscription
}

// Perform shows the last move's capture, and its check or mate. Call it after SetPosition, SetEnding and the tray's Set.
func (v *View) Perform(act Act) {
	s := &v.state
	var cues []board.Cue
	if s.ending != nil {
		cues = append(cues, s.ending.cues()...)
	} else if s.position.InCheck() {
		act.Check.Turned = s.facesAway(s.position.Turn())
		swash := art.Swash{Inscription: act.Check, Pale: s.style.Material.Dark()}
		cues = append(cues, board.Brush(on(rules.NewPoint(4, 4), art.Shifted{Sprite: swash, Up: 0.5})))
	}
	if act.Taken != rules.NoPiece {
		victim := on(s.last.To(), s.sprite(act.Taken, art.Resting))
		cues = append(cues, board.Burst(on(s.last.To(), art.Splash), board.Landing), v.board.Fly(victim, toBoard(s.last.From()), v.target(act)))
	}
	v.board.Perform(cues...)
}

// Remaining returns how long it will be until all that is being performed is over.
func (v *View) Remaining() time.Duration { return v.board.Remaining() }

func (e *ending) cues() (cues []board.Cue) {
	const allLines = 120 * time.Millisecond // from the start of the first to that of the last
	for i, item := range e.under {
		start := board.Landing + allLines*time.Duration(len(e.under)-1-i)/time.Duration(len(e.under))
		if item.Sprite == art.Sprite(art.Holder) {
			cues = append(cues, board.Appear(item, start).Under())
		} else {
			cues = append(cues, board.Draw(item, start).Under())
		}
	}
	for _, item := range e.over {
		cues = append(cues, board.Appear(item, board.Landing+2*allLines))
	}
	return append(cues, board.Stamp(e.stamp))
}

func (v *View) target(act Act) board.Target {
	if act.Tray == nil || !act.Tray.Visible() {
		edge := fyne.NewPos(v.PositionOf(v.state.last.To()).X, v.Size().Height)
		if v.state.isFar(act.Taken.Color().Other()) {
			edge.Y = 0
		}
		return board.Target{Centre: edge}
	}
	target, driver := act.Tray.expect(act.Taken), fyne.CurrentApp().Driver()
	target.Centre = target.Centre.Add(driver.AbsolutePositionForObject(act.Tray)).Subtract(driver.AbsolutePositionForObject(v))
	return target
}
