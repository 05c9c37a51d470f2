package screenreader_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/internal/access"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/apptest"
)

func TestMain(m *testing.M) { apptest.Main(m) }

func blind(t *testing.T) *apptest.Phone {
	p := apptest.New(t)
	p.System.ReaderOn = true
	p.System.Changed()
	return p
}

// heard checks what has been announced since the last call.
func heard(p *apptest.Phone, want ...string) {
	p.T.Helper()
	p.Nodes()
	said := strings.Join(p.System.Announced, "\n")
	for _, text := range want {
		if strings.Count(said, text) != 1 {
			p.T.Errorf("heard %q, want %q once", said, text)
		}
	}
	if len(want) == 0 && said != "" {
		p.T.Errorf("heard %q, want nothing", said)
	}
	p.System.Announced = nil
}

func againstComputer(kind game.Kind) play.Setup {
	variant := game.Variant{Kind: kind}
	if kind == game.Gomoku {
		variant.Size, variant.Rule = 15, "freestyle"
	}
	return play.Setup{Variant: variant, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Computer, Level: 1}}}
}

func TestBoundsCountFromTheCornerOfTheWindow(t *testing.T) {
	p := blind(t)
	before := p.Node("Settings").Bounds
	p.Window.Content().Move(fyne.NewPos(10, 24)) // as a phone's cut-out and status bar do
	if got, want := p.Node("Settings").Bounds, before.Add(image.Pt(10, 24)); got != want {
		t.Errorf("the button is at %v, want %v", got, want)
	}
}

func TestAGameIsPlayedToMateThroughTheNodes(t *testing.T) {
	p := blind(t)
	p.StartGame(againstComputer(game.Xiangqi))
	heard(p)

	p.PressNodes("red cannon, file 8 rank 3")
	heard(p, "red cannon picked up. It can go to", "black horse on file 8 rank 10")
	p.PressNodes("file 5 rank 3, can move here")
	heard(p, "red cannon from file 8 rank 3 to file 5 rank 3")
	p.Reply("b7e7")
	heard(p, "black cannon from file 8 rank 8 to file 5 rank 8", "Your move")
	p.PressNodes("red cannon, file 2 rank 3", "file 2 rank 5")
	p.Reply("e7e3")
	heard(p, "black cannon from file 5 rank 8 to file 5 rank 4, takes red soldier")
	p.PressNodes("red cannon, file 5 rank 3", "black soldier, file 5 rank 7")
	p.Reply("a6a5")
	p.PressNodes("red cannon, file 2 rank 5", "file 5 rank 5")
	heard(p, "to file 5 rank 5, checkmate", "You win")

	p.Pass(3 * time.Second)
	p.Nodes()
	if !p.Dialogs.SheetOpen() || !strings.Contains(p.System.Screen.Title, "You win") {
		t.Errorf("the result's title is %q", p.System.Screen.Title)
	}
	if slices.ContainsFunc(p.Nodes(), func(n access.Node) bool { return strings.Contains(n.Name, "file 5") }) {
		t.Error("the board can be reached behind the sheet")
	}
}

func TestARefusalIsSaidWithThePointThatItMarks(t *testing.T) {
	p := blind(t)
	p.StartGame(againstComputer(game.Xiangqi))
	p.PressNodes("red horse, file 8 rank 1")
	p.System.Announced = nil
	p.PressNodes("file 6 rank 2")
	heard(p, "Marked: red elephant on file 7 rank 1", "blocks")
}

func TestPointsAreCountedFromThePlayersSide(t *testing.T) {
	p := blind(t)
	setup := againstComputer(game.Xiangqi)
	setup.Seats[0], setup.Seats[1] = setup.Seats[1], setup.Seats[0]
	p.StartGame(setup)
	p.Reply("h2e2")
	heard(p, "red cannon from file 8 rank 8 to file 5 rank 8")
	right, left := p.Node("black chariot, file 1 rank 1").Bounds, p.Node("red chariot, file 9 rank 10").Bounds
	if right.Min.X <= left.Min.X || right.Min.Y <= left.Min.Y {
		t.Errorf("Black's right chariot is at %v, and the far left one at %v", right, left)
	}
	if under, _ := p.System.Screen.At(right.Min.Add(image.Pt(9, 9))); under.Bounds != right {
		t.Errorf("a finger on the chariot finds %q", under.Name)
	}
}

func TestAStoneIsPlacedAndAnnounced(t *testing.T) {
	p := blind(t)
	p.StartGame(againstComputer(game.Gomoku))
	p.PressNodes("h8", "h8, press again to play here")
	heard(p, "Black stone on h8")
	p.Reply("h9")
	heard(p, "White stone on h9")
	p.Node("White stone, h9, just moved")
}

