package gamepage_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/record"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
)

// swap2Script takes the turns of the opening that it holds, by the number of stones on the board. Without one it thinks for ever.
type swap2Script struct {
	play.Engine
	turns map[int]play.Swap2Turn
}

func (s swap2Script) Swap2(ctx context.Context, board game.Board, _ int, _ time.Duration) play.Swap2Turn {
	turn, ok := s.turns[len(board.(game.GomokuBoard).Game.Moves())]
	if !ok {
		<-ctx.Done()
	}
	return turn
}

func (s swap2Script) Swap2Hint(ctx context.Context, board game.Board) play.Swap2Turn {
	return s.Swap2(ctx, board, 0, 0)
}

func scriptSwap2(p *apptest.Phone, turns map[int]play.Swap2Turn) {
	p.Device.Opponent = swap2Script{p.Rival, turns}
}

var (
	threeStones = play.Swap2Turn{Stones: []game.Move{"h8", "h9", "j8"}}
	twoStones   = play.Swap2Turn{Choice: play.AddTwo, Stones: []game.Move{"c3", "c4"}}
)

func waitForText(p *apptest.Phone, text string) {
	p.T.Helper()
	p.WaitFor(text, func() bool { return p.Shows(text) })
}

// wantCards checks the words on the far card and then on the near one.
func wantCards(p *apptest.Phone, want ...string) {
	p.T.Helper()
	names := []string{"You", "First Steps", "Player 1", "Player 2", "Black", "White"}
	got := slices.DeleteFunc(p.Texts(), func(text string) bool { return !slices.Contains(names, text) && !slices.Contains(want, text) })
	if !slices.Equal(got, want) {
		p.T.Errorf("the cards show %q, want %q", got, want)
	}
}

func TestAWinAfterTheComputerTakesBlackIsThePlayersOwn(t *testing.T) {
	p := apptest.New(t)
	scriptSwap2(p, map[int]play.Swap2Turn{3: {Choice: play.TakeBlack}})
	p.Tap("Gomoku", "Swap2")
	p.WantText("Who places the first stones")
	p.Tap("Start")
	p.WantText("Place three stones")
	p.Place("a1 h8")
	wantCards(p, "First Steps", "You")
	p.Place("a3")
	waitForText(p, "The computer took Black. You play White.")
	wantCards(p, "First Steps", "You", "White")

	p = p.Restart()
	p.Tap("Continue")
	p.WantText("The computer took Black.", "Your move")
	wantCards(p, "First Steps", "You", "White")
	for _, pair := range [][2]string{{"h9", "a5"}, {"h10", "a7"}, {"h11", "a9"}} {
		p.Place(pair[0])
		p.Reply(game.Move(pair[1]))
	}
	p.Place("h12")
	p.Pass(time.Second)
	p.WantText("You win", "White has five in a row.")
	if tally := p.Profile.Results.Get().At(game.Gomoku, 1); tally.Wins != 1 {
		t.Errorf("the results are %+v", tally)
	}
	var entry library.Entry
	p.WithEntry(p.Playing().Game().ID(), func(e library.Entry) { entry = e })
	p.WaitFor("the library", func() bool { return entry.Record != nil })
	if entry.Own != library.OwnSide(game.Second, true) || entry.Record.Tags.Get(record.TagSecond) != "You" {
		t.Errorf("the library has %+v with %v", entry, entry.Record.Tags)
	}
	p.Tap("Rematch")
	p.WantText("Place three stones")
}

func TestTwoPlayersKeepTheirCardsAndClocksThroughASwap(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Two players", "Swap2", "3 + 2", "Start")
	p.Place("h8")
	p.Pass(20 * time.Second)
	p.Place("h9 j8 a1")
	p.WantMoves("h8 h9 j8")
	p.WantText("Player 2 chooses")
	wantCards(p, "Player 2", "3:00", "Player 1", "2:42")
	p.DoubleTap("Add two")
	p.Place("c3 c4")

	p = p.Restart()
	p.Tap("Continue")
	p.WantNoText("Add two")
	p.DoubleTap("Take White")
	p.WantMoves("h8 h9 j8 c3 c4")
	p.WantText("Player 1 took White. Player 2 plays Black.")
	wantCards(p, "Player 2", "Black", "3:01", "Player 1", "White", "2:41")
	p.Tap("Undo")
	wantCards(p, "Player 2", "Player 1")
	p.Tap("More")
	if p.Button("Offer draw").Enabled() || p.Button("library.save").Enabled() {
		t.Error("a draw can be offered, or the game kept, before there are colours")
	}
	p.Tap("Resign", "Player 2 resigns")
	p.WantText("Player 1 wins", "Player 2 resigned.")
	p.WantNoText("Take White")
}

func TestTheRealComputerPlacesTheFirstStones(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Swap2", "Opponent", "Renju", "Start")
	waitForText(p, "The computer placed three stones.")
	p.Tap("Take White")
	p.WantText("You took White. The computer plays Black.", "Your move")
}

func TestSwap2HintsShowStonesAndChoices(t *testing.T) {
	p := apptest.New(t)
	scriptSwap2(p, map[int]play.Swap2Turn{0: threeStones, 3: twoStones})
	p.Tap("Gomoku", "Two players", "Swap2", "Start")
	for _, stone := range threeStones.Stones {
		p.Tap("Hint")
		waitForText(p, "Play on the ringed point")
		p.WantSprite(art.Hint, string(stone))
		p.Place(string(stone))
	}
	p.Tap("Hint")
	waitForText(p, "Try adding two stones.")
	if !p.Button("Add two").Chosen() || p.Button("Take Black").Chosen() {
		t.Error("the hint marks the wrong button")
	}
}

func TestTheBoardMakesRoomForTheChoicesAtOnce(t *testing.T) {
	p := apptest.New(t)
	p.Window.Resize(apptest.ScreenSizes[0])
	p.Tap("Gomoku", "Two players", "Swap2", "Start")
	p.Frame()
	full := p.GomokuView().Size()
	p.Place("h8 h9 j8")
	choosing := p.GomokuView().Size()
	p.Tap("Take Black")
	if after := p.GomokuView().Size(); choosing.Height >= full.Height || after != full {
		t.Errorf("the board went from %v to %v and %v", full, choosing, after)
	}
}

func TestLayoutOfSwap2(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("gomoku.name", "gomoku_swap2.name")
		p.CheckLayout()
		p.Tap("menu.two_players", "newgame.start")
		p.Place("h8 h9 j8")
		p.CheckLayout()
		p.Window.Resize(apptest.ScreenSizes[0])
		p.Tap("gomoku_swap2.choice_add_two")
		p.Place("c3 c4")
		p.Tap("gomoku_swap2.choice_white")
		for p.CheckLayoutAsItIs(); p.Button("game.undo").Enabled(); p.CheckLayoutAsItIs() {
			p.Tap("game.undo")
		}
		p.Tap("common.more", "game.resign")
		p.CheckLayoutAsItIs()

		scriptSwap2(p, map[int]play.Swap2Turn{0: threeStones, 3: twoStones})
		p.Tap("common.cancel", "common.back", "gomoku.name", "gomoku.computer", "newgame.start", "game.replace")
		p.Place("h8 h9 j8")
		waitForText(p, p.Text("gomoku_swap2.answer_computer_5"))
		p.CheckLayoutAsItIs()
		p.Tap("common.back", "gomoku.name", "gomoku_swap2.opponent", "newgame.start", "game.replace")
		waitForText(p, p.Text("gomoku_swap2.answer_computer_3"))
		p.CheckLayoutAsItIs()
	})
}
