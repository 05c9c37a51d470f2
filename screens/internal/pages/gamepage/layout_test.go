package gamepage_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/ui"
)

func TestLayoutOfAGame(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("menu.two_players", "newgame.start")
		p.Touch("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5")
		p.ChangeSettings(func(s *prefs.Settings) { s.ConfirmMoves = true })
		p.Touch("h4e4")
		p.CheckLayout()
		p.Tap("game.confirm_move")
		p.CheckLayout()
		p.Pass(time.Second)
		p.CheckLayout()
		p.Tap("game.see_board", "game.undo", "common.more")
		p.CheckLayout()
		p.Tap("game.offer_draw")
		p.CheckLayout()
		p.Tap("game.decline", "common.more", "game.resign")
		p.CheckLayout()
		p.Tap("common.cancel", "common.more", "game.moves")
		p.CheckLayout()
		p.Tap("common.back", "common.back", "gomoku.name", "newgame.start", "common.back")
		p.CheckLayout()
		p.Tap("menu.play", "newgame.start")
		p.CheckLayout()
	})
}

func TestLongestWordsOfAGameFitTheSmallestScreen(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Window.Resize(apptest.ScreenSizes[0])
		p.StartGame(play.Setup{
			Variant: game.Variant{Kind: game.Xiangqi},
			Seats:   [2]play.Seat{{Kind: play.Human}, {Kind: play.Computer, Level: 10}},
			Clock:   play.TimeControl{Base: time.Hour, Increment: 30 * time.Second},
		})
		remarks := []string{p.Text("xiangqi.warning_perpetual_check"), p.Text("xiangqi.warning_perpetual_chase"), p.Text("game.draw_declined")}
		for reason := rules.GameOver; reason <= rules.ChasesAgain; reason++ {
			for kind := range rules.Kind(rules.NumKinds) {
				remarks = append(remarks, p.Words.Refusal(&rules.MoveError{Reason: reason, Piece: rules.NewPiece(rules.Red, kind)}))
			}
		}
		for reason := rules.Checkmate; reason <= rules.NoAttackers; reason++ {
			remarks = append(remarks, p.Words.Reason(game.Xiangqi, game.Outcome{Result: game.FirstWins, Reason: game.Reason(reason.String())}))
		}
		for _, remark := range slices.Compact(remarks) {
			p.Playing().Say(remark)
			p.CheckLayoutAsItIs()
		}
		status := p.Text("game.check", p.Text("game.side_to_move", p.Words.Side(game.Xiangqi, game.Second)))
		if width := p.Playing().StatusWidth(); ui.Heading.Measure(status) > width {
			p.T.Errorf("%q is wider than %v", status, width)
		}
	})
}

func TestTheScoreSheetKeepsItsMovesUnderARemarkWhereThereIsRoom(t *testing.T) {
	for size, both := range map[fyne.Size]bool{{Width: 1280, Height: 800}: true, {Width: 412, Height: 915}: false} {
		p := apptest.New(t)
		p.Window.Resize(size)
		p.Tap("menu.two_players", "newgame.start")
		p.Touch("h2e2")
		p.WantText("C2.5")
		p.Touch("h9f8")
		if p.Shows("C2.5") != both {
			t.Errorf("at %v a refusal leaves %q", size, p.Texts())
		}
		p.CheckLayoutAsItIs()
	}
}

func TestOnATabletTheResultLeavesTheMateInSight(t *testing.T) {
	p := apptest.New(t)
	p.Window.Resize(fyne.NewSize(1280, 800))
	p.Tap("menu.two_players", "newgame.start")
	p.Touch("b2e2 a9a8 e2e6 a8a9 h2h4 a9a8 h4e4")
	view := p.XiangqiView()
	p.Tap("game.again")
	if left, edge := p.Origin(p.Button("game.see_board")).X, p.Origin(view).X+view.Size().Width; left < edge {
		t.Errorf("the result starts at %v, and the board ends at %v", left, edge)
	}
}
