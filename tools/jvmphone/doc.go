// Package jvmphone tests the Android build, with the APK's own classes, on a Java VM that stands in for a phone.
//
// The folder java has the classes of Android that the app uses, and the system that drives them. The folder native has
// the libraries. Both are written from Android's documentation, so they show what the app asks for, not what a phone does.
package jvmphone
