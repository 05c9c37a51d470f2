package android

import (
	"time"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// readSettings emits the settings if they have changed. Those that cannot be read stay as they were.
func readSettings(e *jni.Env) {
	before := CurrentSettings()
	settings := before
	read := func(what string, part func(*jni.Env, *Settings)) {
		next := settings
		if logged(what, e.Try(func(e *jni.Env) { part(e, &next) })) == nil {
			settings = next
		}
	}
	read("the configuration", readConfiguration)
	read("the time zone", readZone)
	read("looking for a screen reader", func(e *jni.Env, s *Settings) {
		s.ScreenReader = e.Call(api.Exploring, service(e, api.AccessibilityService)).Bool()
	})
	read("looking for a speech engine", func(e *jni.Env, s *Settings) {
		engines := e.Call(api.QueryServices, e.Call(api.PackageManager, application), e.Call(api.NewIntent, api.SpeechService), 0)
		s.CanSpeak = !e.Call(api.ListIsEmpty, engines).Bool()
	})
	if settings != before {
		emit(settings)
	}
}

func readConfiguration(e *jni.Env, s *Settings) {
	configuration := e.Call(api.Configuration, e.Call(api.Resources, activity))
	s.Density = float32(e.Call(api.DensityDPI, configuration).Int()) / float32(api.DefaultDPI)
	s.FontScale = e.Call(api.FontScale, configuration).Float()
	s.Dark = e.Call(api.UIMode, configuration).Int()&api.NightMask == api.NightYes
	s.Locale = e.Text(e.Call(api.LocaleTag, e.Call(api.LocaleAt, e.Call(api.Locales, configuration), 0)))
}

func readZone(e *jni.Env, s *Settings) {
	zone := e.Call(api.DefaultZone)
	s.Zone = e.Text(e.Call(api.ZoneID, zone))
	s.ZoneOffset = time.Duration(e.Call(api.ZoneOffset, zone, time.Now().UnixMilli()).Int()) * time.Millisecond
}

var readerWatcher = &jni.Listener{Method: api.OnExploringChanged, Handle: void(func(e *jni.Env, _ jni.Object, _ []jni.Object) {
	if activity != 0 {
		readSettings(e)
	}
})}

func watchReader(e *jni.Env) {
	e.Call(api.WatchExploring, service(e, api.AccessibilityService), readerWatcher.Object(e))
}
