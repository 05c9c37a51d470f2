package screens

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/art"
)

// In this game Black overlooks a mate with the sixth ply.
const quickMate = "b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4"

func (p *phone) reviewing() *reviewPage {
	p.t.Helper()
	page, ok := p.top().(*reviewPage)
	if !ok {
		p.t.Fatalf("no review is open; the screen shows %q", p.texts())
	}
	return page
}

func (p *phone) awaitReview() {
	p.t.Helper()
	p.waitFor("the review", p.reviewing().work.complete)
}

// touchChart touches the graph above a ply.
func (p *phone) touchChart(ply int) {
	page := p.reviewing()
	x := page.chart.Size().Width * float32(ply) / float32(len(page.work.moves))
	page.chart.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 10)}})
}

// keepQuickMate puts that game into the library, where Black is called "You" whoever that was.
func (p *phone) keepQuickMate(own library.Own) {
	r := record.New(game.Variant{Kind: game.Xiangqi})
	for move := range strings.FieldsSeq(quickMate) {
		r.Root.End().Add(game.Move(move))
	}
	r.Tags.Set(record.TagSecond, "You")
	if _, err := p.library.Keep(library.Entry{ID: "quick", Name: "Quick", Own: own, Record: r}); err != nil {
		p.t.Fatal(err)
	}
}

func (p *phone) reviewFromLibrary() {
	p.t.Helper()
	p.tap("library.title")
	p.waitFor("the list", func() bool { return p.shows("Quick") })
	summary, _ := p.library.Find("quick")
	p.top().(*libraryPage).showActions(summary)
	p.tap("review.title")
}

// gatedEngine searches only as many times as it is let.
type gatedEngine struct {
	coach.Engine
	gate chan struct{}
}

func (e gatedEngine) Search(ctx context.Context, params ai.Params) ai.Result {
	select {
	case <-e.gate:
	case <-ctx.Done():
	}
	return e.Engine.Search(ctx, params)
}

func TestOneTapFromTheEndExplainsABlunderAndPlaysItsLine(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	p.touch(quickMate)
	p.pass(time.Second)
	p.tap("Review the game")
	p.awaitReview()
	p.wantText("Accuracy: Red ")
	p.touchChart(6)
	p.wantText("Black · P1+1: Blunder", "This allows mate in 1. Better:")
	if len(p.arrows(art.Good)) != 1 || !slices.Equal(p.arrows(art.Bad), []string{"a6a5"}) {
		t.Errorf("the arrows are %v and %v", p.arrows(art.Good), p.arrows(art.Bad))
	}
	p.tap("Show")
	if p.pass(5 * time.Second); p.reviewing().board.ending() == "" {
		t.Error("the line does not end in mate")
	}
	p.pressBack()
	p.tap("study.next")
	p.wantText("A classic mate: Double cannons")
}

func TestAShownLineLeavesNoTraceInTheGame(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	p.touch("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 a3a4")
	p.tap("More", "Resign", "Resign")
	p.pass(time.Second)
	p.tap("Review the game")
	p.awaitReview()
	p.touchChart(7)
	p.wantText("Red could have mated in 1. Better:\u00a0C2.5.")
	p.tap("Show")
	if p.pass(5 * time.Second); p.reviewing().cursor.Node().Move != "h4e4" {
		t.Errorf("the line stops at %q", p.reviewing().cursor.Node().Move)
	}
	p.tap("study.first")
	if nodes := slices.Collect(p.reviewing().record().Root.All()); len(nodes) != 8 || p.reviewing().shown != nil {
		t.Errorf("the record has %d nodes", len(nodes))
	}
}

func TestAReviewStopsResumesAndOutlivesAKill(t *testing.T) {
	p := newPhone(t)
	gate := make(chan struct{}, 4)
	p.searcher = gatedEngine{p.searcher, gate}
	p.keepQuickMate("")
	p.reviewFromLibrary()
	p.wantText("Analysing: 0 of 7")
	for range cap(gate) {
		gate <- struct{}{}
	}
	p.waitFor("the first verdict", func() bool { return len(p.reviewing().work.result.Moves) > 0 })
	p.tap("Stop")
	p.wantText("Stopped at")
	shown := len(p.reviewing().work.result.Moves)

	killed := p.restart()
	killed.searcher = gatedEngine{killed.searcher, nil}
	if killed.reviewFromLibrary(); len(killed.reviewing().work.result.Moves) != shown {
		t.Errorf("%d verdicts were shown, and %d kept", shown, len(killed.reviewing().work.result.Moves))
	}

	close(gate)
	p.tap("Resume")
	p.awaitReview()
	done := p.restart()
	done.reviewFromLibrary()
	done.wantText(p.reviewing().accuracies())
}

func TestAReviewFromANewerReleaseIsLeftAsItIs(t *testing.T) {
	p := newPhone(t)
	p.keepQuickMate("")
	if err := p.library.Attach("quick", review.Attachment, map[string]int{"version": 99}); err != nil {
		t.Fatal(err)
	}
	p.reviewFromLibrary()
	p.wantText("comes from a newer Chuhe")
	p.awaitReview()
	if entry, _ := p.library.Get("quick"); string(entry.Attachments[review.Attachment]) != `{"version":99}` {
		t.Errorf("it became %s", entry.Attachments[review.Attachment])
	}
}

func TestAGameIsReviewedOnAFullDisk(t *testing.T) {
	p := newPhone(t)
	p.disk.SetFull(true)
	p.tap("Two players", "Start")
	p.touch(quickMate)
	p.pass(time.Second)
	p.tap("Review the game")
	p.awaitReview()
	p.wantText("Accuracy")
}

