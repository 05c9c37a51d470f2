package reviewpage_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/pages/reviewpage"
)

func reviewing(p *apptest.Phone) *reviewpage.Page { return apptest.Top[*reviewpage.Page](p) }

func summary(p *apptest.Phone) *reviewpage.Summary { return apptest.Top[*reviewpage.Summary](p) }

// awaitReview waits on the summary, and then goes to the board.
func awaitReview(p *apptest.Phone) {
	p.T.Helper()
	p.WaitFor("the review", summary(p).Session().Complete)
	p.Tap("review.go_through")
}

// touchChart touches the graph above a ply.
func touchChart(p *apptest.Phone, ply int) {
	page := reviewing(p)
	x := page.Chart().Size().Width * float32(ply) / float32(len(page.Session().Moves()))
	page.Chart().TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 10)}})
}

// keepQuickMate puts that game into the library, where Black is called "You" whoever that was.
func keepQuickMate(p *apptest.Phone, own library.Own) {
	r := record.New(game.Variant{Kind: game.Xiangqi})
	for move := range strings.FieldsSeq(apptest.QuickMate) {
		r.Root.End().Add(game.Move(move))
	}
	r.Tags.Set(record.TagSecond, "You")
	if _, err := p.Profile.Library().Keep(library.Entry{ID: "quick", Name: "Quick", Own: own, Record: r}); err != nil {
		p.T.Fatal(err)
	}
}

func reviewFromLibrary(p *apptest.Phone) {
	p.T.Helper()
	p.Tap("library.title")
	p.WaitFor("the list", func() bool { return p.Shows("Quick") })
	p.Tap("common.more", "review.title")
}

func TestOneTapFromTheEndExplainsABlunderAndPlaysItsLine(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch(apptest.QuickMate)
	p.Pass(time.Second)
	p.Tap("Review the game")
	awaitReview(p)
	p.WantText("Accuracy: Red ")
	touchChart(p, 6)
	p.WantText("Black · P1+1: Blunder", "It overlooks a mate in 1. Better:")
	if len(p.Arrows(art.Good)) != 1 || !slices.Equal(p.Arrows(art.Bad), []string{"a6a5"}) {
		t.Errorf("the arrows are %v and %v", p.Arrows(art.Good), p.Arrows(art.Bad))
	}
	p.Tap("Reply")
	if p.Pass(5 * time.Second); reviewing(p).Replay().Ending() == "" {
		t.Error("the line does not end in mate")
	}
	p.PressBack()
	p.Tap("study.next")
	p.WantText("A classic mate: Double cannons")
}

func TestAShownLineLeavesNoTraceInTheGame(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Two players", "Start")
	p.Touch("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 a3a4")
	p.Tap("More", "Resign", "Black resigns")
	p.Pass(time.Second)
	p.Tap("Review the game")
	awaitReview(p)
	touchChart(p, 7)
	p.WantText("Red could have mated in 1. Better: move the cannon to the centre (C2.5).")
	p.Tap("Better")
	if p.Pass(5 * time.Second); reviewing(p).Replay().Cursor().Node().Move != "h4e4" {
		t.Errorf("the line stops at %q", reviewing(p).Replay().Cursor().Node().Move)
	}
	touchChart(p, 0)
	if nodes := slices.Collect(reviewing(p).Replay().Cursor().Record().Root.All()); len(nodes) != 8 || reviewing(p).ShowsLine() {
		t.Errorf("the record has %d nodes", len(nodes))
	}
}

func TestAReviewStopsResumesAndOutlivesAKill(t *testing.T) {
	p := apptest.New(t)
	gate := make(chan struct{}, 4)
	p.GateCoach(gate)
	keepQuickMate(p, "")
	reviewFromLibrary(p)
	p.WantText("Analysing: 0 of 7")
	for range cap(gate) {
		gate <- struct{}{}
	}
	p.WaitFor("the first verdict", func() bool { return len(summary(p).Session().Result().Moves) > 0 })
	p.Tap("Stop")
	p.WantText("Stopped at")
	shown := len(summary(p).Session().Result().Moves)

	killed := p.Restart()
	killed.GateCoach(nil)
	if reviewFromLibrary(killed); len(summary(killed).Session().Result().Moves) != shown {
		t.Errorf("%d verdicts were shown, and %d kept", shown, len(summary(killed).Session().Result().Moves))
	}

	close(gate)
	p.Tap("Resume")
	awaitReview(p)
	done := p.Restart()
	reviewFromLibrary(done)
	done.WantText(reviewing(p).Accuracies())
}

