package newgamepage_test

import (
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/apptest"
)

func TestOnlyTheFirstGameInEnglishOffersPictures(t *testing.T) {
	p := apptest.New(t)
	if p.Tap("Play the computer", "Pictures", "Start"); !p.Settings().Pictures {
		t.Error("the pieces still show characters")
	}
	p.Tap("Back", "Play the computer")
	p.WantNoText("Pictures")

	p = apptest.Start(t, &storetest.Disk{}, "zh-CN")
	p.Tap("menu.play")
	p.WantNoText(p.Text("settings.pictures"))
}

func TestTheGomokuPageLeadsToAGomokuChallenge(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Nearby")
	p.WantText(p.Text("lan.host"))
	if kind := p.Restart().Profile.Nearby.Get().Kind; kind != game.Gomoku {
		t.Errorf("the next challenge is to %q", kind)
	}
}

func TestNewGameRemembersTheLastChoice(t *testing.T) {
	p := apptest.New(t)
	choices := []string{"Random", "7", "Two horses", "I give it", "10 + 5"}
	p.Tap("Play the computer")
	p.Tap(choices...)
	p = p.Restart()
	p.Tap("Play the computer")
	for _, choice := range choices {
		if !p.Button(choice).Chosen() {
			t.Errorf("%q was forgotten", choice)
		}
	}
}

func TestSwap2IsRememberedAndOnlyForGomokuOnThisDevice(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku")
	p.WantText("Your side")
	p.Tap("Swap2")
	p = p.Restart()
	p.Tap("Gomoku")
	p.WantText("Who places the first stones", "adds two more")
	p.WantNoText("Your side")
	p.Tap("Back", "Play the computer")
	p.WantNoText("Swap2")
	p.Tap("Start")
	p.WantText("Your move")
}
