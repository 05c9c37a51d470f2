// Package phone runs a program built on Fyne's mobile driver as a phone would: on a virtual
// screen, driven by touch, with a speaker and a home folder of its own. It needs Linux, Xvfb and xdotool.
package phone
