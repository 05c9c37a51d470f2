package studypage_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"chuhe/internal/endgame"
	"chuhe/internal/game"
	"chuhe/internal/opponent"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/pages/studypage"
	"chuhe/sound"
)

const studiedGame = "[Red \"A\"]\n[Black \"B\"]\n{Before} 1. h2e2 {Central} h9g7 (1... h7e7 {Same side} 2. h0g2) 2. h0g2 i9h9 1-0"

func openStudied(p *apptest.Phone) {
	p.T.Helper()
	p.Tap("library.title")
	p.Paste(studiedGame)
	p.Dialogs.CloseToast()
}

// wantLine checks the moves that lead to the study board's position.
func wantLine(p *apptest.Phone, want string) {
	p.T.Helper()
	var got []string
	for _, move := range apptest.Top[*studypage.Page](p).Node().Moves() {
		got = append(got, string(move))
	}
	if strings.Join(got, " ") != want {
		p.T.Fatalf("the board is after %q, want %q", got, want)
	}
}

func TestSteppingJumpingAndAutoplay(t *testing.T) {
	p := apptest.New(t)
	openStudied(p)
	p.WantText("A – B", "Before")
	p.Tap("study.next")
	p.WantText("Central")
	p.Tap("» C8.5")
	p.WantText("Same side")
	p.Tap("study.leave_variation", "study.last")
	p.WantText("Red wins")
	p.Tap("game.moves", "H8+7")
	wantLine(p, "h2e2 h9g7")
	p.WantText("Instead of H8+7")
	p.Tap("» C8.5")
	wantLine(p, "h2e2 h7e7")
	p.Tap("study.previous", "Start", "study.autoplay")
	wantLine(p, "h2e2")
	p.Pass(2 * time.Second)
	p.Tap("study.pause")
	p.Pass(5 * time.Second)
	wantLine(p, "h2e2 h9g7")
	p.Tap("study.autoplay")
	p.Pass(5 * time.Second)
	wantLine(p, "h2e2 h9g7 h0g2 i9h9")
	p.WantNoText("Pause")
}

func TestACommentAPromotionAndADeletionAreSavedAtOnce(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste("1. h2e2 h9g7 1-0")
	p.Touch("h2e2 b9c7")
	p.WantKept("1. C2.5 H8+7 1-0")
	p.Touch("a0a5")
	p.WantSound(sound.Refusal)
	p.WantText(p.Text("refusal.path_blocked"))

	p.Tap("common.more", "study.comment")
	p.EnterText("a {b}")
	p.Tap("common.ok")
	p.WantText("a {b}")
	const commented = "1. C2.5 H8+7 (1... H2+3 {a &#123;b&#125;}) 1-0"
	p.WantKept(commented)

	id := p.Profile.Library().List("")[0].ID
	if err := p.Profile.Library().Attach(id, "note", 1); err != nil {
		t.Fatal(err)
	}
	p.Tap("study.promote")
	p.WantKept("1. C2.5 H2+3 {a &#123;b&#125;} (1... H8+7) *")
	p.Tap("library.undo")
	p.WantKept(commented)
	if entry, err := p.Profile.Library().Get(id); err != nil || len(entry.Attachments) != 1 {
		t.Errorf("the undo left the attachments %v, %v", entry.Attachments, err)
	}
	p.Tap("study.delete_variation")
	wantLine(p, "h2e2")
	p.WantKept("1. C2.5 H8+7 1-0")
	p.Tap("library.undo")
	wantLine(p, "h2e2 b9c7")
	p.WantKept(commented)
}

func TestThePlayersAndTheResultAreFilledIn(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste("[Round \"3\"]\n1. h2e2")
	p.Tap("common.more", "study.details", "Black wins", "Red")
	p.EnterText(" Ann ")
	p.Tap("common.ok")
	p.WantText("Ann", "Round")
	p.WantKept("1. C2.5 0-1")
	p = p.Restart()
	p.Tap("library.title")
	p.WantText("Ann – ?", "Black wins")
}

func TestAChangeThatFoundNoRoomIsNotGivenUpUnasked(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste("1. h2e2")
	p.Disk.SetFull(true)
	p.Touch("c3c4")
	p.PressBack()
	p.Tap("study.keep")
	p.WantText("Your changes are not saved")
	p.Tap("common.cancel")
	p.SetForeground(false)
	p.Disk.SetFull(false)
	p.SetForeground(true)
	p.Settle()
	p.WantKept("1. C2.5 (1. P7+1) *")
	p.PressBack()
	p.WantText("Library")
}

