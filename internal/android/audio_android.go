package android

import (
	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// hasAudioFocus stays true while the focus is only lent, as to a call.
var hasAudioFocus bool

var focusListener = &jni.Listener{Method: api.OnAudioFocusChange, Handle: void(func(e *jni.Env, _ jni.Object, args []jni.Object) {
	switch e.Call(api.UnboxInt, args[0]).Int() {
	case api.FocusGain:
		emit(MusicYields(false))
	case api.FocusLossTransient:
		emit(MusicYields(true))
	case api.FocusLoss:
		hasAudioFocus = false
		emit(MusicYields(true))
	}
})}

// requestAudio takes the focus only if nothing else is sounding, since taking it would stop the player's own music.
func requestAudio(e *jni.Env) {
	if hasAudioFocus {
		return
	}
	audio := service(e, api.AudioService)
	quiet := e.Call(api.AudioMode, audio).Int() == api.ModeNormal && !e.Call(api.IsMusicActive, audio).Bool()
	hasAudioFocus = quiet &&
		e.Call(api.RequestAudioFocus, audio, focusListener.Object(e), api.StreamMusic, api.FocusGain).Int() == api.FocusGranted
	emit(MusicYields(!quiet && !e.Failed())) // a refusal of the focus alone must not cost the music
}

// abandonAudio is for onStop. After a mere pause the app's own music could still be sounding, and be taken for another's.
func abandonAudio(e *jni.Env) {
	if hasAudioFocus {
		hasAudioFocus = false
		e.Call(api.AbandonAudioFocus, service(e, api.AudioService), focusListener.Object(e))
	}
}
