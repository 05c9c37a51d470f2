package screens

import (
	"slices"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/sound"
)

func (p *phone) startFrom(fen string) {
	p.startGame(play.Setup{Variant: game.Variant{Kind: game.Xiangqi, FEN: fen}, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Human}}})
	p.settle()
}

// beatComputer mates with two cannons, as Red.
func (p *phone) beatComputer() {
	p.t.Helper()
	for _, pair := range [][2]string{{"b2e2", "b7e7"}, {"h2h4", "e7e3"}, {"e2e6", "a6a5"}} {
		p.touch(pair[0])
		p.reply(game.Move(pair[1]))
	}
	p.touch("h4e4")
	p.pass(time.Second)
}

func TestWinningAGameAgainstTheComputer(t *testing.T) {
	p := newPhone(t)
	p.tap("Play the computer", "Start")
	if p.heard.tune != sound.GameMusic {
		t.Errorf("the game's music is %v", p.heard.tune)
	}
	p.beatComputer()
	p.wantText("You win", "Black is checkmated.")
	p.wantSound(sound.Win)
	p.tap("Rematch")
	p.wantText("Your move")
	p.wantMoves("")
}

func TestRealComputerAnswersAsRed(t *testing.T) {
	p := newPhone(t)
	p.rival.free = true
	p.tap("Play the computer", "Black", "Start")
	p.waitFor("the first move", func() bool { return p.shows("Your move") })
	if !p.xiangqiView().Flipped() || p.playing().game().Len() != 1 || p.button("Undo").Enabled() {
		t.Error("Black should be at the bottom, one move on, with nothing to undo")
	}
}

func TestEachKindOfMoveHasItsSound(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	boardtest.Tap(p.xiangqiView(), rules.NewPoint(1, 2))
	p.wantSound(sound.Select)
	p.touch("b2e2")
	p.wantSound(sound.Move)
	p.wantText("Black to move", "C8.5", "Central Cannon")
	p.touch("b7e7 e2e6")
	p.wantSound(sound.Check)
	p.wantText("Check! Black to move")
	p.touch("d9e8 h2h9")
	p.wantSound(sound.Capture)
}

func TestRefusedMoveSaysWhy(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	p.touch("b0d1")
	p.wantText("horse's leg")
	p.wantSound(sound.Refusal)
	p.touch("b0c2")
	p.wantNoText("horse's leg")
	p.wantMoves("b0c2")
}

func TestConfirmingEachMove(t *testing.T) {
	p := newPhone(t)
	p.tap("Settings", "Confirm each move", "Back", "Two players", "Start")
	p.touch("h2e2")
	p.wantMoves("")
	p.pressBack()
	p.wantText("Red to move", "Undo")
	p.touch("b2e2")
	p.tap("Play it")
	p.touch("h9g7 h9g7")
	p.wantMoves("b2e2 h9g7")
}

func TestWarningComesBeforeALosingRepetition(t *testing.T) {
	p := newPhone(t)
	p.startFrom("4k4/R8/9/9/9/9/9/9/9/3K5 w")
	warnings := 0
	for _, move := range []string{"a8a9", "e9e8", "a9a8", "e8e9", "a8a9", "e9e8", "a9a8", "e8e9"} {
		if p.touch(move); p.shows("perpetual check loses") {
			warnings++
			p.tap("Play it")
		}
	}
	p.pass(time.Second)
	p.wantText("Black wins", "Red loses by perpetual check.")
	if warnings == 0 {
		t.Error("Red was not warned")
	}
}

func TestUndoWhileTheComputerThinks(t *testing.T) {
	p := newPhone(t)
	p.tap("Play the computer", "Start")
	p.touch("h2e2")
	if !p.playing().table.ComputerThinking() {
		t.Fatal("the computer is not thinking")
	}
	p.tap("Undo")
	p.wantText("Your move")
	p.wantMoves("")
	p.tap("Redo")
	p.reply("h9g7")
	p.wantMoves("h2e2 h9g7")
}

