package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"chuhe/internal/probe"
	"chuhe/rules"
	"chuhe/tools/internal/phone"
)

const (
	launches = 9
	// settleTime outlasts the animations, and the two seconds for which a silent audio device runs on.
	settleTime = 4 * time.Second
	watch      = 15 * time.Second
	// A long game, because the work for a move may grow with the moves before it.
	timedMoves = 150
)

func percentile(times []time.Duration, p int) float64 {
	slices.Sort(times)
	return times[(len(times)-1)*p/100].Seconds() * 1000
}

// startUp launches the two apps in turn. The first launch, which installs, is not counted.
func (b *bench) startUp() error {
	var wall, cpu [2][]time.Duration
	programs := [2]string{b.plain, b.empty}
	var phones [2]*phone.Phone
	for i, program := range programs {
		app, err := b.install(program)
		if err != nil {
			return err
		}
		app.Kill()
		phones[i] = app.Phone
	}
	for range launches {
		for i, program := range programs {
			app, err := phones[i].Launch(program)
			if err != nil {
				return err
			}
			used, err := app.CPUTime()
			app.Kill()
			if err != nil {
				return err
			}
			wall[i], cpu[i] = append(wall[i], app.StartUp), append(cpu[i], used)
		}
	}
	for i, times := range [][2][]time.Duration{wall, cpu} {
		ours, empty := percentile(times[0], 50), percentile(times[1], 50)
		b.report("Start to first frame, "+[]string{"elapsed", "CPU"}[i], ours/empty, 1.5, "times",
			"%.0f ms; empty %.0f ms; medians of %d", ours, empty, launches)
	}
	return nil
}

// loads gives the percentage of a core that each app uses, over the same stretch of time.
func loads(apps ...*phone.App) ([]float64, error) {
	time.Sleep(settleTime)
	shares := make([]float64, len(apps))
	var failures []error
	add := func(sign float64) {
		for i, app := range apps {
			used, err := app.CPUTime()
			shares[i], failures = shares[i]+sign*100*used.Seconds()/watch.Seconds(), append(failures, err)
		}
	}
	add(-1)
	time.Sleep(watch)
	add(1)
	return shares, errors.Join(failures...)
}

// idle watches three apps at once: the empty one, and a game on the player's turn without and with music.
func (b *bench) idle() error {
	empty, err := b.install(b.empty)
	if err != nil {
		return err
	}
	apps := []*phone.App{empty}
	for _, buttons := range [][]string{{"settings.sound_on", "menu.play"}, {"menu.play"}} {
		app, err := b.startGame(buttons)
		if err == nil {
			err = playComputer(app, 1)
		}
		if err != nil {
			return err
		}
		apps = append(apps, app)
	}
	shares, err := loads(apps...)
	if err != nil {
		return err
	}
	if apps[2].Listen(); apps[2].Await("the music", func() (bool, error) { return apps[2].Listen() > 0, nil }) != nil {
		return errors.New("the music is not playing")
	}
	b.report("CPU on the player's turn, over empty", shares[1]-shares[0], 1, "points", "%.2f%% of a core; empty %.2f%%", shares[1], shares[0])
	b.report("What the music adds", shares[2]-shares[1], 3, "points", "%.2f%% of a core with it", shares[2])
	return nil
}

// touches times a game of two players. A move's touch includes the drawing that follows its save.
func (b *bench) touches() error {
	app, err := b.startGame([]string{"menu.two_players"})
	if err != nil {
		return err
	}
	random, g := rand.New(rand.NewPCG(1, 1)), rules.NewGame(rules.Start())
	if _, err := app.AwaitGame(0); err != nil {
		return err
	}
	var times []time.Duration
	for range timedMoves {
		move, err := anyMove(g, random)
		if err != nil {
			return err
		}
		pick, err := timeTouch(app, move.From(), 0)
		if err != nil {
			return err
		}
		put, err := timeTouch(app, move.To(), 1)
		if err := errors.Join(err, g.Play(move)); err != nil {
			return err
		}
		times = append(times, pick, put)
	}
	b.report("Our work for a touch, 99th percentile", percentile(times, 99), 4, "ms",
		"median %.2f ms, worst %.2f ms; CPU time of %d touches", percentile(times, 50), percentile(times, 100), len(times))
	return nil
}

// timeTouch returns the work for a touch and for a number of functions posted after it.
func timeTouch(app *phone.App, point rules.Point, posts int) (time.Duration, error) {
	before, err := app.Insist(probe.Question{Target: phone.Point(point)})
	if err != nil {
		return 0, err
	}
	after, err := touch(app, phone.Point(point))
	if err == nil {
		err = app.Await("the move to be drawn", func() (bool, error) {
			after, err = app.Ask(probe.Question{})
			return after.Posts >= before.Posts+posts, err
		})
	}
	return after.Work - before.Work, err
}
