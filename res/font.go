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

	regularFont = fyne.NewStaticResource("ChuheKai-Regular.ttf", regularTTF)
	boldFont    = fyne.NewStaticResource("ChuheKai-Bold.ttf", boldTTF)
)

// Font returns the brush face, cut down to the characters that the app shows.
func Font() fyne.Resource { return regularFont }

// BoldFont returns the heavier weight of Font.
func BoldFont() fyne.Resource { return boldFont }
