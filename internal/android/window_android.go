package android

import (
	"cmp"
	"image"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

const (
	keepingAwake   = "keeping the screen on"
	colouringBars  = "the bars' icons"
	reservingDrags = "gesture exclusion"
)

// wanted is what has been asked of the window, which a new activity's is given too.
var wanted struct {
	awake, dark bool
	drags       image.Rectangle
}

// KeepAwake stops the screen from locking, or lets it again.
func KeepAwake(awake bool) { change(keepingAwake, func() { wanted.awake = awake }, applyAwake) }

// SetDark gives the system's bars the icons that show on a dark page, or on a light one.
func SetDark(dark bool) { change(colouringBars, func() { wanted.dark = dark }, applyBars) }

// ReserveForDrags keeps the Back gesture out of an area of the window. Android grants the lowest 200 dp of it.
func ReserveForDrags(area image.Rectangle) {
	change(reservingDrags, func() { wanted.drags = area }, applyDrags)
}

func change(what string, note func(), apply func(*jni.Env)) {
	onUI(what, func(e *jni.Env) {
		note()
		if activity != 0 {
			apply(e)
		}
	})
}

func window(e *jni.Env) jni.Value { return e.Call(api.ActivityWindow, activity) }
func decor(e *jni.Env) jni.Value  { return e.Call(api.DecorView, window(e)) }

func rect(e *jni.Env, r image.Rectangle) jni.Value {
	return e.Call(api.NewRect, r.Min.X, r.Min.Y, r.Max.X, r.Max.Y)
}

func flagsIf(set bool, flags int) int {
	if set {
		return flags
	}
	return 0
}

func applyAwake(e *jni.Env) {
	e.Call(api.SetWindowFlags, window(e), flagsIf(wanted.awake, api.KeepScreenOn), api.KeepScreenOn)
}

func applyBars(e *jni.Env) {
	if has(api.InsetsController) {
		light := api.LightStatusBars | api.LightNavigationBar
		e.Call(api.SetBarsAppearance, e.Call(api.InsetsController, window(e)), flagsIf(!wanted.dark, light), light)
		return
	}
	light := api.OldLightStatusBar | api.OldLightNavigationBar
	e.Call(api.SetSystemUI, decor(e), e.Call(api.SystemUI, decor(e)).Int()&^light|flagsIf(!wanted.dark, light))
}

func applyDrags(e *jni.Env) {
	if !has(api.ExcludeGestures) || !e.Call(api.IsAttached, decor(e)).Bool() {
		return
	}
	areas := e.Call(api.NewList)
	if !wanted.drags.Empty() {
		e.Call(api.ListAdd, areas, rect(e, wanted.drags))
	}
	e.Call(api.ExcludeGestures, window(e), areas)
}

// Fyne reads the insets after a layout, and from target 30 on the keyboard causes none.
var insetsListener = &jni.Listener{Method: api.OnApplyInsets, Handle: func(e *jni.Env, _ jni.Object, args []jni.Object) jni.Object {
	view, insets := args[0], args[1]
	if activity != 0 {
		try(e, "insets", func(e *jni.Env) { e.Call(api.FyneUpdateLayout, activity) })
		try(e, reservingDrags, applyDrags) // a new window is attached by now
	}
	return cmp.Or(e.Call(api.ApplyInsets, view, insets).Object(), insets)
}}

func followInsets(e *jni.Env) { e.Call(api.SetInsetsListener, decor(e), insetsListener.Object(e)) }

// Haptic is one of the system's vibrations. They obey its setting for touch feedback, and need no permission.
type Haptic struct{ kind, beforeLevel30 int }

// The haptics.
var (
	Tick    = Haptic{api.HapticClockTick, api.HapticClockTick}
	Confirm = Haptic{api.HapticConfirm, api.HapticVirtualKey}
	Thud    = Haptic{api.HapticLongPress, api.HapticLongPress}
	Reject  = Haptic{api.HapticReject, api.HapticLongPress}
)

// Vibrate lets the player feel a haptic.
func Vibrate(haptic Haptic) {
	if level < 30 {
		haptic.kind = haptic.beforeLevel30
	}
	onUI("haptics", func(e *jni.Env) {
		if activity != 0 {
			e.Call(api.PerformHaptic, decor(e), haptic.kind)
		}
	})
}
