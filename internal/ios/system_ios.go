package ios

/*
#include <stdlib.h>
#include "bridge_ios.h"
*/
import "C"

import (
	"log"
	"strings"
	"time"
	"unsafe"
)

// cString must be freed. It is valid UTF-8, without which Foundation makes nil of it and then throws.
func cString(text string) *C.char { return C.CString(strings.ToValidUTF8(text, "\uFFFD")) }

var onTouchCancelled, onSettingsChanged func()

// Listen sets, once, what to call when iOS takes a touch away, and when its text size or time zone changes.
func Listen(touchCancelled, settingsChanged func()) {
	onTouchCancelled, onSettingsChanged = touchCancelled, settingsChanged
	C.chuheListen()
}

//export chuheTouchCancelled
func chuheTouchCancelled() { go onTouchCancelled() }

//export chuheSettingsChanged
func chuheSettingsChanged() { go onSettingsChanged() }

// MixAudio lets the player's own music go on under the app's sounds. It must come before the first of those.
func MixAudio() {
	if !C.chuheMixAudio() {
		log.Print("ios: the audio category was refused")
	}
}

// FontScale is how much larger than usual the system's text is.
func FontScale() float32 { return float32(C.chuheFontScale()) }

// Zone is the system's present offset. Go itself takes an iPhone to be in UTC.
func Zone() *time.Location { return time.FixedZone("", int(C.chuheZoneOffset())) }

// iOS names its voices by region, and not by script.
var voices = map[string]string{"en": "en-GB", "zh-Hans": "zh-CN", "zh-Hant": "zh-TW"}

// Speak says a text after what is being said, in the language of a BCP 47 tag.
func Speak(text, languageTag string) {
	if voice, known := voices[languageTag]; known {
		languageTag = voice
	}
	words, language := cString(text), cString(languageTag)
	defer C.free(unsafe.Pointer(words))
	defer C.free(unsafe.Pointer(language))
	C.chuheSpeak(words, language)
}

// Tap is a haptic, with an intensity from 0 to 1.
func Tap(intensity float64) { C.chuheTap(C.double(intensity)) }
