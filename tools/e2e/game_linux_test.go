//go:build e2e

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/ai"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/probe"
	"chuhe/internal/testkit"
	"chuhe/rules"
	"chuhe/tools/internal/phone"
)

const (
	// The music peaks between these levels, and a move above the second.
	musicLevel, moveLevel = 0.03, 0.4
	// Fyne takes a press of 300 ms or more for another gesture than a tap.
	slowPress = 700 * time.Millisecond
)

func TestAGameFromFreshInstallToCheckmate(t *testing.T) {
	p := newPlayer(t)
	p.launch()
	p.hear("the menu's music", musicLevel)
	p.tap(phone.Button("Play Xiong Xin"))
	g := p.awaitGame(0)
	if seats := g.Setup().Seats; seats[game.First].Kind != play.Human || seats[game.Second].Level != 1 {
		t.Fatalf("the seats are %+v, want the player against level 1", seats)
	}

	p.phone.Listen()
	g = p.move(g, p.byTaps)
	p.hear("a move", moveLevel)
	g = p.move(g, p.bySlowPresses)
	g = p.move(g, p.byDragging)

	p.app.Kill()
	p.launch()
	p.tap(phone.Button("menu.continue"))
	before := g
	g = p.move(g, p.byTaps)
	if g.ID() != before.ID() || !slices.Equal(g.Moves()[:before.Len()], before.Moves()) {
		t.Fatalf("after the kill the game is %v, want it to go on from %v", g.Moves(), before.Moves())
	}

	for !g.Outcome().Over() {
		g = p.move(g, p.byTaps)
	}
	t.Logf("%d moves: %v", g.Len(), g.Moves())
	if outcome := xiangqi(g).Outcome(); outcome.Result != rules.RedWins || outcome.Reason != rules.Checkmate {
		t.Fatalf("the game ended in %+v, want Red's checkmate", outcome)
	}
	p.locate(probe.Target{Label: "game.you_win"})
	p.locate(probe.Target{Label: "First win against Xiong Xin"})
	p.tap(phone.Button("Play Fan Kuai"))
	p.locate(probe.Target{Label: "figure.fan_kuai"})
	if log := p.phone.Log(); strings.Contains(log, "Fyne error") || strings.Contains(log, "Error in Fyne") {
		t.Error("Fyne complained")
	}
}

// player is a person with a phone. Whatever goes wrong fails the test.
type player struct {
	t      *testing.T
	binary string
	phone  *phone.Phone
	app    *phone.App
	mind   ai.Engine
}

func newPlayer(t *testing.T) *player {
	dir := t.TempDir()
	p := &player{t: t, binary: filepath.Join(dir, "chuhe")}
	p.must(phone.Build("chuhe", p.binary, "probe"))
	var err error
	p.phone, err = phone.New(dir)
	p.must(err)
	t.Cleanup(p.phone.Close)
	return p
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// launch starts the app, and touches the welcome to skip it.
func (p *player) launch() {
	app, err := p.phone.Launch(p.binary)
	p.must(err)
	p.app = app
	p.t.Cleanup(func() {
		if p.t.Failed() && p.app == app {
			p.keepEvidence()
		}
		app.Kill()
	})
	// On a slow machine the welcome may be over by now, so touch where the menu has no button.
	p.must(p.phone.Tap(image.Pt(4, 4)))
	p.locate(phone.Button("menu.play"))
}

func (p *player) keepEvidence() {
	path := filepath.Join(testkit.Root(p.t), "build", "e2e-failure.png")
	p.must(os.MkdirAll(filepath.Dir(path), 0o755))
	p.must(p.phone.Screenshot(path))
	p.t.Logf("the screen is in %s, and the app's log is:\n%s", path, p.phone.Log())
}

func (p *player) hear(what string, level float64) {
	p.t.Helper()
	p.must(p.app.Await(what, func() (bool, error) { return p.phone.Listen() > level, nil }))
}

func (p *player) locate(target probe.Target) image.Point {
	p.t.Helper()
	at, err := p.app.Locate(target)
	p.must(err)
	return at
}

func (p *player) tap(target probe.Target) {
	p.t.Helper()
	p.must(p.phone.Tap(p.locate(target)))
}

func (p *player) awaitGame(moves int) *play.Game {
	p.t.Helper()
	g, err := p.app.AwaitGame(moves)
	p.must(err)
	return g
}

func (p *player) byTaps(from, to image.Point) {
	p.must(p.phone.Tap(from))
	p.must(p.phone.Tap(to))
}

func (p *player) bySlowPresses(from, to image.Point) {
	p.must(p.phone.Hold(from, slowPress))
	p.must(p.phone.Hold(to, slowPress))
}

func (p *player) byDragging(from, to image.Point) { p.must(p.phone.Drag(from, to)) }

// move plays a good move with a gesture, and returns the game once the computer has answered.
func (p *player) move(g *play.Game, gesture func(from, to image.Point)) *play.Game {
	p.t.Helper()
	move := p.choose(xiangqi(g))
	gesture(p.locate(phone.Point(move.From())), p.locate(phone.Point(move.To())))
	after := p.awaitGame(g.Len() + 2)
	if played := after.Moves()[g.Len()]; string(played) != move.String() {
		p.t.Fatalf("the app played %s, want %s", played, move)
	}
	return after
}

// choose avoids a move that the app would ask about, and a win by stalemate.
func (p *player) choose(g *rules.Game) rules.Move {
	moves := slices.DeleteFunc(g.Position().LegalMoves(), func(move rules.Move) bool {
		trial := g.Clone()
		return g.Warning(move) != rules.NoReason || trial.Play(move) != nil || trial.Outcome().Reason == rules.Stalemate
	})
	return p.mind.Search(p.t.Context(), ai.Params{Line: g.Line(), Moves: moves, Limits: ai.Limits{Nodes: 100_000}}).Move()
}

func xiangqi(g *play.Game) *rules.Game { return g.Board().(game.XiangqiBoard).Game }
