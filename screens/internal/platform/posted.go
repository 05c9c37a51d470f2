//go:build android || ios

package platform

import "fyne.io/fyne/v2"

// posted brings a failure to the UI goroutine.
func posted(failed func(error)) func(error) {
	return func(err error) { fyne.Do(func() { failed(err) }) }
}
