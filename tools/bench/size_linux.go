package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"time"

	"chuhe/internal/probe"
	"chuhe/rules"
	"chuhe/tools/internal/phone"
)

const megabyte = 1e6

// memory compares the peak resident memory of the two apps, after some moves against the top level.
func (b *bench) memory() error {
	empty, err := b.install(b.empty)
	if err != nil {
		return err
	}
	app, err := b.startGame([]string{"menu.play", "10"})
	if err != nil {
		return err
	}
	if err := playComputer(app, 6); err != nil {
		return err
	}
	ours, err := app.PeakMemory()
	theirs, emptyErr := empty.PeakMemory()
	if err := errors.Join(err, emptyErr); err != nil {
		return err
	}
	b.report("Memory at level 10, over empty", float64(ours-theirs)/megabyte, 120, "MB",
		"%.0f MB at its peak; empty %.0f MB", float64(ours)/megabyte, float64(theirs)/megabyte)
	return nil
}

// growth compares the app after a warm-up with the app after 200 more games and 1,000 changes of screen.
func (b *bench) growth() error {
	// Fyne keeps the widgets of a closed page for a minute, unless told otherwise.
	app, err := b.startGame([]string{"menu.play"}, "FYNE_CACHE=5s")
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 1))
	before, err := exercise(app, random, 20, 100)
	if err != nil {
		return err
	}
	after, err := exercise(app, random, 200, 1000)
	if err != nil {
		return err
	}
	// A megabyte allows for the list of saved games, and for maps that do not shrink.
	b.report("Growth of the heap", (float64(after.Heap)-float64(before.Heap))/megabyte, 1, "MB",
		"from %.1f to %.1f MB, over 200 games and 1,000 screens", float64(before.Heap)/megabyte, float64(after.Heap)/megabyte)
	b.report("Growth of goroutines", float64(after.Goroutines-before.Goroutines), 0, "", "from %d to %d", before.Goroutines, after.Goroutines)
	return nil
}

// exercise starts and ends in a new game against the computer. In each game it
// makes a move and resigns, mostly while the computer is thinking.
func exercise(app *phone.App, random *rand.Rand, games, screens int) (probe.Answer, error) {
	for range games {
		move, err := anyMove(rules.NewGame(rules.Start()), random)
		if err == nil {
			err = playMove(app, move)
		}
		if err == nil {
			err = press(app, "common.more", "game.resign", "game.resign", "game.again", "game.rematch")
		}
		if err != nil {
			return probe.Answer{}, err
		}
	}
	tour := []string{
		"common.back", "settings.title", "common.back", "help.title", "common.back",
		"ladder.title", "common.back", "progress.title", "common.back",
		"training.title", "ending.title", "ending.next", "common.back", "common.back", "problem.campaign", "common.back",
		"rush.title", "rush.start", "rush.stop", "common.back", "common.back",
		"menu.two_players", "common.back", "menu.play", "common.back", "menu.continue",
	}
	for range screens / len(tour) {
		if err := press(app, tour...); err != nil {
			return probe.Answer{}, err
		}
	}
	return measureAtRest(app)
}

// measureAtRest first waits until Fyne has swept its cache, which it does at most every ten seconds.
func measureAtRest(app *phone.App) (answer probe.Answer, err error) {
	for range 25 {
		time.Sleep(time.Second)
		if answer, err = app.Ask(probe.Question{Collect: true}); err != nil {
			break
		}
	}
	return answer, err
}

// apkSize counts the files that an APK for arm64 alone would have.
func (b *bench) apkSize() error {
	apk, err := zip.OpenReader("dist/chuhe.apk")
	if errors.Is(err, fs.ErrNotExist) {
		fmt.Println("-    The arm64 APK is not measured: run make apk first")
		return nil
	}
	if err != nil {
		return err
	}
	defer apk.Close()
	var size uint64
	for _, file := range apk.File {
		if !strings.HasPrefix(file.Name, "lib/armeabi") {
			size += file.CompressedSize64
		}
	}
	b.report("The arm64 APK", float64(size)/megabyte, 24, "MB", "dist/chuhe.apk")
	return nil
}
