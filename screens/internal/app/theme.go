package app

import (
	"cmp"

	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/screens/internal/platform"
	"chuhe/screens/internal/ui"
)

const (
	// A window whose shorter side is at least tabletSide is a tablet's, as Android has it.
	tabletSide  = 600
	tabletScale = 1.25
)

// themeOf returns the theme that the settings ask for. A text size that the player has chosen is used as it is.
func themeOf(settings prefs.Settings, system platform.Services, tablet bool) ui.Theme {
	scale := settings.TextScale
	if scale == 0 {
		scale = system.FontScale()
		if tablet {
			scale *= tabletScale
		}
	}
	theme := cmp.Or(settings.Theme, system.Theme())
	return ui.Theme{Light: theme == prefs.Light, Dark: theme == prefs.Dark, TextScale: scale}
}

func (a *App) applyTheme() {
	// Setting a theme makes Fyne parse the fonts again, even if it is the same one.
	if theme := themeOf(a.Env.Settings(), a.Env.Platform, a.tablet); a.device.Fyne.Settings().Theme() != theme {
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
