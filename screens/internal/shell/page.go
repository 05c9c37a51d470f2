package shell

import (
	"fyne.io/fyne/v2"

	"chuhe/sound"
)

// Page is one screen. It is built each time it comes to the top, and again
// when the language or theme changes, so it keeps its state outside its widgets.
type Page interface {
	Build() fyne.CanvasObject
}

// Stateless returns a page that has no state of its own.
func Stateless(build func() fyne.CanvasObject) Page { return &statelessPage{build} }

type statelessPage struct{ build func() fyne.CanvasObject }

func (p *statelessPage) Build() fyne.CanvasObject { return p.build() }

// A Page may also be any of these.
type (
	// Enterer is told when it becomes active: on top, with the app in the foreground.
	Enterer interface{ Enter() }
	// Leaver is told when it stops being active.
	Leaver interface{ Leave() }
	// Closer is told when it is gone for good.
	Closer interface{ Close() }
	// BackHandler is asked first about Back, and reports whether it has dealt with it.
	BackHandler interface{ HandleBack() bool }
	// CloseConfirmer is asked before OpenFromHome closes it. It reports whether it has put
	// a question to the player, and in that case calls proceed if they agree.
	CloseConfirmer interface {
		ConfirmClose(proceed func()) (asked bool)
	}
	// ForegroundFollower is told when the app leaves the foreground or returns, even if it is not on top.
	ForegroundFollower interface{ SetForeground(foreground bool) }
	// Urgent may hold a game that cannot be paused. While it does, nothing opens over it unasked.
	Urgent interface {
		IsUrgent() bool
		// Mention says something without getting in the game's way.
		Mention(text string)
	}
	// MusicChooser has other music than the menus.
	MusicChooser interface{ Music() sound.Music }
)
