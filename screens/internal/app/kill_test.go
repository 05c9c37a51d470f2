package app_test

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
	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/problem"
	"chuhe/internal/coach/review"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/store"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/learnpage"
	"chuhe/screens/internal/pages/librarypage"
	"chuhe/screens/internal/pages/reviewpage"
)

var (
	kills        = flag.Int("kills", 8, "how often TestKillingLosesNothingThatWasShown kills the app")
	victimFolder = flag.String("victim.folder", "", "set by that test, for the process that it kills")
	victimRound  = flag.Int("victim.round", 0, "likewise")
)

// shown is something that the screen gave as done: so many moves played or
// reviewed of the game with an id, or so many games imported with a name, or a stage with an id solved.
type shown struct{ what, id string }

func report(what, id string, count int) { fmt.Println("shown", what, id, count) }

// TestKillingLosesNothingThatWasShown runs the screens in another process, on
// real files, and kills it in play, in an import, in a review or in the campaign.
func TestKillingLosesNothingThatWasShown(t *testing.T) {
	if *victimFolder != "" {
		useUntilKilled(apptest.StartOn(t, store.Folder(*victimFolder), "en"), *victimRound)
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
	inProgress, err := play.InProgress.Load(saves)
	if err != nil {
		t.Fatalf("the game in progress does not open: %v", err)
	}
	problems, err := problem.Saved.Load(saves)
	if err != nil {
		t.Fatalf("the campaign does not open: %v", err)
	}
	current := inProgress.Latest()
	for s, want := range promised {
		summary, _ := games.Find(s.id)
		got := summary.Plies
		switch {
		case s.what == "played" && s.id == current.ID:
			got = len(current.Plies)
		case s.what == "imported":
			got = len(games.List(s.id))
		case s.what == "solved":
			got = problems.Count([]string{s.id})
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
		moves = append(moves, move.Xiangqi())
	}
	restored, err := review.Restore(entry.Attachments[review.Attachment], rules.Start(), moves)
	if err != nil {
		t.Fatal(err)
	}
	return len(restored.Moves)
}

func useUntilKilled(p *apptest.Phone, round int) {
	if p.Dialogs.SheetOpen() {
		p.T.Fatalf("the app starts with %q", p.Texts())
	}
	dice := rand.New(rand.NewPCG(uint64(round), 0))
	for n := 0; ; n++ {
		p.Nav.Home()
		switch round % 4 {
		case 0:
			playAndReport(p, dice, report)
		case 1:
			importAndReport(p, fmt.Sprintf("batch%dx%dx", round, n))
		case 2:
			solveAndReport(p)
		default:
			id := playAndReport(p, dice, func(string, string, int) {})
			p.WithEntry(id, p.Go.Review)
			p.Settle()
			session := apptest.Top[*reviewpage.Summary](p).Session()
			reportUntil(p, session.Complete, "reviewed", id, func() int { return len(session.Result().Moves) })
		}
	}
}

// playAndReport goes on with the saved game, or starts one, and resigns it a few moves later.
func playAndReport(p *apptest.Phone, dice *rand.Rand, report func(what, id string, count int)) (id string) {
	if len(p.Profile.Games().Unfinished()) > 0 && dice.IntN(2) == 0 {
		p.Tap("menu.continue")
	} else {
		p.Tap("menu.two_players", "newgame.start")
		if p.Dialogs.SheetOpen() {
			p.Tap("game.replace")
		}
	}
	g := p.Playing().Game()
	for i := 0; i < 7 && !g.Outcome().Over(); i++ {
		position, _ := p.XiangqiView().Shown()
		if p.Touch(pick(dice, position.LegalMoves()).String()); !p.Shows(p.Text("game.confirm_move")) {
			report("played", g.ID(), g.Len())
		}
	}
	p.Playing().Table().Resign()
	p.Settle()
	report("finished", g.ID(), g.Len())
	return g.ID()
}

// solveAndReport solves the campaign's next stage.
func solveAndReport(p *apptest.Phone) {
	all := learnpage.Compositions()
	next := p.Profile.Problems.Get().After(all.IDs(), -1)
	p.Tap("training.title", "problem.campaign", p.Text("problem.stage", next+1))
	for ply, move := range all[next].Solution {
		if ply%2 == 0 {
			p.Touch(move.String())
		}
		p.WaitFor("the reply", func() bool {
			p.Time.Advance(drill.ReplyPause)
			return p.XiangqiView().Interactive() || p.Shows(p.Text("puzzle.solved"))
		})
	}
	report("solved", all[next].ID, 1)
}

func importAndReport(p *apptest.Phone, name string) {
	p.Tap("library.title")
	p.System.SetClipboard(strings.ReplaceAll(apptest.NumberedGames(120), "Round", name))
	p.Tap("import.title")
	p.Button("import.clipboard").OnTapped()
	page := apptest.Top[*librarypage.ImportPage](p)
	reportUntil(p, func() bool { return !page.Running() }, "imported", name, func() int { return page.Report().Added })
}

// reportUntil runs the app, and reports each rise of a count on the screen at once.
func reportUntil(p *apptest.Phone, done func() bool, what, id string, count func() int) {
	for reported := 0; !done(); {
		if (<-p.Posted)(); count() > reported {
			reported = count()
			report(what, id, reported)
		}
	}
}