func TestOwnBlundersComeBackUntilTheyAreLearnt(t *testing.T) {
	p := newPhone(t)
	p.keepQuickMate(library.OwnSide(game.Second, true))
	p.reviewFromLibrary()
	p.awaitReview()
	if !p.xiangqiView().Flipped() {
		t.Error("the player's side is not at the bottom")
	}
	p = p.restart()
	p.mistakes = p.mistakes[len(p.mistakes)-1:] // an engine may dislike an earlier move too
	p.tap("Puzzles", "My mistakes")
	if p.wantText("In your game you played P1+1"); !slices.Equal(p.arrows(art.Bad), []string{"a6a5"}) {
		t.Errorf("the arrows are %v", p.arrows(art.Bad))
	}
	p.answer("a6a5")
	p.wantText("This allows mate in 1.")
	p.pressBack()
	for _, round := range []struct {
		days int
		then string
	}{{1, "This one comes back"}, {1, "This one comes back in"}, {3, "This one comes back in"}, {7, "mastered"}} {
		p.wantText("None is due")
		p.time.Advance(time.Duration(round.days) * 24 * time.Hour)
		p.tap("My mistakes")
		p.answer(p.mistakes[0].Best.String())
		p.wantText(round.then)
		p.tap("Done")
	}
	p.wantText("You have mastered them all.")
}

func TestGivenMovesAreNotThePlayersBlunders(t *testing.T) {
	p := newPhone(t)
	var given []game.Move
	for _, move := range strings.Fields(quickMate)[:6] {
		given = append(given, game.Move(move))
	}
	p.startGameAfter(prefs.NewGame{Level: 1, Side: prefs.SecondSide}.Setup(game.Variant{Kind: game.Xiangqi}, game.First), given)
	p.reply("h4e4")
	id := p.inProgress.ID

	p = p.restart()
	p.withEntry(id, func(entry library.Entry) { p.openReview(id, entry.Record) })
	p.waitFor("the review's page", func() bool { _, open := p.top().(*reviewPage); return open })
	p.awaitReview()
	p.touchChart(6)
	if p.wantText("Black · P1+1: Blunder"); len(p.mistakes) > 0 {
		t.Errorf("My mistakes has %v", p.mistakes)
	}
	p.tap("Report")
	p.wantText("100%", "–", "Neither side made a real mistake.")
}

func TestTheOwnSideOutlivesAnEditAndAChangeOfLanguage(t *testing.T) {
	p := newPhone(t)
	p.startGame(prefs.NewGame{Level: 1, Side: prefs.SecondSide}.Setup(game.Variant{Kind: game.Xiangqi}, game.First))
	p.reply("h2e2")
	p.touch("h9g7")
	p.reply("h0g2")
	id := p.inProgress.ID
	p.tap("More", "Resign", "Resign")
	entry, _ := p.library.Get(id)
	entry.Record.Root.End().Remove()
	if err := p.library.Replace(library.Entry{ID: id, Record: entry.Record}); err != nil {
		t.Fatal(err)
	}

	p = startPhone(t, p.disk.Snapshot(), "zh-CN")
	p.openReview(id, entry.Record)
	p.settle()
	if own := p.reviewing().work.own; !slices.Equal(own, []rules.Color{rules.Black}) || !p.xiangqiView().Flipped() {
		t.Errorf("the player had %v", own)
	}
}

func TestTheReportLeadsToThePlayersOwnSlips(t *testing.T) {
	p := newPhone(t)
	won := coachtest.Position(t, "Ke0 Ae1 Ra8 Rh5 ke9 pi6")
	p.reviewEntry(library.Entry{Own: library.OwnSide(game.First, true), Record: record.New(xiangqiVariant(won), "e0d0")})
	p.settle()
	p.awaitReview()
	p.tap("Report")
	p.wantText("Neither side made a real mistake.", "Your smaller slips")
	p.tap("1. K5.6 ?!")
	p.wantText("You · K5.6: Inaccuracy", "You could have mated in 1.")
}

func TestOthersBlundersAreAddedOnlyWhenAskedFor(t *testing.T) {
	p := newPhone(t)
	p.keepQuickMate("")
	p.reviewFromLibrary()
	p.awaitReview()
	if p.tap("Report"); len(p.mistakes) > 0 {
		t.Fatalf("My mistakes has %v", p.mistakes)
	}
	if p.tap("Back", "Flip"); !p.xiangqiView().Flipped() {
		t.Error("the board cannot be turned")
	}
	p.tap("Report")
	p.tap("Add Black’s blunders to My mistakes", "Practise my mistakes")
	p.wantText("Find a better move", "You play Black")
}

func TestLayoutOfAReview(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.keepQuickMate("")
		p.reviewFromLibrary()
		p.awaitReview()
		p.checkLayout()
		p.touchChart(6)
		p.checkLayout()
		longest := coach.Trade{Won: []rules.Kind{rules.Chariot, rules.Elephant, rules.Elephant}, Given: []rules.Kind{rules.Advisor}}
		sentence := p.tradeText("coach.claim_misses", longest, rules.Red, p.sideName(game.Xiangqi, game.Second))
		p.reviewing().reason.SetText(p.text("review.sentences", sentence, p.text("review.better", "前车平五")))
		p.checkLayout()
		p.tap("review.show")
		p.checkLayout()
		p.tap("review.report")
		p.checkLayout()
		p.tap(p.text("review.adopt", p.sideName(game.Xiangqi, game.Second)), "review.practise")
		p.checkLayout()
		p.followHints()
		p.checkLayout()
	})
}
