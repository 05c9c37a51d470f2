package phone

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"time"

	"chuhe/internal/play"
	"chuhe/internal/probe"
	"chuhe/internal/store"
	"chuhe/rules"
)

// Button is the target whose words have this key in res/text, or are these very words.
func Button(key string) probe.Target { return probe.Target{Button: key} }

// Point is the target for a point of the board. It is found only when the player may move.
func Point(point rules.Point) probe.Target { return probe.Target{Point: point.String()} }

// Ask puts a question to an app that was built with the tag probe.
func (a *App) Ask(question probe.Question) (answer probe.Answer, err error) {
	hung := time.AfterFunc(patience, a.dumpGoroutines)
	defer hung.Stop()
	if err = a.questions.Encode(question); err == nil {
		err = a.answers.Decode(&answer)
	}
	if err != nil {
		return answer, fmt.Errorf("the app does not answer: %w\n%s", err, a.Log())
	}
	return answer, nil
}

// Insist asks until the target is found.
func (a *App) Insist(question probe.Question) (answer probe.Answer, err error) {
	err = Await(fmt.Sprintf("%+v", question.Target), func() (bool, error) {
		answer, err = a.Ask(question)
		return answer.Found, err
	})
	return answer, err
}

// Locate waits until the target is on the screen and has come to rest, and returns its centre.
func (a *App) Locate(target probe.Target) (at image.Point, err error) {
	err = Await(fmt.Sprintf("%+v to settle", target), func() (bool, error) {
		answer, err := a.Insist(probe.Question{Target: target})
		before := at
		at = image.Pt(answer.X, answer.Y)
		return at == before, err
	})
	return at, err
}

// SavedGame reads the game in progress from the app's own file. Its ID is empty if there is none.
func (p *Phone) SavedGame() (saved play.Saved, err error) {
	err = filepath.WalkDir(p.Home, func(path string, _ fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil // a temporary file that has been renamed
		}
		if err != nil || filepath.Base(path) != play.InProgress.Name {
			return err
		}
		games, err := play.InProgress.Load(store.New(store.Folder(filepath.Dir(path))))
		if err != nil {
			return err
		}
		saved = games.Latest()
		return fs.SkipAll
	})
	return saved, err
}

// AwaitGame waits until the saved game has so many moves or is over, and returns it.
func (a *App) AwaitGame(moves int) (g *play.Game, err error) {
	err = a.Await(fmt.Sprintf("a saved game of %d moves", moves), func() (bool, error) {
		saved, err := a.SavedGame()
		if err != nil || saved.ID == "" || len(saved.Plies) < moves && !saved.Outcome.Over() {
			return false, err
		}
		g, err = play.Restore(saved)
		return true, err
	})
	return g, err
}
