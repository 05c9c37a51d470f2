package jni

// #include "jni_android.h"
import "C"

import (
	"unicode/utf16"

	"chuhe/internal/android/api"
)

// String makes a Java string. It goes by UTF-16, because JNI's UTF-8 is not the standard one.
func (e *Env) String(s string) Object {
	if e.Failed() {
		return 0
	}
	units := append(utf16.Encode([]rune(s)), 0)
	defer e.catch("a string")
	return Object(C.jni_string(e.env, (*C.uint16_t)(&units[0]), C.int(len(units)-1)))
}

// Text returns what an Object's or a Value's toString gives, or "" for null.
func (e *Env) Text(object any) string {
	o, _ := e.object(object)
	if o == 0 {
		return ""
	}
	s := C.ref(e.Call(api.ToString, o).Object())
	if s == 0 {
		return ""
	}
	count := C.jni_string_length(e.env, s)
	units := make([]uint16, count+1)
	C.jni_string_units(e.env, s, count, (*C.uint16_t)(&units[0]))
	return string(utf16.Decode(units[:count]))
}

// Array makes an array of objects.
func (e *Env) Array(of api.Class, items ...Object) Object {
	class := e.class(of)
	if e.Failed() {
		return 0
	}
	array := C.jni_array(e.env, C.ref(class), C.int(len(items)))
	e.catch("an array")
	for i := 0; i < len(items) && !e.Failed(); i++ {
		C.jni_set_item(e.env, array, C.int(i), C.ref(items[i]))
		e.catch("an array")
	}
	return Object(array)
}

// Items returns what an array of objects holds. Null holds nothing.
func (e *Env) Items(array Object) []Object {
	if array == 0 || e.Failed() {
		return nil
	}
	items := make([]Object, C.jni_array_length(e.env, C.ref(array)))
	for i := range items {
		items[i] = Object(C.jni_item(e.env, C.ref(array), C.int(i)))
		e.catch("an array")
	}
	return items
}

// Pair calls a method that fills an array of two ints, and returns them.
func (e *Env) Pair(m *api.Member, on any) (first, second int) {
	array := C.jni_ints(e.env, 2)
	e.catch(m)
	e.Call(m, on, Object(array))
	item := func(index C.int) int {
		if e.Failed() {
			return 0
		}
		defer e.catch(m)
		return int(C.jni_int_item(e.env, array, index))
	}
	return item(0), item(1)
}
