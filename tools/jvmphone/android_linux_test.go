//go:build e2e

package jvmphone

import "testing"

func TestAndroid8(t *testing.T)  { useEverything(boot(t, android8)) }
func TestAndroid16(t *testing.T) { useEverything(boot(t, android16)) }

// useEverything is one sitting, because a start takes long. Each step begins and ends on the menu.
func useEverything(p *phone) {
	sitting := p.t
	launch(p)
	for _, step := range []struct {
		name string
		run  func(*phone)
	}{
		{"music", yieldMusic},
		{"touch", playByTouch},
		{"screen reader", exploreAndScroll},
		{"blind game", playToMateBlind},
		{"speech", speakAMove},
		{"import", importFiles},
		{"typing", typeChinese},
		{"export", exportFiles},
		{"share", shareGame},
		{"system's settings", followSettings},
		{"open with", openDuringAGame},
		{"destroy and launch", destroyAndLaunch},
	} {
		passed := sitting.Run(step.name, func(t *testing.T) {
			p.t = t
			step.run(p)
		})
		p.t = sitting
		if !passed {
			return
		}
	}
}

func TestAColdStartWithAFileAndFailingServices(t *testing.T) {
	p := boot(t, android16)
	p.excused = append(p.excused, "the service has died", "ActivityNotFoundException")
	// Android can start the process for the provider alone, and make the activity later.
	if len(p.do("read", "content://app.chuhe.game.shared/guess/game.pgn")) > 0 {
		t.Error("a file is given out before any was shared")
	}
	p.do("break", "audio")
	p.do("break", "picker")
	p.do("send", "VIEW", "application/octet-stream", p.record("chat", "Cold"))
	p.see(whoPlayed("Cold"))
	p.await("music", p.sounds)
	p.goHome()
	p.press("library.title", "import.title", "import.file")
	p.see("file.no_app")
	p.goHome()
	p.startGame()
	p.awaitLast("awake", "true")
}

func launch(p *phone) {
	p.do("launch")
	p.control("library.title")
}

// goHome goes Back until the menu shows.
func (p *phone) goHome() {
	p.t.Helper()
	for !p.offers("library.title") {
		front := p.nodes()[0].id
		p.do("back")
		p.await("Back to close a page or a sheet", func() bool { return p.nodes()[0].id != front })
	}
}

// startGame leads from the menu to a new game for two players.
func (p *phone) startGame() {
	p.t.Helper()
	p.press("menu.two_players", "newgame.start")
	p.await("a board or a question", func() bool { return p.shows("game.redo") || p.shows("game.replace_title") })
	if p.shows("game.replace_title") {
		p.press("game.replace")
	}
	p.see("red chariot, file 9 rank 1")
}

func destroyAndLaunch(p *phone) {
	p.press("menu.continue")
	p.see("red cannon, file 5 rank 3")
	p.do("forget", "awake")
	p.do("recreate")
	p.awaitLast("awake", "true")
	p.goHome()

	p.do("back")
	p.see("menu.exit_title")
	p.press("menu.exit")
	p.awaitLast("left", "true")
	p.do("destroy")
	launch(p)
	p.tap("menu.continue")
	p.see("red cannon, file 5 rank 3")
	p.goHome()
}
