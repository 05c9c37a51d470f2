package screens

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/internal/play"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

var screenSizes = []fyne.Size{{Width: 320, Height: 568}, {Width: 360, Height: 740}, {Width: 740, Height: 360}, {Width: 800, Height: 1280}}

// inEveryLanguage runs a tour on a fresh install in each language. The tour
// taps buttons by their keys, and calls checkLayout on each screen that it reaches.
func inEveryLanguage(t *testing.T, tour func(*phone)) {
	for _, locale := range []string{"en-US", "zh-CN", "zh-TW-Hant"} {
		t.Run(locale, func(t *testing.T) { tour(startPhone(t, &storetest.Disk{}, locale)) })
	}
}

// checkLayout fails if anything on the front layer or the toast is clipped, overlaps or is untranslated, at any size.
func (p *phone) checkLayout() {
	p.t.Helper()
	// Each call starts at the size that the last one ended with, which saves drawing a board once more.
	sizes := slices.Clone(screenSizes)
	if p.window.Canvas().Size() == sizes[len(sizes)-1] {
		slices.Reverse(sizes)
	}
	for _, size := range sizes {
		p.window.Resize(size)
		p.checkLayoutAsItIs()
	}
}

func (p *phone) checkLayoutAsItIs() {
	p.t.Helper()
	uitest.Settle(p.window.Content())
	for _, fault := range append(uitest.Faults(p.front()), uitest.Faults(p.toastLayer)...) {
		p.t.Errorf("at %v: %s", p.window.Canvas().Size(), fault)
	}
	for _, text := range p.texts() {
		if strings.Contains(text, missingText) || strings.Contains(text, "{1}") {
			p.t.Errorf("untranslated: %q", text)
		}
	}
}

func TestLayoutOfMenuAndSettings(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.checkLayout()
		p.tap("menu.exit")
		p.checkLayout()
		p.tap("common.cancel", "settings.title")
		p.checkLayout()
		p.tap("common.back", "menu.two_players", "newgame.handicap_one_chariot")
		p.checkLayout()
		p.results.Tallies = map[game.Kind]map[int]ladder.Tally{game.Xiangqi: {10: {Wins: 120, Draws: 340, Losses: 560, Streak: -9}}}
		p.tap("common.back", "menu.play", "10", "newgame.handicap_two_horses")
		p.checkLayout()
		p.tap("newgame.start", "common.back")
		p.checkLayout()
	})
}

func TestLayoutOfEveryHelpTopic(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("help.title")
		p.checkLayout()
		for _, link := range uitest.Find[*ui.Button](ui.FindScroll(p.pageLayer)) {
			p.tap(link.Text())
			p.checkLayout()
			p.pressBack()
		}
		p.tap("help.licences_title", "LXGW WenKai")
		p.checkLayout()
	})
}

func TestLayoutOfAGame(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("menu.two_players", "newgame.start")
		p.touch("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5")
		p.settings.ConfirmMoves = true
		p.touch("h4e4")
		p.checkLayout()
		p.tap("game.confirm_move")
		p.checkLayout()
		p.pass(time.Second)
		p.checkLayout()
		p.tap("game.see_board", "game.undo", "common.more")
		p.checkLayout()
		p.tap("game.offer_draw")
		p.checkLayout()
		p.tap("game.decline", "common.more", "game.moves")
		p.checkLayout()
	})
}

func TestLongestWordsOfAGameFitTheSmallestScreen(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.window.Resize(screenSizes[0])
		p.startGame(play.Setup{
			Variant: game.Variant{Kind: game.Xiangqi},
			Seats:   [2]play.Seat{{Kind: play.Human}, {Kind: play.Computer, Level: 10}},
			Clock:   timeControls[len(timeControls)-1],
		})
		remarks := []string{p.text("xiangqi.warning_perpetual_check"), p.text("xiangqi.warning_perpetual_chase"), p.text("game.draw_declined")}
		for reason := rules.GameOver; reason <= rules.IntoCheck; reason++ {
			for kind := range rules.Kind(rules.NumKinds) {
				remarks = append(remarks, p.refusalText(&rules.MoveError{Reason: reason, Piece: rules.NewPiece(rules.Red, kind)}))
			}
		}
		for reason := rules.Checkmate; reason <= rules.NoAttackers; reason++ {
			remarks = append(remarks, p.reasonText(game.Xiangqi, game.Outcome{Result: game.FirstWins, Reason: game.Reason(reason.String())}))
		}
		for _, remark := range slices.Compact(remarks) {
			p.playing().say(remark)
			p.checkLayoutAsItIs()
		}
		status := p.text("game.check", p.text("game.side_to_move", p.sideName(game.Xiangqi, game.Second)))
		if width := p.playing().status.Size().Width; ui.Heading.Measure(status) > width {
			p.t.Errorf("%q is wider than %v", status, width)
		}
	})
}
