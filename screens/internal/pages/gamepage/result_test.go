package gamepage_test

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/screens/internal/apptest"
)

func resign(p *apptest.Phone, answer string) {
	p.T.Helper()
	p.Tap("common.more", "game.resign", answer)
	p.Pass(2 * time.Second)
}

func awaitAccuracy(p *apptest.Phone) {
	p.T.Helper()
	p.WaitFor("the accuracy", func() bool { return p.Shows("%") })
}

func TestAWinLeadsOnToTheNextOpponent(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play Xiong Xin")
	p.BeatComputer()
	p.WantText("First win against Xiong Xin", "New seal: Double cannons", "Your first Chuhe rating", "420", "Next opponent")
	p.WantNoText("best rating")
	p.Tap("Play Fan Kuai")
	p.BeatComputer()
	p.WantText("First win against Fan Kuai", "A classic mate: Double cannons", "Your best rating yet", "585", "Rating +165")
	p.WantNoText("New seal")
	p.Tap("Rematch")
	p.BeatComputer()
	p.WantNoText("First win")
	p = p.Restart()
	p.WantText("Play Peng Yue", "Rating 693")
	p.Tap("Play the computer", "2")
	p.WantText("Won 2 · drawn 0 · lost 0")
}

func TestThreeLossesOfferAnEasierGame(t *testing.T) {
	p := apptest.New(t)
	p.Go.Challenge(game.Xiangqi, 3)
	for i := range 3 {
		if i > 0 {
			p.WantNoText("Play ")
			p.Tap("Rematch")
		}
		p.Touch("h2e2")
		p.Reply("h9g7")
		resign(p, "Resign")
	}
	p.WantText("An easier game", "Play Fan Kuai", "Rating −")
}

func TestAGameWithAnUndoEarnsItsSealButNoRating(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play Xiong Xin")
	p.Touch("h2e2")
	p.Tap("Undo")
	p = p.Restart()
	p.Tap("Continue")
	p.BeatComputer()
	p.WantText("First win against Xiong Xin", "Not rated: hint or undo")
}

func TestTheResultGivesTheAccuracyOfTheReview(t *testing.T) {
	p := apptest.New(t)
	gate := make(chan struct{})
	p.GateCoach(gate)
	p.Tap("Play Xiong Xin")
	p.BeatComputer()
	p.WantNoText("%")
	p.SetForeground(false)
	p.SetForeground(true)
	close(gate)
	awaitAccuracy(p)
	p.System.ReaderOn = true
	p.Node("4, Moves")
	p.Node("58%, Accuracy")
	p.Tap("Review the game")
	p.WantText("58")
	p.WantNoText("Analysing")
}

func TestTwoPlayersKeepAScoreAndSwapColours(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("h2e2")
	resign(p, "Black resigns")
	p.WantText("1 : 0")
	p.Tap("Rematch")
	p = p.Restart()
	if p.Tap("Continue"); !p.XiangqiView().Flipped() {
		t.Error("the players have had to change places")
	}
	p.Touch(apptest.QuickMate)
	p.Pass(2 * time.Second)
	p.WantText("Player 2 wins", "1 : 1")
	p.Tap("Rematch", "More", "Offer draw", "Accept")
	p.Pass(2 * time.Second)
	p.WantText("1 : 1", "1 draw")
	p.Tap("Board", "Back", "Two players", "Start")
	p.WantNoText("Player 1")
}

func TestAWinAtGomokuLeadsToTheNextStep(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Start")
	for _, pair := range [][2]string{{"h8", "a1"}, {"i8", "a3"}, {"j8", "a5"}, {"k8", "a7"}} {
		p.Place(pair[0])
		p.Reply(game.Move(pair[1]))
	}
	p.Place("l8")
	p.Pass(2 * time.Second)
	p.WantText("First win against level 1", "Stones")
	p.CheckLayout()
	p.Tap("Play level 2")
	p.WantText("Learner", "Level 2")
	if level := p.Playing().Game().Setup().Seats[game.Second].Level; level != ladder.Levels(game.Gomoku)[1] {
		t.Errorf("the stored level is %d", level)
	}
}

func TestLayoutOfTheFullestResults(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Go.Challenge(game.Xiangqi, 1)
		p.BeatComputer()
		awaitAccuracy(p)
		p.CheckLayout()
		p.Go.Challenge(game.Xiangqi, 3)
		p.Touch("h2e2")
		p.Tap("game.undo")
		p.BeatComputer()
		p.CheckLayout()
		p.Tap("game.see_board", "common.back", "menu.two_players", "newgame.start", "common.more", "game.offer_draw", "game.accept")
		p.Pass(2 * time.Second)
		p.Tap("game.rematch")
		p.Touch(apptest.QuickMate)
		p.Pass(2 * time.Second)
		awaitAccuracy(p)
		p.CheckLayout()
	})
}
