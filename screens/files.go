package screens

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
)

// filePicker lets the player choose a file. Its callbacks come on any goroutine,
// and not at all if the player cancels.
type filePicker interface {
	open(window fyne.Window, chosen func(file io.ReadCloser, name string, err error))
	create(window fyne.Window, name string, chosen func(file io.WriteCloser, err error))
}

// systemPicker is the phone's own picker, which needs no storage permission, or Fyne's on a desktop.
type systemPicker struct{}

func (systemPicker) open(window fyne.Window, chosen func(io.ReadCloser, string, error)) {
	showPicker(window, dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			chosen(nil, "", err)
		} else if file != nil {
			chosen(file, file.URI().Name(), nil)
		}
	}, window))
}

func (systemPicker) create(window fyne.Window, name string, chosen func(io.WriteCloser, error)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil || file != nil {
			chosen(file, err)
		}
	}, window)
	picker.SetFileName(name)
	showPicker(window, picker)
}

func showPicker(window fyne.Window, picker *dialog.FileDialog) {
	picker.Show()
	if window.Canvas().Overlays().Top() != nil { // Fyne's own, which starts too small
		picker.Resize(window.Canvas().Size())
	}
}
