package android

import (
	"image"
	"slices"

	"chuhe/internal/access"
	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// reader is what the screen reader sees: one view over the window, whose virtual children are the nodes.
var reader struct {
	view             jni.Object
	screen           access.Screen
	act              func(id int32, action access.Action)
	focused, hovered int32 // 0 for none
}

func addReaderView(e *jni.Env) {
	e.Keep(&reader.view, e.Call(api.NewReaderView, activity).Object())
	reader.focused, reader.hovered = 0, 0
	e.Call(api.AddContentView, activity, reader.view, e.Call(api.NewLayoutParams, api.MatchParent, api.MatchParent))
}

// SetAccessible tells the screen reader what is showing. act is called on Android's UI thread, and must not wait.
func SetAccessible(screen access.Screen, act func(id int32, action access.Action)) {
	onUI("the screen reader", func(e *jni.Env) {
		if _, stays := screen.Find(reader.focused); !stays {
			moveFocus(e, 0)
		}
		retitled := screen.Title != reader.screen.Title
		reader.screen, reader.act = screen, act
		send(e, api.EventContentChanged, api.HostID, func(event jni.Value) { e.Call(api.EventSetChanges, event, api.SubtreeChanged) })
		if retitled {
			send(e, api.EventWindowChanged, api.HostID, func(event jni.Value) { addText(e, event, screen.Title) })
		}
	})
}

// Announce has the screen reader, if one is on, say a text.
func Announce(text string) {
	onUI("an announcement", func(e *jni.Env) {
		if reader.view != 0 {
			e.Call(api.Announce, reader.view, text)
		}
	})
}

// send does nothing unless a service is listening, since Android would throw.
func send(e *jni.Env, kind, source int, fill func(event jni.Value)) {
	if reader.view == 0 || !e.Call(api.AccessEnabled, service(e, api.AccessibilityService)).Bool() {
		return
	}
	event := e.Call(api.NewEvent, kind)
	e.Call(api.EventSetPackage, event, packageName)
	e.Call(api.EventSetSource, event, reader.view, source)
	fill(event)
	e.Call(api.SendEvent, e.Call(api.ViewParent, reader.view), reader.view, event)
}

func addText(e *jni.Env, event jni.Value, text string) {
	e.Call(api.ListAdd, e.Call(api.EventText, event), text)
}

// sendAbout sends an event about a node, if there is one with the ID.
func sendAbout(e *jni.Env, kind int, id int32) {
	if node, ok := reader.screen.Find(id); ok {
		send(e, kind, int(id), func(event jni.Value) {
			e.Call(api.EventSetClass, event, widgetClasses[node.Role])
			e.Call(api.EventSetEnabled, event, !node.Disabled)
			addText(e, event, node.Name)
		})
	}
}

func moveFocus(e *jni.Env, id int32) {
	before := reader.focused
	reader.focused = id
	sendAbout(e, api.EventFocusCleared, before)
	sendAbout(e, api.EventFocused, id)
}

func performAction(e *jni.Env, _ jni.Object, args []jni.Object) jni.Object {
	id, action := e.Call(api.UnboxInt, args[0]).Int(), e.Call(api.UnboxInt, args[1]).Int()
	if id == api.HostID {
		return e.Call(api.BoxBoolean, e.Call(api.PerformViewAction, reader.view, action, args[2]).Bool()).Object()
	}
	node, ok := reader.screen.Find(int32(id))
	return e.Call(api.BoxBoolean, ok && perform(e, node, action)).Object()
}

func perform(e *jni.Env, node access.Node, action int) bool {
	if action != api.ActionShowOnScreen && !slices.Contains(actionsOf(node), action) {
		return false
	}
	switch action {
	case api.ActionFocus:
		moveFocus(e, node.ID)
		if node.ID != reader.hovered { // a page must not move under the finger that explores it
			reader.act(node.ID, access.Reveal)
		}
	case api.ActionClearFocus:
		moveFocus(e, 0)
	case api.ActionShowOnScreen:
		reader.act(node.ID, access.Reveal)
	case api.ActionClick:
		sendAbout(e, api.EventClicked, node.ID)
		reader.act(node.ID, access.Press)
	case api.ActionScrollAhead:
		reader.act(node.ID, access.ScrollForward)
	case api.ActionScrollBack:
		reader.act(node.ID, access.ScrollBack)
	}
	return true
}

// explore follows the finger with which the player feels for controls.
func explore(e *jni.Env, _ jni.Object, args []jni.Object) jni.Object {
	if !CurrentSettings().ScreenReader { // a mouse
		return 0
	}
	motion, before := args[0], reader.hovered
	finger := image.Pt(int(e.Call(api.MotionX, motion).Float()), int(e.Call(api.MotionY, motion).Float()))
	node, _ := reader.screen.At(finger.Sub(windowOrigin(e)))
	reader.hovered = node.ID
	if e.Call(api.MotionAction, motion).Int() == api.HoverExit {
		reader.hovered = 0
	}
	if reader.hovered != before {
		sendAbout(e, api.EventHoverEnter, reader.hovered)
		sendAbout(e, api.EventHoverExit, before)
	}
	return e.Call(api.BoxBoolean, reader.hovered != 0 || before != 0).Object()
}

// windowOrigin is not the screen's corner when two apps share the screen.
func windowOrigin(e *jni.Env) image.Point { return image.Pt(e.Pair(api.LocationOnScreen, decor(e))) }
