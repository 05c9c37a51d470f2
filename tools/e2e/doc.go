// Package e2e has no code. Its test, which make e2e runs, plays a whole game by touch
// on the real mobile driver, on a virtual phone.
package e2e
