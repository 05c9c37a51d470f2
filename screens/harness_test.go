package screens

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"chuhe/internal/ai"
	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/opponent"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/screens/internal/xiangqiview"
	"chuhe/sound"
)

// The tests share one Fyne app, so that the fonts are parsed once. None may run in parallel.
func TestMain(m *testing.M) {
	test.NewApp()
	os.Exit(m.Run())
}

// phone is the whole app on a test's goroutine, which stands for the UI's.
type phone struct {
	*app
	t      testing.TB
	disk   *storetest.Disk
	time   *clocktest.Fake
	heard  *fakeSpeaker
	rival  *scriptedEngine
	posted chan func()
	exited bool
}

// newPhone starts a fresh install in English, and returns it on the menu.
func newPhone(t testing.TB) *phone { return startPhone(t, &storetest.Disk{}, "en-GB") }

func startPhone(t testing.TB, disk *storetest.Disk, locale string) *phone {
	t.Helper()
	p := startPhoneOn(t, disk, locale)
	p.disk = disk
	return p
}

// startPhoneOn takes any disk, and so leaves the field disk unset.
func startPhoneOn(t testing.TB, disk store.Disk, locale string) *phone {
	t.Helper()
	p := &phone{
		t: t, time: &clocktest.Fake{}, heard: &fakeSpeaker{}, posted: make(chan func(), 1<<14),
		rival: &scriptedEngine{Engine: opponent.New(1), moves: make(chan game.Move, 64)},
	}
	p.app = newApp(device{
		fyne: fyne.CurrentApp(), store: store.New(disk), sound: p.heard, engine: p.rival,
		clock: p.time, random: rand.New(rand.NewPCG(1, 2)), locale: locale,
		analyst: opponent.New(1), searcher: &ai.Engine{HashMB: 1}, reviewNodes: 1500, files: &fakePicker{&fakeFile{}},
		post: func(f func()) { p.posted <- f },
		exit: func() { p.exited = true },
	})
	p.window.Resize(fyne.NewSize(360, 740))
	p.open(menuPage{p.app})
	t.Cleanup(func() {
		p.openFromMenu(nil)
		p.deactivate()
		p.writes.Wait()
		p.window.Close()
	})
	return p
}

// restart is kill -9 and a new start: the new phone has only what was on the disk.
func (p *phone) restart() *phone { return startPhone(p.t, p.disk.Snapshot(), p.locale) }

// settle finishes the writes and runs what has been posted. It does not wait for searches: see waitFor.
func (p *phone) settle() {
	for p.writes.Wait(); len(p.posted) > 0; p.writes.Wait() {
		(<-p.posted)()
	}
}

// waitFor runs what is posted until done. The limit only turns a hang into a failure.
func (p *phone) waitFor(what string, done func() bool) {
	p.t.Helper()
	hang := time.After(2 * time.Minute)
	for p.settle(); !done(); p.settle() {
		select {
		case f := <-p.posted:
			f()
		case <-hang:
			p.t.Fatalf("still waiting for %s; the screen shows %q", what, p.texts())
		}
	}
}

// pass moves the clock on, in steps short enough for one timer to set the next.
func (p *phone) pass(d time.Duration) {
	for ; d > 0; d -= time.Second {
		p.time.Advance(min(d, time.Second))
		p.settle()
	}
}

// front is the layer that takes touches.
func (p *phone) front() fyne.CanvasObject {
	if p.sheetOpen() {
		return p.sheetLayer
	}
	return p.pageLayer
}

// texts returns all that can be read on the front layer and the toast.
func (p *phone) texts() []string {
	var texts []string
	for _, label := range append(uitest.Find[*ui.Label](p.front()), uitest.Find[*ui.Label](p.toastLayer)...) {
		if label.Text() != "" {
			texts = append(texts, label.Text())
		}
	}
	return texts
}

// shows reports whether some label contains the text.
func (p *phone) shows(text string) bool {
	return slices.ContainsFunc(p.texts(), func(shown string) bool { return strings.Contains(shown, text) })
}

func (p *phone) wantText(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !p.shows(text) {
			p.t.Fatalf("%q is not on the screen, which shows %q", text, p.texts())
		}
	}
}

func (p *phone) wantNoText(text string) {
	p.t.Helper()
	if p.shows(text) {
		p.t.Fatalf("%q is on the screen: %q", text, p.texts())
	}
}