// fixedAnalyst has one answer, and tells of each search that it is asked for.
type fixedAnalyst struct{ searches chan context.Context }

func (f fixedAnalyst) Analyse(ctx context.Context, _ game.Variant, moves []game.Move, _ *endgame.Set, report func([]opponent.Line)) {
	if len(moves) == 0 {
		report([]opponent.Line{
			{Moves: []game.Move{"c3c4", "g6g5", "b2e2", "h7e7", "b0c2", "h9g7"}, Score: 30},
			{Moves: []game.Move{"h2e2"}, Score: 2},
			{Moves: []game.Move{"e0e1"}, Score: -9000, Forced: true, MateIn: 12},
		})
	}
	f.searches <- ctx
}

// startAnalysis opens the studied game, and switches the engine on.
func startAnalysis(p *apptest.Phone) (fixedAnalyst, context.Context) {
	analyst := fixedAnalyst{make(chan context.Context, 16)}
	p.Device.Analyst = analyst
	openStudied(p)
	p.Tap("study.engine")
	search := <-analyst.searches
	p.Settle()
	p.Pass(time.Second)
	return analyst, search
}

func TestTheEngineFollowsTheBoardAndStopsWhenThePageIsLeft(t *testing.T) {
	p := apptest.New(t)
	analyst, first := startAnalysis(p)
	p.WantText("Red\n+0.3", "Even", "Black\nwins in 12")
	if arrows := len(p.Arrows(art.Advice)); arrows != 2 {
		t.Errorf("%d arrows are drawn, want 2", arrows)
	}
	p.Tap("P7+1  P7+1  C8.5  C8.5  H8+7  H8+7")
	wantLine(p, "c3c4")
	p.WantNoText("+0.3")
	second := <-analyst.searches
	p.SetForeground(false)
	p.SetForeground(true)
	third := <-analyst.searches
	if first.Err() == nil || second.Err() == nil || third.Err() != nil {
		t.Errorf("the searches ended with %v, %v and %v", first.Err(), second.Err(), third.Err())
	}
	if p.PressBack(); third.Err() == nil {
		t.Error("the search outlives the page")
	}
}

func TestPlayingOnFromAMoveKeepsItsHistoryAndIsNotRated(t *testing.T) {
	p := apptest.New(t)
	openStudied(p)
	p.Tap("study.next", "common.more", "study.play_from_here", "menu.play", "newgame.start")
	p.Touch("b9c7")
	p.WantMoves("h2e2 b9c7")
	p.Tap("common.more", "game.resign", "game.resign")
	if games := p.Profile.Results.Get().At(game.Xiangqi, 1).Games(); games != 0 || p.Profile.Library().Len() != 2 {
		t.Errorf("%d games were rated, and %d kept", games, p.Profile.Library().Len())
	}
}

func TestARecordThatRepeatsPastTheRulesIsStudiedAndPlayedOn(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(strings.Repeat("h0g2 h9g7 g2h0 g7h9 ", 3) + "h2e2")
	p.Tap("study.last", "common.more", "study.play_from_here", "menu.two_players", "newgame.start")
	p.Touch("h9g7")
	p.WantMoves("h9g7")
}

func TestLayoutOfStudyAndEditor(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		startAnalysis(p)
		p.CheckLayout()
		p.Touch("h2e2 b7e7")
		p.CheckLayout()
		p.PressBack()
		p.CheckLayout()
		p.Tap("common.cancel")
		p.Tap("game.moves")
		p.CheckLayout()
		p.Tap("common.back", "common.more")
		p.CheckLayout()
		p.Tap("study.comment")
		p.CheckLayout()
		p.Tap("common.cancel", "common.more", "study.details")
		p.CheckLayout()
		p.Tap("common.back", "common.more", "editor.title", "editor.turn_red")
		p.CheckLayout()
		p.Tap("editor.play")
		p.CheckLayout()
	})
}

// BenchmarkLongComment runs from the step onto a comment of 100,000 characters to the sheet that edits it.
func BenchmarkLongComment(b *testing.B) {
	p := apptest.New(b)
	p.Tap("library.title")
	p.Paste("1. h2e2 {" + strings.Repeat("红方此时应当先补士，再图进取。A plan", 4762) + "}")
	for b.Loop() {
		p.Tap("study.next", "common.more", "study.comment")
		p.Frame()
		p.Tap("common.cancel", "study.first")
	}
}