func TestAReviewFromANewerReleaseIsLeftAsItIs(t *testing.T) {
	p := apptest.New(t)
	keepQuickMate(p, "")
	if err := p.Profile.Library().Attach("quick", review.Attachment, map[string]int{"version": 99}); err != nil {
		t.Fatal(err)
	}
	reviewFromLibrary(p)
	p.WantText("comes from a newer Chuhe")
	awaitReview(p)
	if entry, _ := p.Profile.Library().Get("quick"); string(entry.Attachments[review.Attachment]) != `{"version":99}` {
		t.Errorf("it became %s", entry.Attachments[review.Attachment])
	}
}

func TestAGameIsReviewedOnAFullDisk(t *testing.T) {
	p := apptest.New(t)
	p.Disk.SetFull(true)
	p.Tap("Two players", "Start")
	p.Touch(apptest.QuickMate)
	p.Pass(time.Second)
	p.Tap("Review the game")
	awaitReview(p)
	p.WantText("Accuracy")
}

func TestOwnBlundersGoToMyMistakes(t *testing.T) {
	p := apptest.New(t)
	keepQuickMate(p, library.OwnSide(game.Second, true))
	reviewFromLibrary(p)
	awaitReview(p)
	if !p.XiangqiView().Flipped() {
		t.Error("the player's side is not at the bottom")
	}
	if mistakes := p.Restart().Profile.Mistakes.Get(); len(mistakes) == 0 || mistakes[len(mistakes)-1].Played.String() != "a6a5" {
		t.Errorf("My mistakes has %v", mistakes)
	}
}

func TestGivenMovesAreNotThePlayersBlunders(t *testing.T) {
	p := apptest.New(t)
	var given []game.Move
	for _, move := range strings.Fields(apptest.QuickMate)[:6] {
		given = append(given, game.Move(move))
	}
	p.Go.Start(prefs.NewGame{Level: 1, Side: prefs.SecondSide}.Setup(game.Variant{Kind: game.Xiangqi}, game.First), given)
	p.Reply("h4e4")
	id := p.Profile.Games().Latest().ID

	p = p.Restart()
	p.WithEntry(id, p.Go.Review)
	p.WaitFor("the review's page", func() bool { _, open := p.Nav.Top().(*reviewpage.Summary); return open })
	awaitReview(p)
	touchChart(p, 6)
	if p.WantText("Black · P1+1: Blunder"); len(p.Profile.Mistakes.Get()) > 0 {
		t.Errorf("My mistakes has %v", p.Profile.Mistakes.Get())
	}
	p.PressBack()
	p.WantText("100%", "–", "Neither side made a real mistake.")
}

func TestTheOwnSideOutlivesAnEditAndAChangeOfLanguage(t *testing.T) {
	p := apptest.New(t)
	p.StartGame(prefs.NewGame{Level: 1, Side: prefs.SecondSide}.Setup(game.Variant{Kind: game.Xiangqi}, game.First))
	p.Reply("h2e2")
	p.Touch("h9g7")
	p.Reply("h0g2")
	id := p.Profile.Games().Latest().ID
	p.Tap("More", "Resign", "Resign")
	entry, _ := p.Profile.Library().Get(id)
	entry.Record.Root.End().Remove()
	if err := p.Profile.Library().Replace(library.Entry{ID: id, Record: entry.Record}); err != nil {
		t.Fatal(err)
	}

	p = apptest.Start(t, p.Disk.Snapshot(), "zh-CN")
	p.Go.Review(library.Entry{ID: id, Record: entry.Record})
	p.Settle()
	p.Tap("review.go_through")
	if own, known := reviewing(p).Session().Own(); !known || own != rules.Black || !p.XiangqiView().Flipped() {
		t.Errorf("the player had %v", own)
	}
}

func TestTheReportLeadsToThePlayersOwnSlips(t *testing.T) {
	p := apptest.New(t)
	won := coachtest.Position(t, "Ke0 Ae1 Ra8 Rh5 ke9 pi6")
	p.Go.Review(library.Entry{Own: library.OwnSide(game.First, true), Record: record.New(game.XiangqiVariant(won), "e0d0")})
	p.Settle()
	awaitReview(p)
	p.PressBack()
	p.WantText("Neither side made a real mistake.", "Your smaller slips")
	p.Tap("1. K5.6 · Inaccuracy")
	p.WantText("You · K5.6: Inaccuracy", "You could have mated in 1.")
}

