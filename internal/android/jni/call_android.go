package jni

// #include "jni_android.h"
import "C"

import (
	"fmt"
	"math"
	"sync"
	"unsafe"

	"chuhe/internal/android/api"
)

// Value is the result of a call.
type Value uint64

func (v Value) Object() Object { return Object(v) }
func (v Value) Bool() bool     { return uint8(v) != 0 }
func (v Value) Int() int       { return int(int32(v)) }
func (v Value) Float() float32 { return math.Float32frombits(uint32(v)) }

// Call calls a method or a constructor, or reads a field. Unless the member is static or a constructor, its
// object comes first. An argument is a bool, an int, an int64, a string, an Object, a Value that is one, or nil.
func (e *Env) Call(m *api.Member, args ...any) Value {
	kind, id := kindOf(m), e.member(m)
	on := e.class(m.Class)
	if kind == C.JNI_METHOD || kind == C.JNI_FIELD {
		on, args = e.receiver(m, args[0]), args[1:]
	}
	if len(args) != len(m.Params) {
		e.Fail(fmt.Errorf("%v: given %d arguments", m, len(args)))
		return 0
	}
	bits := make([]C.uint64_t, len(args)+1)
	for i, arg := range args {
		value, ok := e.argument(m.Params[i], arg)
		if !ok {
			e.Fail(fmt.Errorf("%v: given a %T for %s", m, arg, m.Params[i]))
		}
		bits[i] = C.uint64_t(value)
	}
	if e.Failed() {
		return 0
	}
	result := C.jni_use(e.env, kind, C.ref(on), id, C.char(m.Result[0]), &bits[0])
	e.catch(m)
	if e.Failed() {
		return 0
	}
	return Value(result)
}

// SetBool writes a boolean field.
func (e *Env) SetBool(field *api.Member, on Object, value bool) {
	id, object := e.member(field), e.receiver(field, on)
	if !e.Failed() {
		C.jni_set_boolean(e.env, C.ref(object), id, C.int(bit(value)))
	}
}

// receiver checks an object's class, since an intent from another app can hold anything.
func (e *Env) receiver(m *api.Member, arg any) Object {
	o, _ := e.object(arg)
	if !e.is(o, m.Class) {
		e.Fail(fmt.Errorf("%v: its object is null, or of another class", m))
	}
	return o
}

func (e *Env) is(o Object, name api.Class) bool {
	class := e.class(name)
	return o != 0 && !e.Failed() && C.jni_is(e.env, C.ref(o), C.ref(class)) != 0
}

func (e *Env) argument(param string, arg any) (bits uint64, ok bool) {
	switch arg := arg.(type) {
	case bool:
		return bit(arg), param == "Z"
	case int:
		return uint64(arg), param == "I"
	case int64:
		return uint64(arg), param == "J"
	}
	o, ok := e.object(arg)
	return uint64(o), ok && len(param) > 1
}

func (e *Env) object(arg any) (o Object, ok bool) {
	switch arg := arg.(type) {
	case Object:
		return arg, true
	case Value:
		return arg.Object(), true
	case string:
		return e.String(arg), true
	}
	return 0, arg == nil
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

func kindOf(m *api.Member) C.int {
	switch {
	case m.Name == api.Constructor:
		return C.JNI_CONSTRUCTOR
	case m.Field && m.Static:
		return C.JNI_STATIC_FIELD
	case m.Field:
		return C.JNI_FIELD
	case m.Static:
		return C.JNI_STATIC_METHOD
	}
	return C.JNI_METHOD
}

// found holds the Object of each api.Class and the ID of each *api.Member that has been looked up.
var found sync.Map

// class finds the app's own classes only inside a call from Java, or once they have been found there.
func (e *Env) class(name api.Class) Object {
	if class, ok := found.Load(name); ok {
		return class.(Object)
	}
	if e.Failed() {
		return 0
	}
	local := Object(C.jni_class(e.env, cString(name.Path())))
	e.catch(name)
	if e.Failed() {
		return 0
	}
	var class Object
	e.Keep(&class, local)
	found.Store(name, class)
	return class
}

func (e *Env) member(m *api.Member) C.ref {
	if id, ok := found.Load(m); ok {
		return id.(C.ref)
	}
	class := e.class(m.Class)
	if e.Failed() {
		return 0
	}
	id := C.jni_member(e.env, kindOf(m), C.ref(class), cString(m.Name), cString(m.Signature()))
	e.catch(m)
	if e.Failed() {
		return 0
	}
	found.Store(m, id)
	return id
}

func cString(s string) *C.char { return (*C.char)(unsafe.Pointer(&append([]byte(s), 0)[0])) }
