//go:build !android && !ios

package platform

// New returns the device that the app is running on.
func New(system System) Device { return system }
