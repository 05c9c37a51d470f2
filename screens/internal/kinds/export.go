package kinds

import (
	"bytes"
	"image"
	"image/png"

	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// Export is one form in which a record leaves the app.
type Export struct {
	Icon                     ui.Icon
	Title, Detail, Extension string
	IsText                   bool // it can go to the clipboard
	OfPosition               bool // rather than of the whole record
	// Data may be called on any goroutine.
	Data func() ([]byte, error)
}

// TextExport is an export of a whole record as text.
func TextExport(icon ui.Icon, title, detail, extension string, write func() (string, error)) Export {
	return Export{Icon: icon, Title: title, Detail: detail, Extension: extension, IsText: true, Data: func() ([]byte, error) {
		text, err := write()
		return []byte(text), err
	}}
}

// PictureExport is an export of a position as a PNG file.
func PictureExport(w *words.Words, draw func(width int) image.Image) Export {
	const width = 1080
	return Export{
		Icon: ui.IconPicture, Title: w.Text("export.picture"), Detail: w.Text("export.picture_detail"), Extension: ".png", OfPosition: true,
		Data: func() ([]byte, error) {
			var file bytes.Buffer
			err := png.Encode(&file, draw(width))
			return file.Bytes(), err
		},
	}
}
