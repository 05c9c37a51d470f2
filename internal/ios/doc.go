// Package ios does on an iPhone or iPad what Fyne and oto get wrong or leave out: the file
// pickers, the share sheet, cancelled touches, the audio category, speech, haptics and the
// system's settings. It is empty on other systems.
//
// Its functions may be called on any goroutine, and call back on one of their own.
package ios
