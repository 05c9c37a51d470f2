// Package android is what Chuhe asks of Android beyond Fyne: files and sharing, Back, the window, audio focus, speech
// and the screen reader. The classes in tools/android/smali pass Android's calls on to it.
//
// Its functions may be called on any goroutine and do not wait for Android. Nothing here is needed for the app to
// start: a call that fails is logged, and costs only the thing that it was for.
package android
