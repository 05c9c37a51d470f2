package gamepage_test

import (
	"fmt"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/prefs"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/sound"
)

func tapToTheLimit(p *apptest.Phone, words string) {
	for range gomoku.MaxSize {
		if p.Button(words).Enabled() {
			p.Tap(words)
		}
	}
}

func TestAGomokuGameToFiveInARow(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Start")
	p.WantText("Your move", "Freestyle · 15×15", "First Steps")
	for i := range 4 {
		p.Place(fmt.Sprint("o", 15-i))
		p.WantSound(sound.Stone)
		p.Reply(game.Move(fmt.Sprint("a", 1+i)))
	}
	p.Tap("Hint")
	p.WaitFor("the hint", func() bool { return p.Shows("Play on the ringed point. It makes five in a row.") })
	p.WantSprite(art.Hint, "o11")
	p.Place("o11")
	p.WantSprite(art.Halo, "o11 o12 o13 o14 o15")
	p.Place("a5")
	p.WantMoves("o15 a1 o14 a2 o13 a3 o12 a4 o11")
	p.Pass(time.Second)
	p.WantText("You win", "Black has five in a row.")
	p.WantSound(sound.Win)
	if gomoku, xiangqi := p.Profile.Results.Get().At(game.Gomoku, 1), p.Profile.Results.Get().At(game.Xiangqi, 1); gomoku.Wins != 1 || xiangqi.Games() != 0 {
		t.Errorf("the results are %+v in gomoku and %+v in xiangqi", gomoku, xiangqi)
	}
}

func TestTheRealComputerOpensAsBlack(t *testing.T) {
	p := apptest.New(t)
	p.Rival.Free = true
	p.Tap("Gomoku", "White", "6", "Standard")
	tapToTheLimit(p, "Smaller")
	p.Tap("Start")
	p.WaitFor("the first stone", func() bool { return p.Shows("Your move") })
	p.WantText("Standard · 9×9", "Casual")
	if stones := p.GomokuView().Scene().Pieces; len(stones) != 1 || stones[0].Sprite != (art.Stone{Latest: true}) {
		t.Errorf("the board holds %v", stones)
	}
}

func TestAStoneIsAimedAndThenConfirmed(t *testing.T) {
	p := apptest.New(t)
	ghost := art.Stone{Pose: art.Ghost}
	p.Tap("Gomoku", "Two players", "Start")
	p.Aim("c3 d4")
	p.WantSprite(ghost, "d4")
	p.WantText("Tap the stone again")
	p.PressBack()
	p.WantSprite(ghost, "")
	p.Aim("e5")
	p.Tap("Cancel")
	p.Aim("e5")
	p.WantMoves("")
	p.Tap("Play it")
	p.WantMoves("e5")

	p.Aim("f6 e5")
	p.WantText("There is a stone on that point already.")
	p.WantSound(sound.Refusal)
	p.Tap("Play it") // the slip has not cost the aim
	p.WantMoves("e5 f6")

	p.Tap("More", "Settings", "Confirm each stone", "Back")
	p.Aim("g7 h8")
	p.WantMoves("e5 f6 g7 h8")
	p.WantSprite(ghost, "")
}

func TestAForbiddenPointAlwaysWarnsAndThenLoses(t *testing.T) {
	p := apptest.New(t)
	p.ChangeSettings(func(s *prefs.Settings) { s.Gomoku.ConfirmStones = false })
	p.Tap("Gomoku", "Larger", "Two players", "Renju", "Start")
	p.Aim(apptest.BeforeTheFoul + " g7 g6 g7") // a slip onto a stone hides the warning, so it is given again
	p.WantSprite(art.Forbidden("33"), "g7")
	p.WantText("Forbidden: two open threes", "Renju · 15×15")
	p.WantMoves(apptest.BeforeTheFoul)
	p.Tap("Play it")
	p.WantText("White wins", "Black made two open threes")
}

func TestAGomokuGameSurvivesAKill(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Two players")
	tapToTheLimit(p, "Larger")
	p.Tap("Start", "Numbers")
	p.Place("t20 a1 j10")
	p.Tap("Undo")

	p = p.Restart()
	p.WantText("Gomoku · Two players · move 3")
	p.Tap("Continue", "Redo")
	p.WantSprite(art.Stone{Number: 3, Latest: true}, "j10")
	p.WantText("t20", "3.", "j10")
	p.Tap("More", "Resign", "White resigns")
	p.WantText("Black wins", "White resigned.")
	p.Tap("More", "Restart")
	p.WantMoves("")
	p.WantText("Freestyle · 20×20")
}

func TestLayoutOfGomoku(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("gomoku.name")
		p.CheckLayout()
		p.Tap("help.title")
		p.CheckLayout()
		p.Tap("common.back", "gomoku.rule_renju", "menu.two_players")
		p.CheckLayout()
		p.Tap("newgame.start")
		p.CheckLayout()
		p.Window.Resize(apptest.ScreenSizes[0])
		p.Place("h8 g6 f6")
		for reason := gomoku.FiveInARow; reason <= gomoku.DoubleThree; reason++ {
			p.Playing().Say(p.Words.Reason(game.Gomoku, game.Outcome{Result: game.SecondWins, Reason: game.Reason(reason.String())}))
			p.CheckLayoutAsItIs()
			if reason >= gomoku.Overline {
				p.Playing().Say(p.Text("gomoku.warning_" + reason.String()))
				p.CheckLayoutAsItIs()
			}
		}
		p.Tap("common.back")
		p.CheckLayout()
	})
}