// button finds a button by its words, or by the key of its words.
func (p *phone) button(words string) *ui.Button {
	p.t.Helper()
	if text, ok := p.language.Text(words); ok {
		words = text
	}
	for _, button := range append(uitest.Find[*ui.Button](p.toastLayer), uitest.Find[*ui.Button](p.front())...) {
		if button.Text() == words {
			return button
		}
	}
	p.t.Fatalf("there is no button %q; the screen shows %q", words, p.texts())
	return nil
}

// tap taps buttons in turn.
func (p *phone) tap(buttons ...string) {
	p.t.Helper()
	for _, words := range buttons {
		button := p.button(words)
		if !button.Enabled() {
			p.t.Fatalf("the button %q is disabled", words)
		}
		button.Tapped(&fyne.PointEvent{})
		p.settle()
	}
}

func (p *phone) pressBack() {
	p.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: "Back"})
	p.settle()
}

func (p *phone) xiangqiView() *xiangqiview.View {
	p.t.Helper()
	views := uitest.Find[*xiangqiview.View](p.front())
	if len(views) == 0 {
		p.t.Fatalf("there is no board to touch; the screen shows %q", p.texts())
	}
	return views[0]
}

// touch makes xiangqi moves, such as "h2e2 h9g7", with two taps each.
func (p *phone) touch(moves string) {
	p.t.Helper()
	for text := range strings.FieldsSeq(moves) {
		move, err := rules.ParseMove(text)
		if err != nil {
			p.t.Fatal(err)
		}
		if lifted, ok := p.xiangqiView().Selected(); !ok || lifted != move.From() {
			boardtest.Tap(p.xiangqiView(), move.From())
		}
		boardtest.Tap(p.xiangqiView(), move.To())
		p.settle()
	}
}

// playing returns the game page, which must be on top.
func (p *phone) playing() *gamePage {
	p.t.Helper()
	page, ok := p.top().(*gamePage)
	if !ok {
		p.t.Fatalf("no game is open; the screen shows %q", p.texts())
	}
	return page
}

// reply has the computer make a move, and waits until it is shown.
func (p *phone) reply(move game.Move) {
	p.t.Helper()
	g := p.playing().game()
	length := g.Len()
	p.rival.moves <- move
	p.waitFor("the computer's move", func() bool { return g.Len() > length })
}

// wantMoves checks the moves of the game on the disk.
func (p *phone) wantMoves(want string) {
	p.t.Helper()
	saved, err := play.InProgress.Load(store.New(p.disk))
	var got []string
	for _, move := range saved.Moves() {
		got = append(got, string(move))
	}
	if err != nil || strings.Join(got, " ") != want {
		p.t.Fatalf("the saved moves are %q (%v), want %q", got, err, want)
	}
}

// scriptedEngine moves only when it is given a move, unless it is free. Hints and draws are the real engine's.
type scriptedEngine struct {
	play.Engine
	moves chan game.Move
	free  bool
}

func (e *scriptedEngine) Move(ctx context.Context, board game.Board, level int, left time.Duration) game.Move {
	if e.free {
		return e.Engine.Move(ctx, board, level, left)
	}
	select {
	case move := <-e.moves:
		if ctx.Err() != nil {
			e.moves <- move // it was meant for the search that replaced this one
		}
		return move
	case <-ctx.Done():
		return ""
	}
}

type fakeSpeaker struct {
	effects            []sound.Effect
	tune               sound.Music
	musicOn, effectsOn bool
	suspended          bool
}

func (s *fakeSpeaker) Play(effect sound.Effect)       { s.effects = append(s.effects, effect) }
func (s *fakeSpeaker) SetMusic(tune sound.Music)      { s.tune = tune }
func (s *fakeSpeaker) SetEnabled(music, effects bool) { s.musicOn, s.effectsOn = music, effects }
func (s *fakeSpeaker) Suspend()                       { s.suspended = true }
func (s *fakeSpeaker) Resume()                        { s.suspended = false }

func (p *phone) wantSound(want sound.Effect) {
	p.t.Helper()
	if heard := p.heard.effects; len(heard) == 0 || heard[len(heard)-1] != want {
		p.t.Errorf("heard the effects %v, want %v last", heard, want)
	}
}
