package android

import (
	"path/filepath"
	"sync"

	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
	"chuhe/internal/android/lend"
)

// authority is the provider's in the manifest.
const authority = packageName + ".shared"

// lending keeps two files that are shared at once from mixing.
var lending sync.Mutex

// ShareText shows the system's sheet, or calls failed on any goroutine.
func ShareText(text string, failed func(error)) {
	showSheet("text/plain", failed, func(e *jni.Env, intent jni.Value) { e.Call(api.PutText, intent, api.ExtraText, text) })
}

// ShareFile is ShareText for a file. The app that the player chooses may read it until the next is shared.
func ShareFile(name, mediaType string, content []byte, failed func(error)) {
	go func() {
		lending.Lock()
		defer lending.Unlock()
		var file lend.File
		err := jni.Attached(func(e *jni.Env) {
			folder := sharedFolder(e, application)
			if !e.Failed() {
				var err error
				file, err = folder.Lend(authority, name, mediaType, content)
				e.Fail(err)
			}
		})
		if logged("sharing", err) != nil {
			failed(err)
			return
		}
		showSheet(mediaType, failed, func(e *jni.Env, intent jni.Value) {
			uri := e.Call(api.ParseURI, file.URI)
			e.Call(api.PutParcelable, intent, api.ExtraStream, uri)
			e.Call(api.SetClipData, intent, e.Call(api.ClipOfURI, name, uri)) // lets the sheet itself show a preview
			e.Call(api.AddFlags, intent, api.GrantRead)
		})
	}()
}

func showSheet(mediaType string, failed func(error), fill func(e *jni.Env, intent jni.Value)) {
	job{what: "sharing", failed: failed, work: func(e *jni.Env) {
		intent := e.Call(api.SetType, e.Call(api.NewIntent, api.ActionSend), mediaType)
		fill(e, intent)
		e.Call(api.StartActivity, activity, e.Call(api.CreateChooser, intent, nil))
	}}.post()
}

func sharedFolder(e *jni.Env, context jni.Object) lend.Folder {
	return lend.Folder(filepath.Join(e.Text(e.Call(api.FilePath, e.Call(api.CacheDir, context))), "shared"))
}

// findShared and the provider's methods run on any thread, perhaps in a process that has no activity and has not run main.
func findShared(e *jni.Env, provider, uri jni.Object) (file lend.File, path string, ok bool) {
	folder := sharedFolder(e, e.Call(api.ProviderContext, provider).Object())
	file, ok = folder.Find(e.Text(uri))
	return file, folder.Path(), ok
}

func sharedType(e *jni.Env, provider jni.Object, args []jni.Object) jni.Object {
	if file, _, ok := findShared(e, provider, args[0]); ok {
		return e.String(file.MediaType)
	}
	return 0
}

func sharedPath(e *jni.Env, provider jni.Object, args []jni.Object) jni.Object {
	if _, path, ok := findShared(e, provider, args[0]); ok {
		return e.String(path)
	}
	return 0
}

// describeShared gives the columns that were asked for, in their order, with null in those that it does not know.
func describeShared(e *jni.Env, provider jni.Object, args []jni.Object) jni.Object {
	file, _, ok := findShared(e, provider, args[0])
	if !ok {
		return 0
	}
	columns := args[1]
	if columns == 0 {
		columns = e.Array(api.String, e.String(api.NameColumn), e.String(api.SizeColumn))
	}
	known := map[string]jni.Object{api.NameColumn: e.String(file.Name), api.SizeColumn: e.Call(api.BoxLong, file.Size).Object()}
	var row []jni.Object
	for _, column := range e.Items(columns) {
		row = append(row, known[e.Text(column)])
	}
	cursor := e.Call(api.NewCursor, columns)
	e.Call(api.AddRow, cursor, e.Array(api.Object, row...))
	return cursor.Object()
}
