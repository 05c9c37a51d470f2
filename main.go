// Chuhe is xiangqi for phones and desktops.
package main

import (
	"flag"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2/app"

	"chuhe/internal/store"
	"chuhe/internal/version"
	"chuhe/screens"
	"chuhe/sound"
)

func main() {
	showVersion := flag.Bool("version", false, "print the version and exit")
	flag.Parse()
	if *showVersion {
		fmt.Println("chuhe", version.Number)
		return
	}

	fyneApp := app.NewWithID("app.chuhe.game")
	saves := store.New(store.Folder(filepath.Join(fyneApp.Storage().RootURI().Path(), "chuhe")))
	player := sound.Open()
	defer player.Close()
	screens.Run(fyneApp, saves, player)
}