func TestTheFocusSurvivesAChangeAndARebuild(t *testing.T) {
	p := blind(t)
	p.StartGame(againstComputer(game.Xiangqi))
	point, sound := p.Node("file 5 rank 3").ID, p.Node("settings.sound_on").ID
	p.PressNodes("settings.sound_on", "red cannon, file 8 rank 3", "file 5 rank 3")
	p.Nav.Rebuild()
	if p.Node("red cannon, file 5 rank 3").ID != point || p.Node("settings.sound_off").ID != sound {
		t.Error("a control has a new ID, so the reader would lose its place")
	}
}

func TestAControlThatHasGoneIsNotPressed(t *testing.T) {
	p := blind(t)
	help := p.Node("help.title").ID
	p.PressNodes("settings.title")
	p.System.Act(help, access.Press)
	p.Node("settings.theme")
}

func TestSwitchesAndOptionsSayTheirState(t *testing.T) {
	p := blind(t)
	p.PressNodes("settings.title")
	if title := p.System.Screen.Title; title != "Settings" {
		t.Errorf("the title is %q", title)
	}
	if nodes := p.Nodes(); nodes[0].Name != "Back" || nodes[1].Role != access.Heading {
		t.Errorf("the page begins with %+v", nodes[:2])
	}
	if music := p.Node("settings.music"); music.Role != access.Switch || !music.Checked {
		t.Errorf("the music switch is %+v", music)
	}
	if dark := p.Node("settings.dark"); dark.Role != access.Option || dark.Checked {
		t.Errorf("the dark theme is %+v", dark)
	}
	p.PressNodes("settings.music", "settings.dark")
	if p.Node("settings.music").Checked || !p.Node("settings.dark").Checked || p.Settings().Music {
		t.Error("pressing changed nothing")
	}
}

func TestWhatIsOutOfSightIsRevealed(t *testing.T) {
	p := blind(t)
	p.PressNodes("settings.title")
	nodes := p.Nodes()
	last := nodes[len(nodes)-1]
	list := nodes[slices.IndexFunc(nodes, func(n access.Node) bool { return n.Role == access.List })]
	if last.Bounds.Empty() || last.Bounds.Dy() > 3 || !list.MoreAfter || list.MoreBefore {
		t.Fatalf("before scrolling, the list is %+v and its end %+v", list, last)
	}
	p.System.Act(last.ID, access.Reveal)
	if shown := p.Node(last.Name).Bounds; shown.Dy() < 10 || !shown.In(list.Bounds) {
		t.Errorf("the end is revealed at %v, in %v", shown, list.Bounds)
	}
	for range 9 {
		p.System.Act(list.ID, access.ScrollBack)
	}
	p.Nodes()
	if now, _ := p.System.Screen.Find(list.ID); now != list {
		t.Errorf("scrolled back, the list is %+v", now)
	}
	heard(p)
}

func TestToastsAndQuestionsAreRead(t *testing.T) {
	p := blind(t)
	p.Dialogs.Toast("The disk is full.")
	heard(p, "The disk is full.")
	p.Dialogs.Tell("A title", "And why.")
	heard(p, "And why.")
	heard(p)
}

func TestARunningClockIsNotReadOut(t *testing.T) {
	p := blind(t)
	setup := againstComputer(game.Xiangqi)
	setup.Clock = play.TimeControl{Base: 5 * time.Minute}
	p.StartGame(setup)
	p.Touch("h2e2")
	p.Nodes()
	p.Reply("h9g7")
	heard(p, "Your move")
	p.Pass(3 * time.Second)
	heard(p)
	if card := p.Node("game.you").Name; !strings.Contains(card, "4:57") {
		t.Errorf("the player's card is %q", card)
	}
}

func TestNothingIsPublishedWithoutAScreenReader(t *testing.T) {
	if nodes := apptest.New(t).Nodes(); len(nodes) > 0 {
		t.Errorf("published %d nodes", len(nodes))
	}
}

func TestMovesAreSpokenOnlyWhenAskedFor(t *testing.T) {
	for locale, want := range map[string][]apptest.Speech{
		"en":    {{Text: "chariot 9 forward 1", Language: "en"}, {Text: "cannon 2 across 5", Language: "en"}, {Text: "cannon 5 forward 4, check", Language: "en"}},
		"zh-CN": {{Text: "居九进一", Language: "zh-Hans"}, {Text: "炮二平五", Language: "zh-Hans"}, {Text: "炮五进四, 将军", Language: "zh-Hans"}},
	} {
		p := apptest.Start(t, &storetest.Disk{}, locale)
		p.StartGame(againstComputer(game.Xiangqi))
		p.Touch("h2e2")
		p.Reply("a6a5")
		p.ChangeSettings(func(s *prefs.Settings) { s.SpeakMoves = true })
		p.Touch("a0a1")
		p.Reply("b7e7")
		p.Touch("e2e6")
		if !slices.Equal(p.System.Spoken, want) {
			t.Errorf("%s: spoke %q, want %q", locale, p.System.Spoken, want)
		}
	}
}
