// Chuhe is xiangqi for phones and desktops.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"chuhe/internal/lan"
	"chuhe/internal/store"
	"chuhe/internal/version"
	"chuhe/screens"
	"chuhe/sound"
)

func main() {
	showVersion := flag.Bool("version", false, "print the version and exit")
	data := flag.String("data", "", "keep the settings and the games in this `folder`, instead of the usual one")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "Usage: chuhe [flags] [RECORD...]\nPlays xiangqi and gomoku. Records are imported into the library, and shown.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("chuhe", version.Number)
		return
	}

	network, err := lan.ParseNetwork(os.Getenv(lan.NetworkVariable))
	if err != nil {
		fmt.Fprintln(os.Stderr, "chuhe:", err)
		os.Exit(2)
	}

	fyneApp := app.NewWithID("app.chuhe.game")
	saves := store.New(cmp.Or(store.Folder(*data), dataFolder(fyneApp)))
	player := sound.Open()
	defer player.Close()
	screens.RunWithFiles(fyneApp, saves, player, network, flag.Args())
}

// dataFolder is the app's private storage on a phone, and the user's own folder
// elsewhere. On a desktop Fyne's mobile driver would offer a temporary one.
func dataFolder(fyneApp fyne.App) store.Folder {
	root, err := os.UserConfigDir()
	if err != nil || runtime.GOOS == "android" || runtime.GOOS == "ios" {
		root = fyneApp.Storage().RootURI().Path()
	}
	return store.Folder(filepath.Join(root, "chuhe"))
}
