// Package ui is the app's look: the paper-and-ink theme, and the widgets and
// layouts that pages are made of. Unlike Fyne's own, they wrap Chinese
// properly, know their height at any width, and take a slow press as a tap.
//
// Widgets take their colours and their text size when they are made, so a page is built again when the theme changes.
package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Tint is a role in the palette.
type Tint uint8

// The palette.
const (
	Ink      Tint = iota // text
	Muted                // lesser text
	Faint                // what is disabled
	Paper                // the page
	Surface              // cards and sheets
	Rule                 // borders and dividers
	Accent               // vermilion
	OnAccent             // text on Accent
	Wash                 // a hint of Accent, behind what is chosen
	Good
	Caution
	Scrim
)

var palette = map[Tint][2]uint32{ // light and dark, as RGBA
	Ink:      {0x2B2420FF, 0xEDE3D0FF},
	Muted:    {0x584C41FF, 0xBDB19DFF},
	Faint:    {0xB9AC97FF, 0x62584CFF},
	Paper:    {0xF5EEDFFF, 0x1C1916FF},
	Surface:  {0xFDFAF1FF, 0x29241FFF},
	Rule:     {0xDED1B9FF, 0x433B32FF},
	Accent:   {0xB23529FF, 0xEC7562FF},
	OnAccent: {0xFFF8ECFF, 0x1C1210FF},
	Wash:     {0xF7E1D4FF, 0x402620FF},
	Good:     {0x3B6F45FF, 0x84B98BFF},
	Caution:  {0x8A5A08FF, 0xDDAE55FF},
	Scrim:    {0x1C140E48, 0x00000080},
}

// Color returns the tint in the present theme.
func (t Tint) Color() color.NRGBA { return t.in(IsDark()) }

func (t Tint) in(dark bool) color.NRGBA {
	c := palette[t][0]
	if dark {
		c = palette[t][1]
	}
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// IsDark reports whether the present theme is the dark one.
func IsDark() bool { return theme.Color(theme.ColorNameBackground) == Paper.in(true) }

// Theme is a fyne.Theme. With neither Light nor Dark set it follows the device.
type Theme struct {
	Light, Dark bool
	// TextScale enlarges text, up to MaxTextScale. 0 means 1.
	TextScale float32
}

// MaxTextScale is the most that the layouts are made for.
const MaxTextScale = 1.5

// TextScale returns how much the present theme enlarges text.
func TextScale() float32 { return max(theme.TextSize()/bodySize, 1) }

// Look is all that widgets take from the theme when they are made.
type Look struct {
	dark      bool
	textScale float32
}

// CurrentLook returns the present theme's.
func CurrentLook() Look { return Look{IsDark(), TextScale()} }

// Scaled enlarges a measure that holds text.
func Scaled(measure float32) float32 { return measure * TextScale() }

// halfScaled enlarges a picture, or a box with little room to grow, half as much as text.
func halfScaled(measure float32) float32 { return (measure + Scaled(measure)) / 2 }

var fyneTints = map[fyne.ThemeColorName]Tint{
	theme.ColorNameBackground:          Paper,
	theme.ColorNameButton:              Surface,
	theme.ColorNameDisabled:            Faint,
	theme.ColorNameDisabledButton:      Paper,
	theme.ColorNameError:               Accent,
	theme.ColorNameFocus:               Wash,
	theme.ColorNameForeground:          Ink,
	theme.ColorNameForegroundOnPrimary: OnAccent,
	theme.ColorNameHeaderBackground:    Paper,
	theme.ColorNameHyperlink:           Accent,
	theme.ColorNameInputBackground:     Surface,
	theme.ColorNameInputBorder:         Rule,
	theme.ColorNameMenuBackground:      Surface,
	theme.ColorNameOverlayBackground:   Surface,
	theme.ColorNamePlaceHolder:         Muted,
	theme.ColorNamePrimary:             Accent,
	theme.ColorNameScrollBar:           Faint,
	theme.ColorNameSelection:           Wash,
	theme.ColorNameSeparator:           Rule,
	theme.ColorNameSuccess:             Good,
	theme.ColorNameWarning:             Caution,
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	dark := t.Dark || !t.Light && variant == theme.VariantDark
	if tint, ok := fyneTints[name]; ok {
		return tint.in(dark)
	}
	switch {
	case name == theme.ColorNameScrollBarBackground:
		return color.Transparent
	case name == theme.ColorNameShadow:
		return color.NRGBA{R: 0x30, G: 0x20, B: 0x10, A: 0x24}
	case dark:
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	default:
		return theme.DefaultTheme().Color(name, theme.VariantLight)
	}
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return bodySize * min(max(t.TextScale, 1), MaxTextScale)
	case theme.SizeNameInputRadius:
		return cornerRadius
	case theme.SizeNameInnerPadding:
		return 12
	case theme.SizeNameScrollBar:
		return 6
	default:
		return theme.DefaultTheme().Size(name)
	}
}

// Measures that the pages share.
const (
	TouchSize    = 48 // the least height of anything that is tapped
	Margin       = 16
	Gap          = 10
	cornerRadius = 12
	readingWidth = 560 // a wider screen centres its pages
)
