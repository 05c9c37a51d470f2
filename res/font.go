// Package res holds what is embedded in the app: the font, the translations and the licences.
package res

import (
	_ "embed"

	"fyne.io/fyne/v2"
)

var (
	//go:embed font/ChuheKai-Regular.ttf
	regularTTF []byte
	//go:embed font/ChuheKai-Bold.ttf
	boldTTF []byte
	//go:embed font/ChuheKaiWide-Regular.ttf
	wideTTF []byte
	//go:embed font/ChuheKaiWide-Bold.ttf
	wideBoldTTF []byte

	regularFont = fyne.NewStaticResource("ChuheKai-Regular.ttf", regularTTF)
	boldFont    = fyne.NewStaticResource("ChuheKai-Bold.ttf", boldTTF)

	wideFont     = fyne.NewStaticResource("ChuheKaiWide-Regular.ttf", wideTTF)
	wideBoldFont = fyne.NewStaticResource("ChuheKaiWide-Bold.ttf", wideBoldTTF)
)

// Font returns the brush face, cut down to the characters that the app shows.
func Font() fyne.Resource { return regularFont }

// BoldFont returns the heavier weight of Font.
func BoldFont() fyne.Resource { return boldFont }

// WideFont returns the same face with all the common Chinese characters, for
// names and comments. It is slow to parse, so it is used only where Font lacks a character.
func WideFont() fyne.Resource { return wideFont }

// WideBoldFont returns the heavier weight of WideFont.
func WideBoldFont() fyne.Resource { return wideBoldFont }
