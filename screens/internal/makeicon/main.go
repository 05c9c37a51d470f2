// Makeicon draws the app's icon and the layers of its adaptive form. Run it with go generate.
package main

//go:generate go run -tags ci,no_emoji . ../../..

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"chuhe/internal/version"
	"chuhe/screens/internal/art"
)

// The App Store asks for 1024 pixels, and Android's densest screens for 432.
var icons = []struct {
	name   string
	sprite art.AppIcon
	pixels int
}{
	{"Icon.png", art.AppIcon{Ground: true, Figure: true}, 1024},
	{"Icon-foreground.png", art.AppIcon{Figure: true}, 432},
	{"Icon-background.png", art.AppIcon{Ground: true}, 432},
}

func main() {
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "usage: makeicon FOLDER\nDraws the app's icons into a folder.")
		flag.PrintDefaults()
	}
	flag.Parse()
	switch {
	case *showVersion:
		fmt.Println("makeicon", version.Number)
	case flag.NArg() != 1:
		flag.Usage()
		os.Exit(2)
	default:
		if err := writeIcons(flag.Arg(0)); err != nil {
			fmt.Fprintln(os.Stderr, "makeicon:", err)
			os.Exit(1)
		}
	}
}

func writeIcons(folder string) error {
	for _, icon := range icons {
		var file bytes.Buffer
		if err := png.Encode(&file, art.Render(icon.sprite, icon.pixels, icon.pixels)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, icon.name), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
