package app_test

import (
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/internal/store"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/pages/gamepage"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/screens/internal/words"
	"chuhe/screens/internal/xiangqiview"
)

var (
	monkeyEvents = flag.Int("monkey.events", 1000, "the number of events in TestMonkey")
	monkeySeed   = flag.Uint64("monkey.seed", 1, "the seed of TestMonkey")
)

// None of these is an address, so the monkey never dials one.
var monkeyTexts = []string{"", " ", "Ann", "胡荣华 对 杨官璘", "{1} [x] \"y\"\\", "two\nlines", strings.Repeat("长", 300), "\x00\xff"}

var monkeyRecords = []string{
	"1. 炮二平五 马８进７ {好} (炮８平５) 2. 马二进三 车９平８ 1-0",
	"b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4",
	"1. h2e2 h9g7 2. a0a9",
	"3k5/2R6/9/9/9/9/9/9/9/4K4 b",
	"4k4/9/9/9/9/9/9/9/4R4/3K5 b",
	"h8 i9 i8 j8 g8 h7",
	"not a game",
	apptest.NumberedGames(5),
}

// monkey uses the app at random, without waiting for it to finish anything.
type monkey struct {
	*apptest.Phone
	dice  *rand.Rand
	trail []string // the latest events, for a failure's message
	pages map[string]int
}

type antic struct {
	name   string
	weight int
	do     func(*monkey)
}

var antics = []antic{
	{"tap", 330, (*monkey).tapSomething},
	{"legal move", 220, (*monkey).moveLegally},
	{"touch", 130, (*monkey).touchSomewhere},
	{"scroll", 30, (*monkey).scroll},
	{"type", 20, (*monkey).typeSomething},
	{"back", 35, func(m *monkey) { m.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: mobile.KeyBack}) }},
	{"wait", 120, (*monkey).wait},
	{"time", 60, func(m *monkey) { m.Time.Advance(time.Duration(m.dice.ExpFloat64() * float64(3*time.Second))) }},
	{"background", 15, (*monkey).visitBackground},
	{"copy", 10, func(m *monkey) { m.System.SetClipboard(pick(m.dice, monkeyRecords)) }},
	{"rotate", 5, func(m *monkey) { m.Window.Resize(pick(m.dice, apptest.ScreenSizes[:3])) }},
	{"language", 5, func(m *monkey) {
		m.Profile.Settings.Change(func(s *prefs.Settings) { s.Language = pick(m.dice, []string{"en", "zh-Hans", "zh-Hant", "vi"}) })
	}},
	{"home", 8, func(m *monkey) { m.Nav.Home() }},
	// Chance alone seldom finds the way to these.
	{"play", 4, func(m *monkey) {
		m.Go.Start(m.Settings().VersusComputer.Setup(game.Variant{Kind: game.Xiangqi}, game.First), nil)
	}},
	{"opponents", 3, func(m *monkey) { m.Nav.Home(); m.Go.Opponents() }},
	{"progress", 3, func(m *monkey) { m.Nav.Home(); m.Go.Progress() }},
	{"train", 10, func(m *monkey) {
		m.Nav.Home()
		pick(m.dice, []func(){m.Go.Endings, m.Go.Campaign, m.Go.Rush, m.Go.Books, m.Go.Puzzles})()
	}},
	{"import", 4, (*monkey).importSomething},
	{"review", 4, (*monkey).reviewSomething},
}

func pick[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }

// TestMonkey's seed fixes its choices. What they meet also depends on how far the searches have come.
func TestMonkey(t *testing.T) {
	const eventsPerInstall = 2500
	var bag []antic
	for _, a := range antics {
		bag = append(bag, slices.Repeat([]antic{a}, a.weight)...)
	}
	dice, pages := rand.New(rand.NewPCG(*monkeySeed, 0)), map[string]int{}
	for left := *monkeyEvents; left > 0 && !t.Failed(); left -= eventsPerInstall {
		t.Run("install", func(t *testing.T) {
			m := &monkey{Phone: apptest.New(t), dice: dice, pages: pages}
			m.Rival.Free, m.System.NoExit = true, true
			defer func() {
				if problem := recover(); problem != nil || t.Failed() {
					t.Logf("the latest events: %q", m.trail)
					if problem != nil {
						panic(problem)
					}
				}
			}()
			for range min(left, eventsPerInstall) {
				m.step(pick(dice, bag))
			}
			m.checkStored()
		})
	}
	t.Logf("events by page: %v", pages)
}

func (m *monkey) step(a antic) {
	m.trail = append(m.trail[max(len(m.trail)-40, 0):], a.name)
	m.pages[strings.TrimPrefix(reflect.TypeOf(m.Nav.Top()).String(), "*")]++
	a.do(m)
	for range len(m.Posted) {
		(<-m.Posted)()
	}
	if m.dice.IntN(20) == 0 {
		m.checkStored()
	}
}

func (m *monkey) tapSomething() {
	buttons := append(uitest.Find[*ui.Button](m.Front()), uitest.Find[*ui.Button](m.ToastLayer())...)
	if len(buttons) == 0 {
		m.T.Fatalf("there is nothing to tap; the screen shows %q", m.Texts())
	}
	// The last button is often the one that leads on, which a page of many choices would hide from chance.
	button := buttons[len(buttons)-1]
	if m.dice.IntN(4) > 0 {
		button = pick(m.dice, buttons)
	}
	m.trail[len(m.trail)-1] = "tap " + button.Text()
	button.Tapped(&fyne.PointEvent{})
}

