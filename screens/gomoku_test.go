package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/gomokuview"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/sound"
)

// beforeTheFoul leaves Black to move against a four whose only block, g7, is a double three.
const beforeTheFoul = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1"

func (p *phone) gomokuView() *gomokuview.View {
	p.t.Helper()
	views := uitest.Find[*gomokuview.View](p.front())
	if len(views) == 0 {
		p.t.Fatalf("there is no gomoku board to touch; the screen shows %q", p.texts())
	}
	return views[0]
}

// aim taps each point of the gomoku board once.
func (p *phone) aim(points string) {
	p.t.Helper()
	for _, pt := range diagramPoints(points) {
		boardtest.Tap(p.gomokuView(), pt)
		p.settle()
	}
}

// place aims at each point and confirms it.
func (p *phone) place(points string) {
	p.t.Helper()
	for point := range strings.FieldsSeq(points) {
		p.aim(point + " " + point)
	}
}

// wantSprite checks the points of the gomoku board on which a sprite stands.
func (p *phone) wantSprite(sprite art.Sprite, want string) {
	p.t.Helper()
	var got []string
	scene := p.gomokuView().Scene()
	for _, item := range slices.Concat(scene.Under, scene.Pieces, scene.Over) {
		if item.Sprite == sprite {
			got = append(got, gomoku.Point{Col: item.At.File, Row: item.At.Rank}.String())
		}
	}
	if strings.Join(got, " ") != want {
		p.t.Errorf("%+v is on %v, want %q", sprite, got, want)
	}
}

func (p *phone) tapToTheLimit(words string) {
	for range gomoku.MaxSize {
		if p.button(words).Enabled() {
			p.tap(words)
		}
	}
}

func TestAGomokuGameToFiveInARow(t *testing.T) {
	p := newPhone(t)
	p.tap("Gomoku", "Start")
	p.wantText("Your move", "Freestyle · 15×15", "First Steps")
	for i := range 4 {
		p.place(fmt.Sprint("o", 15-i))
		p.wantSound(sound.Stone)
		p.reply(game.Move(fmt.Sprint("a", 1+i)))
	}
	p.tap("Hint")
	p.waitFor("the hint", func() bool { return p.shows("Try o11") })
	p.wantSprite(art.Hint, "o11")
	p.place("o11")
	p.wantSprite(art.Halo, "o11 o12 o13 o14 o15")
	p.place("a5")
	p.wantMoves("o15 a1 o14 a2 o13 a3 o12 a4 o11")
	p.pass(time.Second)
	p.wantText("You win", "Black has five in a row.")
	p.wantSound(sound.Win)
	if gomoku, xiangqi := p.results.At(game.Gomoku, 1), p.results.At(game.Xiangqi, 1); gomoku.Wins != 1 || xiangqi.Games() != 0 {
		t.Errorf("the results are %+v in gomoku and %+v in xiangqi", gomoku, xiangqi)
	}
}

func TestTheRealComputerOpensAsBlack(t *testing.T) {
	p := newPhone(t)
	p.rival.free = true
	p.tap("Gomoku", "White", "3", "Standard")
	p.tapToTheLimit("Smaller")
	p.tap("Start")
	p.waitFor("the first stone", func() bool { return p.shows("Your move") })
	p.wantText("Standard · 9×9", "Casual")
	if stones := p.gomokuView().Scene().Pieces; len(stones) != 1 || stones[0].Sprite != (art.Stone{Latest: true}) {
		t.Errorf("the board holds %v", stones)
	}
}

func TestAStoneIsAimedAndThenConfirmed(t *testing.T) {
	p := newPhone(t)
	ghost := art.Stone{Pose: art.Ghost}
	p.tap("Gomoku", "Two players", "Start")
	p.aim("c3 d4")
	p.wantSprite(ghost, "d4")
	p.wantText("Tap the stone again")
	p.pressBack()
	p.wantSprite(ghost, "")
	p.aim("e5")
	p.tap("Cancel")
	p.aim("e5")
	p.wantMoves("")
	p.tap("Play it")
	p.wantMoves("e5")

	p.aim("f6 e5")
	p.wantText("There is a stone on that point already.")
	p.wantSound(sound.Refusal)
	p.tap("Play it") // the slip has not cost the aim
	p.wantMoves("e5 f6")

	p.tap("More", "Settings", "Confirm each stone", "Back")
	p.aim("g7 h8")
	p.wantMoves("e5 f6 g7 h8")
	p.wantSprite(ghost, "")
}

