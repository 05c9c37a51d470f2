// Package jni calls the Java members that package api lists, and takes Java's calls. It exists only on Android.
//
// A wrong call would abort the process, so each is first checked against its declaration. An exception becomes an error.
package jni