func (m *monkey) moveLegally() {
	views := uitest.Find[*xiangqiview.View](m.Front())
	if len(views) != 1 {
		m.touchSomewhere()
		return
	}
	if position, ok := views[0].Shown(); ok && len(position.LegalMoves()) > 0 {
		move := pick(m.dice, position.LegalMoves())
		boardtest.Drag(views[0], move.From(), move.To())
	}
}

type touchable interface {
	fyne.CanvasObject
	mobile.Touchable
}

// touchSomewhere taps or drags on a board, a graph or a veil. Sometimes the finger never lifts.
func (m *monkey) touchSomewhere() {
	targets := uitest.Find[touchable](m.Front())
	targets = slices.DeleteFunc(targets, func(t touchable) bool { _, isEntry := t.(*ui.Entry); return isEntry })
	if len(targets) == 0 {
		m.tapSomething()
		return
	}
	target := pick(m.dice, targets)
	event := &mobile.TouchEvent{}
	wander := func() {
		event.Position = fyne.NewPos(m.dice.Float32()*target.Size().Width, m.dice.Float32()*target.Size().Height)
	}
	wander()
	target.TouchDown(event)
	if movable, ok := target.(mobile.Movable); ok && m.dice.IntN(3) == 0 {
		wander()
		movable.TouchMoved(event)
	}
	switch m.dice.IntN(12) {
	case 0:
	case 1:
		target.TouchCancel(event)
	default:
		target.TouchUp(event)
		if tappable, ok := target.(fyne.Tappable); ok {
			tappable.Tapped(&event.PointEvent)
		}
	}
}

func (m *monkey) scroll() {
	if scroll := ui.FindScroll(m.Front()); scroll != nil {
		at := fyne.PointEvent{Position: fyne.NewPos(m.dice.Float32()*scroll.Size().Width, m.dice.Float32()*scroll.Size().Height)}
		scroll.Dragged(&fyne.DragEvent{PointEvent: at, Dragged: fyne.Delta{DY: float32(m.dice.NormFloat64() * 200)}})
		scroll.DragEnd()
	}
}

func (m *monkey) typeSomething() {
	if fields := uitest.Find[*ui.Entry](m.Front()); len(fields) > 0 {
		pick(m.dice, fields).SetText(pick(m.dice, monkeyTexts))
	}
}

func (m *monkey) importSomething() {
	m.Nav.Home()
	m.Go.Library()
	m.System.SetClipboard(pick(m.dice, monkeyRecords))
	m.Button("import.title").OnTapped()
	m.Button("import.clipboard").OnTapped()
}

func (m *monkey) reviewSomething() {
	if games := m.Profile.Library().List(""); len(games) > 0 {
		m.Nav.Home()
		m.WithEntry(pick(m.dice, games).ID, m.Go.Review)
	}
}

// wait lets a quick computer move, so that games get somewhere. If it never does, the app has hung.
func (m *monkey) wait() {
	m.Settle()
	page, ok := m.Nav.Top().(*gamepage.Page)
	if !ok {
		return
	}
	if g := page.Game(); g.Setup().Seats[g.Turn()].Kind == play.Computer && g.Setup().Seats[g.Turn()].Level <= 3 {
		m.WaitFor("the computer's move", func() bool { return !page.Table().ComputerThinking() })
	}
}

func (m *monkey) visitBackground() {
	m.SetForeground(false)
	m.Settle()
	if page, ok := m.Nav.Top().(*gamepage.Page); ok && (page.Table().ComputerThinking() || page.Table().FindingHint()) {
		m.T.Fatal("the computer thinks on in the background")
	}
	m.Time.Advance(time.Minute)
	m.SetForeground(true)
}

// checkStored lets the saves finish, and then compares the screen with the disk.
func (m *monkey) checkStored() {
	m.Settle()
	if m.Shows(words.Missing) {
		m.T.Fatalf("untranslated text: %q", m.Texts())
	}
	games, err := play.InProgress.Load(store.New(m.Disk))
	if err != nil {
		m.T.Fatalf("the saved game does not open: %v", err)
	}
	page, ok := m.Nav.Top().(*gamepage.Page)
	if !ok || page.Table().Link() != nil {
		return
	}
	g, stored := page.Game(), games.Latest()
	if stored.ID != g.ID() || !slices.Equal(stored.Moves(), g.Moves()) || stored.Outcome != g.Outcome() {
		m.T.Fatalf("the game is %v, but %v is saved", g.Moves(), stored.Moves())
	}
	if !g.Outcome().Over() && !page.Table().HumanToMove() && !page.Table().ComputerThinking() {
		m.T.Fatal("nobody is going to move")
	}
	if board, ok := g.Board().(game.XiangqiBoard); ok {
		if shown, _ := uitest.Find[*xiangqiview.View](m.Nav.Layer())[0].Shown(); shown != board.Game.Position() {
			m.T.Fatalf("the board shows %s, not %s", shown.FEN(), board.Game.Position().FEN())
		}
	}
}
