package android

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

const (
	// What comes while so many texts wait for the engine is not said.
	maxWaitingTexts = 8
	engineTimeout   = 10 * time.Second
)

type utterance struct{ text, language string }

var (
	utterances  = make(chan utterance, maxWaitingTexts)
	startSpeech = sync.OnceFunc(func() { go speakAll() })

	engineStatus   = make(chan int, 1)
	engineListener = &jni.Listener{Method: api.OnSpeechInit, Handle: void(func(e *jni.Env, _ jni.Object, args []jni.Object) {
		select {
		case engineStatus <- e.Call(api.UnboxInt, args[0]).Int():
		default:
		}
	})}
)

// Speak says a text after what is being said, in the language of a BCP 47 tag. The first call starts the system's engine.
func Speak(text, language string) {
	startSpeech()
	select {
	case utterances <- utterance{text, language}:
	default:
	}
}

// speakAll has a goroutine of its own, because every call waits for the engine's process.
func speakAll() {
	var engine jni.Object
	for u := range utterances {
		_ = logged("speech", jni.Attached(func(e *jni.Env) {
			err := e.Try(func(e *jni.Env) {
				if engine == 0 {
					startEngine(e, &engine)
				}
				u.say(e, engine)
			})
			if err != nil && engine != 0 { // it may have died, so the next text starts another
				try(e, "speech", func(e *jni.Env) { e.Call(api.ShutDown, engine) })
				e.Keep(&engine, 0)
			}
			e.Fail(err)
		}))
	}
}

func startEngine(e *jni.Env, engine *jni.Object) {
	select {
	case <-engineStatus: // of an engine that started too late
	default:
	}
	e.Keep(engine, e.Call(api.NewSpeech, application, engineListener.Object(e)).Object())
	if e.Failed() {
		return
	}
	select {
	case status := <-engineStatus:
		if status != api.SpeechSuccess {
			e.Fail(errors.New("the engine failed to start"))
		}
	case <-time.After(engineTimeout):
		e.Fail(errors.New("the engine did not start in time"))
	}
}

func (u utterance) say(e *jni.Env, engine jni.Object) {
	if e.Call(api.SetLanguage, engine, e.Call(api.LocaleForTag, u.language)).Int() < api.LanguageKnown {
		e.Fail(fmt.Errorf("the engine has no voice for %s", u.language))
	}
	if e.Call(api.Speak, engine, u.text, api.QueueAdd, nil, nil).Int() != api.SpeechSuccess {
		e.Fail(errors.New("the engine refused a text"))
	}
}
