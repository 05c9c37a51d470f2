package jni

// #include "jni_android.h"
import "C"

import (
	"log"
	"sync"

	"chuhe/internal/android/api"
)

// Handler is the body of a Java method. An int or a boolean arrives boxed, and is returned so.
type Handler func(e *Env, self Object, args []Object) Object

// Overrides are the methods of the classes in tools/android/smali, by the names that those send. Set it in an init function.
var Overrides map[string]Handler

// Listener is one method of a Java interface, written in Go. Its other methods must be void, and do nothing.
type Listener struct {
	Method *api.Member
	Handle Handler

	mu     sync.Mutex
	object Object
}

var listeners struct {
	sync.Mutex
	all []*Listener // an ID is an index plus 1
}

// Object returns the listener's one Java object.
func (l *Listener) Object(e *Env) Object {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.object == 0 {
		listeners.Lock()
		listeners.all = append(listeners.all, l)
		id := len(listeners.all)
		listeners.Unlock()
		e.Keep(&l.object, e.Call(api.BridgeImplement, e.class(l.Method.Class), id).Object())
	}
	return l.object
}

//export calledFromJava
func calledFromJava(env C.ref, id C.int, self, name, args C.ref) C.ref {
	var method string
	result, err := (&Env{env: env}).Make(func(e *Env) Object {
		e.class(api.Bridge) // for the threads that cannot find it
		method = e.Text(Object(name))
		if id == 0 {
			return Overrides[method](e, Object(self), e.Items(Object(args)))
		}
		return hear(e, int(id), method, Object(self), e.Items(Object(args)))
	})
	if err != nil {
		log.Printf("android: %s: %v", method, err)
	}
	return C.ref(result)
}

// hear takes Object's methods too, since Android keeps listeners in maps and lists.
func hear(e *Env, id int, method string, self Object, args []Object) Object {
	listeners.Lock()
	listener := listeners.all[id-1]
	listeners.Unlock()
	switch method {
	case listener.Method.Name:
		return listener.Handle(e, self, args)
	case "hashCode":
		return e.Call(api.BoxInt, id).Object()
	case "equals":
		return e.Call(api.BoxBoolean, e.Same(self, args[0])).Object()
	case "toString":
		return e.String(listener.Method.String())
	}
	return 0
}
