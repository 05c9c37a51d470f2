package studypage_test

import (
	"testing"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/platform"
)

const shortGame = "1. C2.5 H8+7 1-0"

// tryMoves leaves the phone on an imported game, with two lines tried.
func tryMoves(t *testing.T) *apptest.Phone {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste("[Title \"Mine\"]\n" + shortGame)
	p.Touch("g3g4")
	p.Tap("study.first")
	p.Touch("c3c4 g6g5")
	p.WantText("only trying")
	return p
}

func TestBackAsksAboutTriedMoves(t *testing.T) {
	for answer, want := range map[string]string{"study.discard": shortGame, "study.keep": "1. C2.5 (1. P3+1) (1. P7+1 P7+1) 1... H8+7 1-0"} {
		p := tryMoves(t)
		p.PressBack()
		p.Tap("common.cancel")
		wantLine(p, "c3c4 g6g5")
		p.WantKept(shortGame)
		p.PressBack()
		p.Tap(answer)
		p.WantKept(want)
		p.Tap("Mine")
		wantLine(p, "")
		p.PressBack()
		p.Button("import.title")
	}
}

func TestKeepTakesTheLineOnTheBoardAndDiscardingTheRestCanBeUndone(t *testing.T) {
	p := tryMoves(t)
	p.Tap("study.previous", "study.keep")
	p.WantKept("1. C2.5 (1. P7+1 P7+1) 1... H8+7 1-0")
	p.Tap("study.first", "common.more", "study.discard_all")
	p.WantNoText("P3+1")
	p.Tap("library.undo", "common.more", "study.keep_all")
	p.WantKept("1. C2.5 (1. P3+1) (1. P7+1 P7+1) 1... H8+7 1-0")
}

func TestTriedMovesAreThereAgainAfterAKillOrANewGame(t *testing.T) {
	for _, leave := range []func(*apptest.Phone) *apptest.Phone{
		(*apptest.Phone).Restart,
		func(p *apptest.Phone) *apptest.Phone {
			p.Tap("common.more", "study.play_from_here", "menu.two_players", "newgame.start")
			p.Nav.Home()
			return p
		},
	} {
		p := leave(tryMoves(t))
		p.Tap("library.title", "Mine")
		wantLine(p, "c3c4 g6g5")
		p.WantText("still here")
		p.WantKept(shortGame)
	}
}

func TestAFileFromAnotherAppLeavesTriedMovesAsTheyAre(t *testing.T) {
	p := tryMoves(t)
	p.Receive(platform.Received{Text: "1. b2e2"})
	p.FinishImport()
	p.PressBack()
	wantLine(p, "c3c4 g6g5")
	p.WantKept("1. C8.5 *", shortGame)
}
