package android

import (
	"log"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// packageName is the manifest's.
const packageName = "app.chuhe.game"

// These are set once, before main starts.
var (
	level       int // the API level
	application jni.Object
)

// activity is 0 while there is none. Like all state here that has no lock, it belongs to Android's UI thread.
var activity jni.Object

func init() {
	jni.Overrides = map[string]jni.Handler{
		"beforeCreate":           void(beforeCreate),
		"onCreate":               void(onCreate),
		"onNewIntent":            void(func(e *jni.Env, _ jni.Object, args []jni.Object) { receive(e, args[0]) }),
		"onConfigurationChanged": void(onConfigurationChanged),
		"onResume":               void(onResume),
		"onPause":                void(func(*jni.Env, jni.Object, []jni.Object) { emit(Resumed(false)) }),
		"onStop":                 void(func(e *jni.Env, _ jni.Object, _ []jni.Object) { abandonAudio(e) }),
		"onDestroy":              void(onDestroy),
		"onBackPressed":          void(beforeBack),
		"onActivityResult":       void(onPicked),

		"getType": sharedType,
		"query":   describeShared,
		"pathOf":  sharedPath,

		"createAccessibilityNodeInfo": createNode,
		"findFocus":                   findFocus,
		"performAction":               performAction,
		"dispatchHoverEvent":          explore,
	}
}

// void makes the handler of a method that has no result.
func void(body func(e *jni.Env, self jni.Object, args []jni.Object)) jni.Handler {
	return func(e *jni.Env, self jni.Object, args []jni.Object) jni.Object {
		body(e, self, args)
		return 0
	}
}

// try does one thing that may fail without harm to the next.
func try(e *jni.Env, what string, work func(*jni.Env)) { _ = logged(what, e.Try(work)) }

func logged(what string, err error) error {
	if err != nil {
		log.Printf("android: %s: %v", what, err)
	}
	return err
}

// has reports whether this Android is new enough for a member.
func has(m *api.Member) bool { return level >= m.Level }

func service(e *jni.Env, name string) jni.Value { return e.Call(api.SystemService, application, name) }

// beforeCreate runs before Fyne starts main.
func beforeCreate(e *jni.Env, self jni.Object, _ []jni.Object) {
	e.Keep(&activity, self)
	if application == 0 {
		level = e.Call(api.SDK).Int()
		e.Keep(&application, e.Call(api.ApplicationContext, self).Object())
		try(e, "the UI thread's queue", openQueue)
		try(e, "watching for a screen reader", watchReader)
	}
	readSettings(e)
}

func onCreate(e *jni.Env, self jni.Object, args []jni.Object) {
	try(e, "insets", followInsets)
	try(e, "Back", takeBack)
	try(e, "the text field", classifyTextField)
	try(e, "the clipboard", openClipboard)
	try(e, "the screen reader's view", addReaderView)
	try(e, "the volume keys", func(e *jni.Env) { e.Call(api.SetVolumeStream, self, api.StreamMusic) })
	try(e, keepingAwake, applyAwake)
	try(e, colouringBars, applyBars)
	if restored := args[0] != 0; !restored { // otherwise its intent has been dealt with
		receive(e, e.Call(api.ActivityIntent, self).Object())
	}
}

func onConfigurationChanged(e *jni.Env, _ jni.Object, _ []jni.Object) {
	readSettings(e)
	try(e, colouringBars, applyBars) // Fyne has just set them by the system's theme
}

func onResume(e *jni.Env, _ jni.Object, _ []jni.Object) {
	readSettings(e)
	try(e, "audio focus", requestAudio)
	emit(Resumed(true))
}

func onDestroy(e *jni.Env, self jni.Object, _ []jni.Object) {
	if e.Same(self, activity) { // the next one may have been created already
		e.Keep(&activity, 0)
		e.Keep(&reader.view, 0)
	}
}
