// Package rival is the pictures of the computer's levels, and of the seals that a player earns.
package rival

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/res"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
	"chuhe/screens/internal/portrait"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// Picture is a level's portrait, with a seal on it if the player has beaten it. A level with no figure gets its number.
func Picture(env *shell.Env, kind game.Kind, level int, side float32) fyne.CanvasObject {
	return ui.Sized(side, side, Medallion(env, kind, level))
}

// Medallion is Picture at whatever width it is given.
func Medallion(env *shell.Env, kind game.Kind, level int) fyne.CanvasObject {
	var face, seal fyne.CanvasObject
	if figure, ok := ladder.FigureAt(kind, level); ok {
		face = portrait.New(figure.Key)
	} else {
		disc := &canvas.Circle{FillColor: ui.Surface.Color(), StrokeColor: ui.Caution.Color(), StrokeWidth: 2}
		face = ui.Stack(disc, ui.NewLabel(strconv.Itoa(ladder.Rung(kind, level)), ui.Heading).Centered())
	}
	if env.Profile.Results.Get().Beaten(kind, level) {
		seal = ui.Described(env.Text("ladder.beaten"), WinSeal(env))
	}
	return ui.Arranged(func(side float32, place ui.Placer) float32 {
		stamp := 8 + 0.26*side
		place(face, 0, 0, side, side)
		place(seal, side-stamp, side-stamp, stamp, stamp)
		return side
	}, face, seal)
}

// Grade is how far a seal has been earned.
type Grade uint8

// The grades.
const (
	Unearned Grade = iota
	Outlined
	Solid
)

// WinSeal is the mark of a beaten level. Like MateSeal, it fills the square that it is given.
func WinSeal(env *shell.Env) fyne.CanvasObject { return chop(env.Text("game.seal_win"), Solid) }

// MateSeal bears the Chinese name of a mate.
func MateSeal(env *shell.Env, pattern mate.Pattern, grade Grade) fyne.CanvasObject {
	language := res.Traditional
	if env.Words.ReadsChinese() {
		language = env.Words.Language()
	}
	name, _ := language.Text("mate." + string(pattern))
	return chop(name, grade)
}

func chop(text string, grade Grade) fyne.CanvasObject {
	seal := art.Chop{Text: text, Ink: ui.Accent.Color(), Ground: ui.Surface.Color(), Relief: grade != Solid}
	if grade == Unearned {
		seal.Ink = ui.Faint.Color()
	}
	return board.NewRaster(func() art.Sprite { return seal })
}
