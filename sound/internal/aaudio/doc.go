// Package aaudio plays a stream of stereo samples through Android's AAudio.
//
// It loads the library at run time, so it needs neither the NDK nor C++, and
// it builds on Linux too, where the tests give it a stand-in library.
package aaudio
