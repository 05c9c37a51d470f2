package main

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"
)

func TestIconsSuitTheLaunchers(t *testing.T) {
	folder := t.TempDir()
	if err := writeIcons(folder); err != nil {
		t.Fatal(err)
	}
	read := func(name string) image.Image {
		data, _ := os.ReadFile(filepath.Join(folder, name))
		img, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(name, err)
		}
		return img
	}
	for _, name := range []string{"Icon.png", "Icon-background.png"} {
		if !read(name).(interface{ Opaque() bool }).Opaque() {
			t.Errorf("%s is not opaque", name)
		}
	}

	// Android promises to show only a circle of 66 parts in 108.
	foreground := read("Icon-foreground.png")
	side, furthest := foreground.Bounds().Dx(), 0.0
	for i := range side * side {
		if _, _, _, alpha := foreground.At(i%side, i/side).RGBA(); alpha > 0x8000 {
			furthest = max(furthest, math.Hypot(float64(i%side-side/2), float64(i/side-side/2)))
		}
	}
	if parts := 2 * furthest * 108 / float64(side); parts < 50 || parts > 66 {
		t.Errorf("the piece spans %.0f parts in 108", parts)
	}
}
