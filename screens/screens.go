// Package screens is the app that a player sees. Each feature is a package in internal/pages,
// and internal/app puts them together.
package screens

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/lan"
	"chuhe/internal/store"
	"chuhe/screens/internal/app"
	"chuhe/sound"
)

// Run shows the app and returns when it has been closed and all is saved.
// If another running copy has the store's folder, it shows only a message that says so.
func Run(fyneApp fyne.App, saves *store.Store, player *sound.Player, network lan.Network) {
	RunWithFiles(fyneApp, saves, player, network, nil)
}

// RunWithFiles is Run, but begins by importing the records at some paths, and shows them.
func RunWithFiles(fyneApp fyne.App, saves *store.Store, player *sound.Player, network lan.Network, paths []string) {
	app.Run(fyneApp, saves, player, network, paths)
}