func TestBackgroundStopsTheComputerTheClockAndTheSound(t *testing.T) {
	p := newPhone(t)
	p.tap("Play the computer", "3 + 2", "Start")
	p.pass(10 * time.Second)
	p.wantText("2:50")
	p.touch("h2e2")
	p.setForeground(false)
	p.settle()
	if p.playing().table.ComputerThinking() || !p.heard.suspended || p.time.Pending() != 0 {
		t.Errorf("something still runs; %d timers", p.time.Pending())
	}
	p.time.Advance(time.Hour)
	p.setForeground(true)
	p.settle()
	p.reply("h9g7")
	p.wantText("2:52", "3:02")
	p.pass(173 * time.Second)
	p.wantText("You lose", "Red ran out of time.")
	p.wantSound(sound.Loss)
}

func TestResigningAndDrawingAskFirst(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	p.touch("h2e2")
	p.tap("More", "Resign", "Cancel", "More", "Offer draw", "Decline")
	p.wantText("Black to move")
	p.tap("More", "Resign", "Resign")
	p.wantText("Red wins", "Black resigned.")
	p.tap("Undo", "More", "Offer draw", "Accept")
	p.wantText("Both sides agreed")
	p.wantMoves("h2e2")
}

func TestComputerDeclinesADrawWhenAhead(t *testing.T) {
	p := newPhone(t)
	p.tap("Play the computer", "One chariot", "I give it", "Start", "More", "Offer draw")
	p.waitFor("the answer", func() bool { return p.shows("declines the draw") })
	if piece := p.playing().game().Board().(game.XiangqiBoard).Game.Position().At(rules.NewPoint(0, 0)); piece != rules.NoPiece {
		t.Errorf("Red still has a %v in the corner", piece)
	}
}

func TestThreeWinsSuggestTheNextLevel(t *testing.T) {
	p := newPhone(t)
	p.tap("Play the computer", "Start")
	for range 2 {
		p.beatComputer()
		p.wantNoText("in a row")
		p.tap("Rematch")
	}
	p.beatComputer()
	p.wantText("3 wins in a row. Try level 2?")
	p.checkLayout()
	p.tap("Level 2 · Beginner")
	p = p.restart()
	p.wantText("Against level 2", "Level 2 · Beginner")
	p.tap("Play the computer", "1")
	p.wantText("Won 3 · drawn 0 · lost 0")
}

func TestLowTimeSoundsOnce(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "3 + 2", "Start")
	p.pass(3*time.Minute - lowTime - time.Second)
	if len(p.heard.effects) > 0 {
		t.Fatalf("heard %v with time to spare", p.heard.effects)
	}
	p.pass(10 * time.Second)
	if !slices.Equal(p.heard.effects, []sound.Effect{sound.Notice}) {
		t.Errorf("heard %v, want one notice", p.heard.effects)
	}
}

func TestFlipDropsTheWordsOfAHintWithItsMarks(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start", "Hint")
	p.waitFor("the hint", func() bool { return p.shows(p.text("coach.hint_piece")) })
	p.tap("Flip")
	p.wantNoText(p.text("coach.hint_piece"))
}

func TestHelpInAGameIsThatGamesOwn(t *testing.T) {
	p := newPhone(t)
	for kind, ofXiangqi := range map[game.Kind]bool{game.Xiangqi: true, game.Gomoku: false} {
		variant := game.Variant{Kind: kind}
		if kind == game.Gomoku {
			variant = p.settings.Gomoku.Variant()
		}
		p.startGame(p.settings.TwoPlayers.Setup(variant, game.First))
		if p.tap("More", "Help"); p.shows("The rules of xiangqi") != ofXiangqi || !p.shows("Five in a row") {
			t.Errorf("the help in %s shows %q", kind, p.texts())
		}
	}
}

func TestOnlyTheFirstGameInEnglishOffersPictures(t *testing.T) {
	p := newPhone(t)
	if p.tap("Play the computer", "Pictures", "Start"); !p.settings.Pictures {
		t.Error("the pieces still show characters")
	}
	p.tap("Back", "Play the computer")
	p.wantNoText("Pictures")

	p = startPhone(t, &storetest.Disk{}, "zh-CN")
	p.tap("menu.play")
	p.wantNoText(p.text("settings.pictures"))
}
