package gamepage_test

import (
	"slices"
	"testing"

	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
)

func TestAHintIsNotInTheRedOfARefusal(t *testing.T) {
	p := apptest.New(t)
	p.StartGame(p.Settings().TwoPlayers.Setup(game.Variant{Kind: game.Xiangqi}, game.First))
	p.Tap("Hint")
	p.WaitFor("the hint", func() bool { return p.Shows("Look at this") })
	hint := p.Playing().RemarkTint()
	p.Touch("b0b1")
	if refusal := p.Playing().RemarkTint(); hint != ui.Ink || refusal != ui.Accent {
		t.Errorf("a hint has the tint %d, and a refusal %d", hint, refusal)
	}
}

func TestTheGuardMarksOnlyThePlayersPiecesInDanger(t *testing.T) {
	p := apptest.New(t)
	p.StartGame(p.Settings().VersusComputer.Setup(game.Variant{Kind: game.Xiangqi}, game.First))
	p.Touch("h2i2")
	p.Reply("h9g7")
	p.Touch("i2i6")
	want := func(points ...string) {
		t.Helper()
		if got := p.Marked(art.Danger); !slices.Equal(got, points) {
			t.Errorf("the marks are on %v, want %v", got, points)
		}
	}
	want()
	p.Tap("More", "Settings", "Show pieces in danger", "Back")
	want("i6")
	p.Reply("b7b0") // the cannon that takes the horse is in danger too, but it is the computer's
	want("i6")
	p.Touch("i6h6")
	want()
}

func TestLayoutOfTheLongestHints(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.StartGame(p.Settings().TwoPlayers.Setup(game.Variant{Kind: game.Xiangqi}, game.First))
		take := p.Text("advice.sentence", p.Text("advice.action_take", p.Text("advice.piece_elephant"), p.Text("advice.piece_chariot")))
		trade := coach.Trade{Won: []rules.Kind{rules.Advisor, rules.Advisor}, Given: []rules.Kind{rules.Elephant}}
		for _, hint := range []string{
			take + " " + p.Words.Trade("advice.why_wins", trade, rules.Black),
			p.Words.GomokuAdvice(game.Advice{Purpose: game.BlocksThree}),
		} {
			p.Playing().Say(hint)
			p.CheckLayout()
		}
	})
}

func TestAHintPutsDownThePieceThatWasLifted(t *testing.T) {
	p := apptest.New(t)
	p.Tap("menu.two_players", "newgame.start")
	p.Touch("b0d1")
	p.Tap("Hint")
	p.WaitFor("the hint", func() bool { return !p.Playing().Table().FindingHint() })
	if _, lifted := p.XiangqiView().Selected(); lifted {
		t.Error("two pieces are marked")
	}
}
