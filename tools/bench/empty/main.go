// Command empty is the smallest Fyne app, and the baseline for the benchmark.
package main

import (
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.NewWithID("app.chuhe.empty").NewWindow("Empty")
	window.SetContent(widget.NewLabel("Empty"))
	window.ShowAndRun()
}
