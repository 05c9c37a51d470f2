package jni

// #include "jni_android.h"
import "C"

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"

	"chuhe/internal/android/api"
)

// Object is a Java object, or 0 for null. It lasts until the Try that made it returns, unless it is kept.
type Object uintptr

// Env is one thread's way into Java. After the first failure in a Try, its methods do nothing and return zero.
type Env struct {
	env        C.ref
	err        error
	describing bool // an exception
}

// Attached is Try on any goroutine. Views and the window must not be used there.
func Attached(work func(*Env)) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var attached C.int
	env := C.jni_attach(&attached)
	if env == 0 {
		return errors.New("the Java VM is out of reach")
	}
	if attached != 0 {
		defer C.jni_detach()
	}
	return (&Env{env: env}).Try(work)
}

// Try runs work, and returns its first failure or its panic, which do not affect e.
func (e *Env) Try(work func(*Env)) error {
	_, err := e.Make(func(e *Env) Object {
		work(e)
		return 0
	})
	return err
}

// Make is Try for work that has a result.
func (e *Env) Make(work func(*Env) Object) (result Object, err error) {
	inner := &Env{env: e.env}
	if C.jni_push(e.env) == 0 {
		C.jni_catch(e.env)
		return 0, errors.New("the Java VM is out of memory")
	}
	defer func() {
		if cause := recover(); cause != nil {
			inner.Fail(fmt.Errorf("panic: %v", cause))
		}
		result, err = Object(C.jni_pop(e.env, C.ref(result))), inner.err
	}()
	return work(inner), nil
}

// Fail ends the Try with an error, unless that is nil.
func (e *Env) Fail(err error) {
	if e.err == nil {
		e.err = err
	}
}

// Failed reports whether the Try has failed.
func (e *Env) Failed() bool { return e.err != nil }

// ErrDetached means that the other end of a descriptor no longer reports how it fares.
var ErrDetached = errors.New("detached")

// exception is something that Java has thrown. errors.Is finds the Go error that means the same, if there is one.
type exception struct {
	text    string
	meaning error
}

func (x exception) Error() string { return x.text }
func (x exception) Unwrap() error { return x.meaning }

var meanings = map[api.Class]error{
	api.FileNotFoundException: fs.ErrNotExist,
	api.SecurityException:     fs.ErrPermission,
	api.DescriptorDetached:    ErrDetached,
}

// catch must follow every JNI function that can throw.
func (e *Env) catch(doing any) {
	thrown := Object(C.jni_catch(e.env))
	if thrown == 0 {
		return
	}
	e.Fail(fmt.Errorf("%v: %w", doing, e.describe(thrown)))
}

func (e *Env) describe(thrown Object) exception {
	x := exception{text: "an exception"}
	if e.describing { // this too has thrown
		return x
	}
	inner := &Env{env: e.env, describing: true}
	x.text = inner.Text(thrown)
	for class, meaning := range meanings {
		if inner.is(thrown, class) {
			x.meaning = meaning
		}
	}
	return x
}

// Keep stores an object that outlasts the Try and serves any thread, and lets go of the one that was there.
func (e *Env) Keep(kept *Object, o Object) {
	previous := *kept
	*kept = 0
	if o != 0 {
		*kept = Object(C.jni_keep(e.env, C.ref(o)))
	}
	if previous != 0 {
		C.jni_drop(e.env, C.ref(previous))
	}
}

// Same reports whether two references are to one object.
func (e *Env) Same(a, b Object) bool { return C.jni_same(e.env, C.ref(a), C.ref(b)) != 0 }
