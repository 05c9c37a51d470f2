package android

import (
	"chuhe/internal/access"
	"chuhe/internal/android/api"
	"chuhe/internal/android/jni"
)

// widgetClasses are the widgets by whose names a screen reader knows the roles.
var widgetClasses = map[access.Role]string{
	access.Text:    "android.widget.TextView",
	access.Heading: "android.widget.TextView",
	access.Button:  "android.widget.Button",
	access.Switch:  "android.widget.Switch",
	access.Option:  "android.widget.RadioButton",
	access.Field:   "android.widget.EditText",
	access.List:    "android.widget.ScrollView",
}

func createNode(e *jni.Env, _ jni.Object, args []jni.Object) jni.Object {
	id := e.Call(api.UnboxInt, args[0]).Int()
	if id != api.HostID {
		return describeNode(e, int32(id))
	}
	info := e.Call(api.ViewNode, reader.view)
	e.Call(api.InitializeNode, reader.view, info)
	for _, node := range reader.screen.Nodes {
		e.Call(api.NodeAddChild, info, reader.view, int(node.ID))
	}
	return info.Object()
}

func findFocus(e *jni.Env, _ jni.Object, args []jni.Object) jni.Object {
	if e.Call(api.UnboxInt, args[0]).Int() != api.ReaderFocus {
		return 0
	}
	return describeNode(e, reader.focused)
}

// describeNode returns null for a node that has gone.
func describeNode(e *jni.Env, id int32) jni.Object {
	node, ok := reader.screen.Find(id)
	if !ok {
		return 0
	}
	info := e.Call(api.VirtualNode, reader.view, int(id))
	e.Call(api.NodeSetParent, info, reader.view)
	e.Call(api.NodeSetPackage, info, packageName)
	e.Call(api.NodeSetClass, info, widgetClasses[node.Role])
	e.Call(api.NodeSetText, info, node.Name)
	e.Call(api.NodeSetBounds, info, rect(e, node.Bounds.Add(windowOrigin(e))))
	e.Call(api.NodeSetVisible, info, true)
	e.Call(api.NodeSetEnabled, info, !node.Disabled)
	e.Call(api.NodeSetFocusable, info, node.Role != access.List)
	e.Call(api.NodeSetFocused, info, id == reader.focused)
	e.Call(api.NodeSetClickable, info, node.Pressable)
	e.Call(api.NodeSetCheckable, info, node.Role == access.Switch || node.Role == access.Option)
	e.Call(api.NodeSetChecked, info, node.Checked)
	e.Call(api.NodeSetScrollable, info, node.Role == access.List)
	if has(api.NodeSetHeading) {
		e.Call(api.NodeSetHeading, info, node.Role == access.Heading)
	}
	for _, action := range actionsOf(node) {
		e.Call(api.NodeAddAction, info, action)
	}
	return info.Object()
}

func actionsOf(node access.Node) []int {
	actions := []int{api.ActionFocus}
	if node.ID == reader.focused {
		actions[0] = api.ActionClearFocus
	}
	if node.Pressable && !node.Disabled {
		actions = append(actions, api.ActionClick)
	}
	if node.MoreAfter {
		actions = append(actions, api.ActionScrollAhead)
	}
	if node.MoreBefore {
		actions = append(actions, api.ActionScrollBack)
	}
	return actions
}
