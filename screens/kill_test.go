package screens

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"chuhe/internal/coach"
	"chuhe/internal/coach/review"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/rules"
)

var (
	kills        = flag.Int("kills", 6, "how often TestKillingLosesNothingThatWasShown kills the app")
	victimFolder = flag.String("victim.folder", "", "set by that test, for the process that it kills")
	victimRound  = flag.Int("victim.round", 0, "likewise")
)

// shown is something that the screen gave as done: so many moves played or
// reviewed of the game with an id, or so many games imported with a name.
type shown struct{ what, id string }

func report(what, id string, count int) { fmt.Println("shown", what, id, count) }

// TestKillingLosesNothingThatWasShown runs the screens in another process, on
// real files, and kills it in play, in an import or in a review.
func TestKillingLosesNothingThatWasShown(t *testing.T) {
	if *victimFolder != "" {
		useUntilKilled(startPhoneOn(t, store.Folder(*victimFolder), "en"), *victimRound)
	}
	const killsPerInstall = 18
	dice := rand.New(rand.NewPCG(8, 9))
	var folder string
	var promised map[shown]int
	for round := range *kills {
		if round%killsPerInstall == 0 {
			folder, promised = t.TempDir(), map[shown]int{}
		}
		runAndKill(t, folder, round, dice, promised)
		checkPromises(t, store.New(store.Folder(folder)), promised)
	}
}

// runAndKill kills the app a random moment after a random one of its reports.
func runAndKill(t *testing.T, folder string, round int, dice *rand.Rand, promised map[shown]int) {
	t.Helper()
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-victim.folder="+folder, fmt.Sprint("-victim.round=", round))
	victim.Stderr = os.Stderr
	output, err := victim.StdoutPipe()
	if err == nil {
		err = victim.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	reports, delay := 1+dice.IntN(12), time.Duration(dice.Int64N(int64(10*time.Millisecond)))
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var s shown
		var count int
		if _, err := fmt.Sscanf(lines.Text(), "shown %s %s %d", &s.what, &s.id, &count); err != nil {
			t.Errorf("round %d: %s", round, lines.Text())
			continue
		}
		promised[s] = count
		if reports--; reports == 0 {
			time.AfterFunc(delay, func() { _ = victim.Process.Kill() })
		}
	}
	if err := victim.Wait(); reports > 0 {
		t.Fatalf("round %d: the app ended by itself: %v", round, err)
	}
}

func checkPromises(t *testing.T, saves *store.Store, promised map[shown]int) {
	t.Helper()
	games := library.New(saves, time.Now)
	if err := games.Load(); err != nil {
		t.Fatalf("the library does not open: %v", err)
	}
	current, err := play.InProgress.Load(saves)
	if err != nil {
		t.Fatalf("the game in progress does not open: %v", err)
	}
	for s, want := range promised {
		summary, _ := games.Find(s.id)
		got := summary.Plies
		switch {
		case s.what == "played" && s.id == current.ID:
			got = len(current.Plies)
		case s.what == "imported":
			got = len(games.List(s.id))
		case s.what == "reviewed":
			got = reviewedMoves(t, games, s.id)
		}
		if got < want {
			t.Errorf("%v: the screen showed %d, and %d are stored", s, want, got)
		}
	}
}

func reviewedMoves(t *testing.T, games *library.Library, id string) int {
	t.Helper()
	entry, err := games.Get(id)
	if err != nil {
		t.Fatal(err)
	}
	var moves coach.Moves
	for _, move := range entry.Record.MainLine() {
		moves = append(moves, xiangqiMove(move))
	}
	restored, err := review.Restore(entry.Attachments[review.Attachment], rules.Start(), moves)
	if err != nil {
		t.Fatal(err)
	}
	return len(restored.Moves)
}

func useUntilKilled(p *phone, round int) {
	if p.sheetOpen() {
		p.t.Fatalf("the app starts with %q", p.texts())
	}
	dice := rand.New(rand.NewPCG(uint64(round), 0))
	for n := 0; ; n++ {
		p.openFromMenu(nil)
		switch round % 3 {
		case 0:
			p.playAndReport(dice, report)
		case 1:
			p.importAndReport(fmt.Sprintf("batch%dx%dx", round, n))
		default:
			id := p.playAndReport(dice, func(string, string, int) {})
			p.withEntry(id, func(e library.Entry) { p.openReview(id, e.Record) })
			p.settle()
			p.reportUntil(p.reviewing().work.complete, "reviewed", id, func() int { return len(p.reviewing().work.result.Moves) })
		}
	}
}

// playAndReport goes on with the saved game, or starts one, and resigns it a few moves later.
func (p *phone) playAndReport(dice *rand.Rand, report func(what, id string, count int)) (id string) {
	if p.canContinue() && dice.IntN(2) == 0 {
		p.tap("menu.continue")
	} else {
		p.tap("menu.two_players", "newgame.start")
	}
	g := p.playing().game()
	for i := 0; i < 7 && !g.Outcome().Over(); i++ {
		position, _ := p.xiangqiView().Shown()
		if p.touch(pick(dice, position.LegalMoves()).String()); p.playing().pending == "" {
			report("played", g.ID(), g.Len())
		}
	}
	p.playing().table.Resign()
	p.settle()
	report("finished", g.ID(), g.Len())
	return g.ID()
}

func (p *phone) importAndReport(name string) {
	p.tap("library.title")
	p.fyne.Clipboard().SetContent(strings.ReplaceAll(numberedGames(120), "Round", name))
	p.importClipboard()
	page := p.top().(*importPage)
	p.reportUntil(func() bool { return page.done }, "imported", name, func() int { return page.report.Added })
}

// reportUntil runs the app, and reports each rise of a count on the screen at once.
func (p *phone) reportUntil(done func() bool, what, id string, count func() int) {
	for reported := 0; !done(); {
		if (<-p.posted)(); count() > reported {
			reported = count()
			report(what, id, reported)
		}
	}
}
