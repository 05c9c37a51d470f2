package android

import (
	"io"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// Fyne's own picker has the request codes 1 and 2.
const (
	openRequest = 100 + iota
	createRequest
)

// pickers holds what to do with the address that each picker returns, on a goroutine of its own.
var pickers = map[int]func(uri string){}

// PickFile lets the player choose a file to read. chosen is called on any goroutine, and not at all if the player cancels.
func PickFile(chosen func(Received)) {
	job{
		what: "the file picker",
		work: func(e *jni.Env) {
			pick(e, e.Call(api.NewIntent, api.ActionOpenDocument), openRequest, func(uri string) { chosen(readDocument(uri)) })
		},
		failed: func(err error) { chosen(Received{Err: err}) },
	}.post()
}

// CreateFile is PickFile for a file to write.
func CreateFile(name string, chosen func(io.WriteCloser, error)) {
	job{
		what: "the file picker",
		work: func(e *jni.Env) {
			intent := e.Call(api.PutText, e.Call(api.NewIntent, api.ActionCreateDocument), api.ExtraTitle, name)
			pick(e, intent, createRequest, func(uri string) { chosen(writeDocument(uri)) })
		},
		failed: func(err error) { chosen(nil, err) },
	}.post()
}

// pick names no type, since Android has none for most records, and would add the extension of any other to the name.
func pick(e *jni.Env, intent jni.Value, request int, picked func(uri string)) {
	pickers[request] = picked
	e.Call(api.SetType, intent, "*/*")
	e.Call(api.AddCategory, intent, api.CategoryOpenable)
	e.Call(api.StartForResult, activity, intent, request)
}

func onPicked(e *jni.Env, _ jni.Object, args []jni.Object) {
	request, result, intent := e.Call(api.UnboxInt, args[0]).Int(), e.Call(api.UnboxInt, args[1]).Int(), args[2]
	picked := pickers[request]
	delete(pickers, request)
	if picked == nil && request == openRequest { // the process was ended behind the picker
		picked = receiveDocument
	}
	if picked != nil && result == api.ResultOK && intent != 0 {
		go picked(e.Text(e.Call(api.IntentData, intent)))
	}
}

func receiveDocument(uri string) { emit(readDocument(uri)) }

// receive takes what another app has opened or shared with this one.
func receive(e *jni.Env, intent jni.Object) {
	if e.Call(api.IntentFlags, intent).Int()&api.FromHistory != 0 { // the list of recent apps repeats an old intent
		return
	}
	var uri, text string
	switch e.Text(e.Call(api.IntentAction, intent)) {
	case api.ActionView:
		uri = e.Text(e.Call(api.IntentData, intent))
	case api.ActionSend:
		uri = e.Text(e.Call(api.ParcelableExtra, intent, api.ExtraStream))
		text = e.Text(e.Call(api.TextExtra, intent, api.ExtraText))
	}
	if uri != "" {
		go receiveDocument(uri)
	} else if text != "" {
		emit(Received{Text: text})
	}
}
