package android

// #cgo LDFLAGS: -landroid -ldl
import "C"

import (
	"time"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// The touch itself reaches the app through Fyne's queue, and its cancellation must not overtake it.
const cancelDelay = 50 * time.Millisecond

//export touchCancelled
func touchCancelled() { time.AfterFunc(cancelDelay, func() { emit(TouchCancelled{}) }) }

var backListener = &jni.Listener{Method: api.OnBackInvoked, Handle: void(func(e *jni.Env, _ jni.Object, _ []jni.Object) {
	e.Call(api.OnBackPressed, activity)
})}

// takeBack leads the callback of Android 13 and later to where the Back key of earlier ones goes.
func takeBack(e *jni.Env) {
	if has(api.BackDispatcher) {
		e.Call(api.RegisterBack, e.Call(api.BackDispatcher, activity), api.BackPriority, backListener.Object(e))
	}
}

// beforeBack stops Fyne from spending a Back on the keyboard. If that were showing, it would have taken the Back itself.
func beforeBack(e *jni.Env, self jni.Object, _ []jni.Object) {
	e.SetBool(api.FyneKeyboardUp, self, false)
}

// Fyne types through a hidden field, and gives it an input type with no class, for which a keyboard need
// not compose Chinese. It then sets the field's text, and that is the moment to put the type right.
var textWatcher = &jni.Listener{Method: api.AfterTextChanged, Handle: void(func(e *jni.Env, _ jni.Object, _ []jni.Object) {
	field := e.Call(api.FyneTextField, activity)
	if e.Call(api.InputType, field).Int()&api.InputClassMask == 0 {
		e.Call(api.SetRawInputType, field, api.InputClassText)
		e.Call(api.RestartInput, service(e, api.InputMethodService), field)
	}
})}

func classifyTextField(e *jni.Env) {
	e.Call(api.AddTextWatcher, e.Call(api.FyneTextField, activity), textWatcher.Object(e))
}

// openClipboard is for Android 8, which can make an activity's clipboard only on the UI thread. Fyne asks for it on another.
func openClipboard(e *jni.Env) { e.Call(api.SystemService, activity, api.ClipboardService) }
