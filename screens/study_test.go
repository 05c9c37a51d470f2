package screens

import (
	"context"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/opponent"
	"chuhe/rules"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/sound"
)

const studiedGame = "[Red \"A\"]\n[Black \"B\"]\n{Before} 1. h2e2 {Central} h9g7 (1... h7e7 {Same side} 2. h0g2) 2. h0g2 i9h9 1-0"

func (p *phone) openStudied() {
	p.t.Helper()
	p.tap("library.title")
	p.paste(studiedGame)
	p.closeToast()
}

// wantLine checks the moves that lead to the study board's position.
func (p *phone) wantLine(want string) {
	p.t.Helper()
	var got []string
	for _, move := range p.top().(*studyPage).cursor.Node().Moves() {
		got = append(got, string(move))
	}
	if strings.Join(got, " ") != want {
		p.t.Fatalf("the board is after %q, want %q", got, want)
	}
}

func TestSteppingJumpingAndAutoplay(t *testing.T) {
	p := newPhone(t)
	p.openStudied()
	p.wantText("A – B", "Before")
	p.tap("study.next")
	p.wantText("Central")
	p.tap("» C8.5")
	p.wantText("Same side")
	p.tap("study.leave_variation", "study.last")
	p.wantText("Red wins")
	p.tap("game.moves", "H8+7")
	p.wantLine("h2e2 h9g7")
	p.wantText("Instead of H8+7")
	p.tap("» C8.5")
	p.wantLine("h2e2 h7e7")
	p.tap("study.previous", "Start", "study.autoplay")
	p.wantLine("h2e2")
	p.pass(2 * time.Second)
	p.tap("study.pause")
	p.pass(5 * time.Second)
	p.wantLine("h2e2 h9g7")
	p.tap("study.autoplay")
	p.pass(5 * time.Second)
	p.wantLine("h2e2 h9g7 h0g2 i9h9")
	p.wantNoText("Pause")
}

func TestVariationsAndCommentsAreSavedAtOnce(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste("1. h2e2 h9g7 1-0")
	p.touch("h2e2 b9c7")
	p.wantKept("1. C2.5 H8+7 (1... H2+3) 1-0")
	p.touch("a0a5")
	p.wantSound(sound.Refusal)
	p.wantText(p.text("refusal.path_blocked"))

	p.tap("common.more", "study.comment")
	p.enterText("a {b}")
	p.tap("common.ok")
	p.wantText("a {b}")
	const commented = "1. C2.5 H8+7 (1... H2+3 {a &#123;b&#125;}) 1-0"
	p.wantKept(commented)

	id := p.library.List("")[0].ID
	if err := p.library.Attach(id, "note", 1); err != nil {
		t.Fatal(err)
	}
	p.tap("study.promote")
	p.wantKept("1. C2.5 H2+3 {a &#123;b&#125;} (1... H8+7) *")
	p.tap("library.undo")
	p.wantKept(commented)
	if entry, err := p.library.Get(id); err != nil || len(entry.Attachments) != 1 {
		t.Errorf("the undo left the attachments %v, %v", entry.Attachments, err)
	}
	p.tap("study.delete_variation")
	p.wantLine("h2e2")
	p.wantKept("1. C2.5 H8+7 1-0")
	p.tap("library.undo")
	p.wantLine("h2e2 b9c7")
	p.wantKept(commented)
}

func TestThePlayersAndTheResultAreFilledIn(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste("[Round \"3\"]\n1. h2e2")
	p.tap("common.more", "study.details", "Black wins", "Red")
	p.enterText(" Ann ")
	p.tap("common.ok")
	p.wantText("Ann", "Round")
	p.wantKept("1. C2.5 0-1")
	p = p.restart()
	p.tap("library.title")
	p.wantText("Ann – ?", "Black wins")
}

func TestAChangeThatFoundNoRoomIsNotGivenUpUnasked(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste("1. h2e2")
	p.disk.SetFull(true)
	p.touch("c3c4")
	p.pressBack()
	p.wantText("Your changes are not saved")
	p.tap("common.cancel")
	p.setForeground(false)
	p.disk.SetFull(false)
	p.setForeground(true)
	p.settle()
	p.wantKept("1. C2.5 (1. P7+1) *")
	p.pressBack()
	p.wantText("Library")
}

// fixedAnalyst has one answer, and tells of each search that it is asked for.
type fixedAnalyst struct{ searches chan context.Context }

func (f fixedAnalyst) Analyse(ctx context.Context, _ game.Variant, moves []game.Move, report func([]opponent.Line)) {
	if len(moves) == 0 {
		report([]opponent.Line{
			{Moves: []game.Move{"c3c4", "g6g5", "b2e2", "h7e7", "b0c2", "h9g7"}, Score: 30},
			{Moves: []game.Move{"h2e2"}, Score: 2},
			{Moves: []game.Move{"e0e1"}, Score: -9000, Forced: true, MateIn: 12},
		})
	}
	f.searches <- ctx
}