func TestOthersBlundersAreAddedOnlyWhenAskedFor(t *testing.T) {
	p := apptest.New(t)
	keepQuickMate(p, "")
	reviewFromLibrary(p)
	awaitReview(p)
	if p.PressBack(); len(p.Profile.Mistakes.Get()) > 0 {
		t.Fatalf("My mistakes has %v", p.Profile.Mistakes.Get())
	}
	if p.Tap("Go through the game", "Flip"); !p.XiangqiView().Flipped() {
		t.Error("the board cannot be turned")
	}
	p.PressBack()
	p.Tap("Add Black’s blunders to My mistakes", "Practise my mistakes")
	p.WantText("Find a better move", "You play Black")
}

func TestLayoutOfAReview(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		keepQuickMate(p, "")
		reviewFromLibrary(p)
		awaitReview(p)
		p.CheckLayout()
		touchChart(p, 6)
		p.CheckLayout()
		longest := coach.Trade{Won: []rules.Kind{rules.Elephant, rules.Elephant}, Given: []rules.Kind{rules.Advisor}}
		sentence := p.Words.Trade("coach.claim_misses", longest, rules.Red, p.Words.Side(game.Xiangqi, game.Second))
		action := p.Text("advice.action_cross", p.Text("advice.piece_chariot"))
		better := p.Text("review.better", action, "前车平五")
		reviewing(p).SetReason(p.Text("review.sentences", p.Text("cause.missed_discovered_check"), p.Text("review.sentences", sentence, better)))
		p.CheckLayout()
		reviewing(p).SetReason(p.Text("review.sentences", p.Text("cause.empty_cannon"), better))
		p.CheckLayout()
		p.Tap("review.answer")
		p.CheckLayout()
		p.PressBack()
		p.PressBack()
		p.CheckLayout()
		p.Tap(p.Text("review.adopt", p.Words.Side(game.Xiangqi, game.Second)), "review.practise")
		p.CheckLayout()
	})
}

func TestTheSummaryOpensOnTheMomentsAndEachCanBeTriedAgain(t *testing.T) {
	for side, task := range map[game.Side]string{game.Second: "Find a better move", game.First: "Make them pay"} {
		p := apptest.New(t)
		p.Go.Review(library.Entry{Own: library.OwnSide(side, true), Given: 5, Record: record.New(game.Variant{Kind: game.Xiangqi}, "b2e2", "b7e7", "h2h4", "e7e3", "e2e6", "a6a5", "h4e4")})
		p.Settle()
		p.WaitFor("the review", summary(p).Session().Complete)
		p.WantText("The moments that decided it", "3. P1+1 · Blunder", "It overlooks a mate in 1.")
		mistakes := p.Profile.Mistakes.Get()
		p.Tap("Try it again")
		p.WantText(task)
		p.Tap("Solution")
		if p.Settle(); !slices.Equal(p.Profile.Mistakes.Get(), mistakes) {
			t.Errorf("My mistakes became %v", p.Profile.Mistakes.Get())
		}
	}
}

func TestAnyMoveCanBeTriedAndLeavesNoTrace(t *testing.T) {
	p := apptest.New(t)
	keepQuickMate(p, "")
	reviewFromLibrary(p)
	awaitReview(p)
	touchChart(p, 5)
	p.Touch("i6i5")
	p.WaitFor("the verdict", func() bool { return p.Shows("Your try · P9+1: Blunder") })
	p.Touch("h4e4")
	p.WaitFor("the verdict", func() bool { return p.Shows("A classic mate") })
	p.PressBack()
	p.WantText("Red · C5+4")
	if nodes := slices.Collect(reviewing(p).Replay().Cursor().Record().Root.All()); len(nodes) != 8 {
		t.Errorf("the record has %d nodes", len(nodes))
	}
}

func TestAMistakeInSeveralGamesIsNamedAndLeadsToItsPuzzles(t *testing.T) {
	p := apptest.New(t)
	for _, id := range []string{"a", "b", "c"} {
		p.WantNoText("Overlooking mates")
		start := coachtest.After(t, rules.Start(), coachtest.Moves(t, "b2e2 b7e7 h2h4 e7e3 e2e6"))
		entry := library.Entry{ID: id, Own: library.OwnSide(game.Second, true), Record: record.New(game.XiangqiVariant(start), "a6a5")}
		if _, err := p.Profile.Library().Keep(entry); err != nil {
			t.Fatal(err)
		}
		p.Go.Review(entry)
		p.Settle()
		p.WaitFor("the review", summary(p).Session().Complete)
	}
	p.WantText("3 times in your last 3")
	p = p.Restart()
	p.Tap("Training", "Overlooking mates")
	p.WantText("Stop the mate")
}