func TestAForbiddenPointAlwaysWarnsAndThenLoses(t *testing.T) {
	p := newPhone(t)
	p.settings.Gomoku.ConfirmStones = false
	p.tap("Gomoku", "Larger", "Two players", "Renju", "Start")
	p.aim(beforeTheFoul + " g7 g6 g7") // a slip onto a stone hides the warning, so it is given again
	p.wantSprite(art.Forbidden("33"), "g7")
	p.wantText("Forbidden: two open threes", "Renju · 15×15")
	p.wantMoves(beforeTheFoul)
	p.tap("Play it")
	p.wantText("White wins", "Black made two open threes")
}

func TestAGomokuGameSurvivesAKill(t *testing.T) {
	p := newPhone(t)
	p.tap("Gomoku", "Two players")
	p.tapToTheLimit("Larger")
	p.tap("Start", "Numbers")
	p.place("t20 a1 j10")
	p.tap("Undo")

	p = p.restart()
	p.wantText("Gomoku · Two players · move 3")
	p.tap("Continue", "Redo")
	p.wantSprite(art.Stone{Number: 3, Latest: true}, "j10")
	p.wantText("t20", "3.", "j10")
	p.tap("More", "Resign", "Resign")
	p.wantText("Black wins", "White resigned.")
	p.tap("More", "Restart")
	p.wantMoves("")
	p.wantText("Freestyle · 20×20")
}

func TestRenjuByTouchOnTheNetwork(t *testing.T) {
	h := newHome(t)
	ann, bo := h.meet()
	bo.tap("Ann", "gomoku.name", "Renju", "gomoku.side_1", "lan.send")
	h.sees(ann, "lan.you_play", "Black")
	ann.tap("lan.accept_challenge")
	for ply, point := range strings.Fields(beforeTheFoul + " o15 g7") {
		h.atMove(ply, ann, bo)
		if ply == 10 {
			ann.wantSprite(art.Forbidden("33"), "g7")
		}
		[]*phone{ann, bo}[ply%2].place(point)
	}
	h.sees(ann, "game.you_lose")
	h.sees(bo, "game.you_win")
	ann.wantSprite(art.Halo, "g3 g4 g5 g6 g7")
}

func TestTheGomokuPageLeadsToAGomokuChallenge(t *testing.T) {
	p := newPhone(t)
	p.tap("Gomoku", "Nearby")
	p.wantText(p.text("lan.host"))
	if kind := p.restart().nearby.Kind; kind != game.Gomoku {
		t.Errorf("the next challenge is to %q", kind)
	}
}

func TestGomokuDiagramsShowWhatTheirTextsSay(t *testing.T) {
	if row := fiveDiagram.position().WinningRow(); len(row) != 5 {
		t.Errorf("the winning row is %v", row)
	}
	for reason, d := range map[gomoku.Reason]stoneDiagram{
		gomoku.DoubleThree: doubleThreeDiagram, gomoku.DoubleFour: doubleFourDiagram, gomoku.Overline: overlineDiagram,
	} {
		var fouls []gomoku.Reason
		for pt := range d.position().All() {
			if foul := d.position().Foul(pt); foul != gomoku.NoReason {
				fouls = append(fouls, foul)
			}
		}
		if !slices.Equal(fouls, []gomoku.Reason{reason}) {
			t.Errorf("the diagram of %v shows %v", reason, fouls)
		}
	}
	// Each ring is where Black's attack goes on.
	for moves, d := range map[string]stoneDiagram{"j8": fourDiagram, "f8 e8 j8": threeDiagram, "i7 j7 i6 i5 i10": forkDiagram} {
		g := gomoku.NewGame(d.position())
		for _, pt := range diagramPoints(moves) {
			_ = g.Play(pt)
		}
		if g.Outcome().Winner != gomoku.Black || !strings.HasPrefix(d.hints, moves[:2]) {
			t.Errorf("%s does not win in %+v", moves, d)
		}
	}
}

func TestLayoutOfGomoku(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("gomoku.name")
		p.checkLayout()
		p.tap("help.title")
		p.checkLayout()
		p.tap("common.back", "gomoku.rule_renju", "menu.two_players")
		p.checkLayout()
		p.tap("newgame.start")
		p.checkLayout()
		p.window.Resize(screenSizes[0])
		p.place("h8 g6 f6")
		for reason := gomoku.FiveInARow; reason <= gomoku.DoubleThree; reason++ {
			p.playing().say(p.reasonText(game.Gomoku, game.Outcome{Result: game.SecondWins, Reason: game.Reason(reason.String())}))
			p.checkLayoutAsItIs()
			if reason >= gomoku.Overline {
				p.playing().say(p.text("gomoku.warning_" + reason.String()))
				p.checkLayoutAsItIs()
			}
		}
		p.tap("common.back")
		p.checkLayout()
	})
}