func (p *phone) startAnalysis() (fixedAnalyst, context.Context) {
	analyst := fixedAnalyst{make(chan context.Context, 16)}
	p.analyst = analyst
	p.tap("study.engine")
	search := <-analyst.searches
	p.settle()
	p.pass(time.Second)
	return analyst, search
}

func TestTheEngineFollowsTheBoardAndStopsWhenThePageIsLeft(t *testing.T) {
	p := newPhone(t)
	p.openStudied()
	plain := len(p.xiangqiView().Scene().Over)
	analyst, first := p.startAnalysis()
	p.wantText("Red\n+0.3", "Even", "Black\nwins in 12")
	if arrows := len(p.xiangqiView().Scene().Over) - plain; arrows != 2 {
		t.Errorf("%d arrows are drawn, want 2", arrows)
	}
	p.tap("P7+1  P7+1  C8.5  C8.5  H8+7  H8+7")
	p.wantLine("c3c4")
	p.wantNoText("+0.3")
	second := <-analyst.searches
	p.setForeground(false)
	p.setForeground(true)
	third := <-analyst.searches
	if first.Err() == nil || second.Err() == nil || third.Err() != nil {
		t.Errorf("the searches ended with %v, %v and %v", first.Err(), second.Err(), third.Err())
	}
	if p.pressBack(); third.Err() == nil {
		t.Error("the search outlives the page")
	}
}

func TestPlayingOnFromAMoveKeepsItsHistoryAndIsNotRated(t *testing.T) {
	p := newPhone(t)
	p.openStudied()
	p.tap("study.next", "common.more", "study.play_from_here", "menu.play", "newgame.start")
	p.touch("b9c7")
	p.wantMoves("h2e2 b9c7")
	p.tap("common.more", "game.resign", "game.resign")
	if games := p.results.At(game.Xiangqi, 1).Games(); games != 0 || p.library.Len() != 2 {
		t.Errorf("%d games were rated, and %d kept", games, p.library.Len())
	}
}

func TestARecordThatRepeatsPastTheRulesIsStudiedAndPlayedOn(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste(strings.Repeat("h0g2 h9g7 g2h0 g7h9 ", 3) + "h2e2")
	p.tap("study.last", "common.more", "study.play_from_here", "menu.two_players", "newgame.start")
	p.touch("h9g7")
	p.wantMoves("h9g7")
}

func (p *phone) takeFromTray(piece rules.Piece) {
	for i, cell := range uitest.Find[*ui.TouchArea](p.top().(*editorPage).tray.Container) {
		if trayPiece(i) == piece {
			cell.Tapped(nil)
		}
	}
}

func (p *phone) tapPoints(points string) {
	for point := range strings.FieldsSeq(points) {
		boardtest.Tap(p.xiangqiView(), rules.NewPoint(int(point[0]-'a'), int(point[1]-'0')))
	}
}

func TestAPositionIsSetUpByTouchThenStudiedAndPlayed(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title", "editor.title", "editor.clear")
	p.takeFromTray(rules.NewPiece(rules.Red, rules.Elephant))
	p.tapPoints("d0")
	p.wantText("A red elephant can never reach that point")
	p.pressBack()
	p.wantText("Discard this position?")
	p.tap("common.cancel", "editor.play")
	p.wantText("This position is impossible")
	p.tap("common.ok", "editor.erase")
	p.tapPoints("d0")
	p.takeFromTray(rules.NewPiece(rules.Red, rules.Chariot))
	p.tapPoints("a1 b1 b1")
	p.takeFromTray(rules.NewPiece(rules.Red, rules.Chariot))
	p.tapPoints("a1 d1")
	p.wantText("Black is in check, so it cannot be Red's move")
	boardtest.Drag(p.xiangqiView(), rules.NewPoint(3, 1), rules.NewPoint(2, 2))
	p.tap("editor.turn_red", "study.title")
	p.wantKept()
	p.tap("common.more", "study.name", "common.ok")
	p.wantKept("*")

	p.tap("common.back", "editor.play", "menu.two_players", "newgame.start")
	if fen := p.playing().game().Setup().Variant.FEN; fen != "3k5/9/9/9/9/9/9/2R6/9/4K4 b - - 0 1" {
		t.Errorf("the game starts from %s", fen)
	}
}

func TestLayoutOfStudyAndEditor(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.openStudied()
		p.startAnalysis()
		p.checkLayout()
		p.touch("h2e2 h7e7")
		p.checkLayout()
		p.tap("game.moves")
		p.checkLayout()
		p.tap("common.back", "common.more")
		p.checkLayout()
		p.tap("study.comment")
		p.checkLayout()
		p.tap("common.cancel", "common.more", "study.details")
		p.checkLayout()
		p.tap("common.back", "common.more", "editor.title", "editor.turn_red")
		p.checkLayout()
		p.tap("editor.play")
		p.checkLayout()
	})
}
