package riverpage_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/store"
	"chuhe/internal/testkit"
	"chuhe/screens/internal/apptest"
)

func TestLayoutOfTheRiverAndOfEachFigure(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Profile.Results.Set(ladder.Results{Tallies: map[game.Kind]map[int]ladder.Tally{game.Xiangqi: {1: {Wins: 120, Draws: 340, Losses: 560}}}})
		p.Tap("ladder.title")
		p.CheckLayout()
		for _, level := range ladder.Levels(game.Xiangqi) {
			figure, _ := ladder.FigureAt(game.Xiangqi, level)
			p.Tap("figure." + figure.Key)
			p.CheckLayout()
			p.PressBack()
		}
		p.Tap("ladder.placement")
		p.CheckLayout()
	})
}

func TestNoFigureIsLocked(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Opponents", "Han Xin")
	p.WantText("The peerless general", "invented xiangqi", "Rated 3000", "No games yet")
	p.DoubleTap("Play")
	if level := p.Playing().Game().Setup().Seats[game.Second].Level; level != 10 {
		t.Errorf("the opponent is level %d", level)
	}
}

func TestOptionsLeadToTheFormWithThatFigure(t *testing.T) {
	p := apptest.New(t)
	if p.Tap("Opponents", "Lady Yu", "Options"); !p.Button("4").Chosen() {
		t.Errorf("the screen shows %q", p.Texts())
	}
	p.WantText("Makes her horses dance.", "Your side")
}

func TestTheRiverOpensAtTheNextOpponent(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play the computer", "9", "Back", "Opponents")
	if y := p.Where("Xiang Yu").Y; y < 100 || y > 600 {
		t.Errorf("Xiang Yu stands %v down the screen", y)
	}
}

func TestTheWinsOfTheFirstReleaseShowAsSeals(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join(testkit.Root(t), "internal/profile/testdata/release1"))); err != nil {
		t.Fatal(err)
	}
	p := apptest.StartOn(t, store.Folder(folder), "en")
	p.System.ReaderOn = true
	p.Tap("ladder.title")
	p.WantText(p.Text("ladder.seals", 1, 10))
	var sealed []string
	for _, node := range p.Nodes() {
		if name, _, _ := strings.Cut(node.Name, ","); strings.HasSuffix(node.Name, p.Text("ladder.beaten")) {
			sealed = append(sealed, name)
		}
	}
	if len(sealed) != 1 || sealed[0] != p.Text("figure.xiong_xin") {
		t.Errorf("the seals are on %q", sealed)
	}
}

func TestAPlacementMatchFromStartToRating(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Opponents", "Find your level", "Start")
	p.BeatComputer()
	p.WantText("1 / 3", "Placement game 2 of 3")
	p.WantNoText("Rematch")
	p = p.Restart()
	p.Tap("Play Fan Zeng")
	p.Touch("h2e2")
	p.Reply("h9g7")
	p.WantText("Placement game 2 of 3")
	if p.Button("Hint").Enabled() || p.Button("Undo").Enabled() {
		t.Error("help is on offer, which would void the game")
	}
	p.Tap("More", "Resign", "Resign")
	p.Rest()
	p.Rest()
	p.Tap("Play Ying Bu")
	p.BeatComputer()
	p.WantText("2100", "Your match", "Play Liu Bang")
	p.Tap("Board", "Back", "Opponents")
	p.WantNoText("Find your level")
}

func TestAPlacementMatchCanBeStopped(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Opponents", "Find your level", "Start", "Back", "Opponents")
	p.WantText("Placement game 1 of 3")
	p.Tap("Find your level", "Stop")
	p.WantNoText("Placement game")
}
