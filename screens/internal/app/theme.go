package app

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/screens/internal/ui"
)

const (
	// A window whose shorter side is at least tabletSide is a tablet's, as Android has it.
	tabletSide  = 600
	tabletScale = 1.25
)

// themeOf returns the theme that the settings ask for. A text size that the player has chosen is used as it is.
func themeOf(settings prefs.Settings, systemScale float32, tablet bool) ui.Theme {
	scale := settings.TextScale
	if scale == 0 {
		scale = systemScale
		if tablet {
			scale *= tabletScale
		}
	}
	return ui.Theme{Light: settings.Theme == prefs.Light, Dark: settings.Theme == prefs.Dark, TextScale: scale}
}

func (a *App) applyTheme() {
	// Setting a theme makes Fyne parse the fonts again, even if it is the same one.
	if theme := themeOf(a.Env.Settings(), a.Env.Platform.FontScale(), a.tablet); a.device.Fyne.Settings().Theme() != theme {
		a.device.Fyne.Settings().SetTheme(theme)
	}
}

func (a *App) followTheme() {
	a.applyTheme()
	a.Env.Nav.FollowTheme()
}

// resized is called during a layout, so the page is built again only after that.
func (a *App) resized(size fyne.Size) {
	if tablet := min(size.Width, size.Height) >= tabletSide; tablet != a.tablet {
		a.tablet = tablet
		a.Env.Post(a.followTheme)
	}
}
