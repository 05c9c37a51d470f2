package screens

import (
	"slices"
	"testing"
	"time"

	"chuhe/internal/coach/lesson"
	"chuhe/internal/play"
	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
)

// drilling returns the drill of the page on top.
func (p *phone) drilling() *drill {
	p.t.Helper()
	switch page := p.top().(type) {
	case *lessonPage:
		return &page.drill
	case *puzzlePage:
		return &page.drill
	}
	p.t.Fatalf("no lesson or puzzle is open; the screen shows %q", p.texts())
	return nil
}

// await lets the drill think and play until it wants the player again.
func (p *phone) await() {
	p.t.Helper()
	for d := p.drilling(); ; p.pass(takeBackPause) {
		if p.waitFor("the coach", func() bool { return !d.thought.running() }); d.phase != answering {
			return
		}
	}
}

// answer makes one move in a drill, and waits for the response.
func (p *phone) answer(move string) {
	p.t.Helper()
	p.touch(move)
	p.await()
}

// marked returns the points that bear a mark.
func (p *phone) marked(mark art.Mark) (points []string) {
	scene := p.xiangqiView().Scene()
	for _, item := range slices.Concat(scene.Under, scene.Over) {
		if item.Sprite == art.Sprite(mark) {
			points = append(points, rules.NewPoint(item.At.File, item.At.Rank).String())
		}
	}
	return points
}

// arrows returns the moves that arrows of a tone show.
func (p *phone) arrows(tone art.Tone) (moves []string) {
	for _, item := range p.xiangqiView().Scene().Over {
		if arrow, ok := item.Sprite.(art.Arrow); ok && arrow.Tone == tone {
			from := rules.NewPoint(item.At.File, item.At.Rank)
			moves = append(moves, rules.NewMove(from, rules.NewPoint(from.File()+arrow.Files, from.Rank()+arrow.Ranks)).String())
		}
	}
	return moves
}

// followHints does a step or a puzzle as someone would who only reads the marks on the board.
func (p *phone) followHints() {
	p.t.Helper()
	for d := p.drilling(); d.phase != solved; {
		p.tap("game.hint")
		p.await()
		if page, ok := p.top().(*lessonPage); ok && page.current().Goal == lesson.Touch {
			move, _ := rules.ParseMove(p.marked(art.Hint)[0] + "a1")
			boardtest.Tap(p.xiangqiView(), move.From())
			p.settle()
			return
		}
		p.tap("game.hint")
		p.answer(p.arrows(art.Advice)[0])
	}
}

func (p *phone) openLesson(id string, step int) {
	page := p.newLessonPage(course().Index(id))
	page.setStep(page.lessonIndex, step-1)
	p.open(page)
}

func TestABeginnerGoesFromTheFirstStartToAFirstGame(t *testing.T) {
	p := newPhone(t)
	p.window.Resize(screenSizes[0])
	p.tap("New to xiangqi?", "Pictures", "Start the first lesson")
	for _, l := range course() {
		for range l.Steps {
			p.wantText(p.text(l.TitleKey()))
			p.checkLayoutAsItIs()
			p.followHints()
			p.checkLayoutAsItIs()
			p.tap(p.top().(*lessonPage).onwardText())
		}
	}
	p.wantText("You have finished the course")
	p.tap("Play a game")
	if seats := p.playing().game().Setup().Seats; seats[0].Kind != play.Human || seats[1].Level != 1 || !p.settings.Pictures {
		t.Errorf("the first game is %+v, with pictures %v", seats, p.settings.Pictures)
	}
}

func TestALessonResumesAfterAKill(t *testing.T) {
	p := newPhone(t)
	p.tap("Help", "Learn by playing: the lessons", "The chariot")
	p.answer("b2b7")
	p.wantText("Well done!", "It is your strongest piece.")
	p = p.restart()
	p.wantNoText("New to xiangqi?")
	p.tap("Continue the lessons")
	p.wantText("The board", "Step 1 of 3")
	boardtest.Tap(p.xiangqiView(), rules.Start().General(rules.Red))
	if p.settle(); !slices.Equal(p.marked(art.Hint), []string{"e0"}) {
		t.Errorf("the praise is of %v", p.marked(art.Hint))
	}
	p.tap("Back", "Lessons")
	p.wantText("1 of 4 steps done")
	p.tap("The chariot")
	p.wantText("Step 2 of 4")
	p.answer("b2h2")
	if stars := p.marked(art.Star); !slices.Equal(stars, []string{"h6", "c6"}) {
		t.Errorf("the stars left are %v", stars)
	}
}

func TestAWrongMoveInALessonIsPunishedAndTakenBack(t *testing.T) {
	p := newPhone(t)
	p.openLesson("capture", 3)
	start := p.drilling().shown
	p.answer("e4b4")
	p.pass(replyPause)
	p.wantText("This loses a chariot")
	if got := p.drilling().last.String(); got != "b9b4" {
		t.Errorf("the refutation is %s", got)
	}
	p.tap("Try again")
	if p.drilling().shown != start {
		t.Errorf("the board shows %s", p.drilling().shown.FEN())
	}
	p.openLesson("opening", 1)
	p.answer("a3a4")
	if p.wantText("Not that one"); p.drilling().shown != rules.Start() {
		t.Errorf("a harmless move stays: %s", p.drilling().shown.FEN())
	}
}

func TestLeavingWhileAMoveIsJudgedAsksAgain(t *testing.T) {
	p := newPhone(t)
	p.openLesson("check", 5)
	p.touch("b6d7")
	p.setForeground(false)
	p.pass(time.Minute)
	p.setForeground(true)
	if p.drilling().phase != asking {
		t.Fatal("the board takes no moves")
	}
	p.followHints()
}

func TestConfirmingMovesHoldsInLessons(t *testing.T) {
	p := newPhone(t)
	p.settings.ConfirmMoves = true
	p.openLesson("chariot", 1)
	p.answer("b2b7")
	p.wantText("Touch that point again")
	p.answer("b2b7")
	p.wantText("Well done!")
}

func TestEveryLessonFitsInEveryLanguage(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("course.offer")
		p.checkLayout()
		p.openLesson("horse_cannon", 1)
		p.checkLayout()
		p.answer("a4a8")
		p.wantText(p.text("mate.horse_cannon"))
		p.checkLayout()
		p.window.Resize(screenSizes[0])
		page := p.top().(*lessonPage)
		for _, l := range course() {
			for i := range l.Steps {
				for _, key := range []string{l.TitleKey(), l.TaskKey(i), l.PraiseKey(i)} {
					page.task.SetText(p.text(key, "炮二平五"))
					p.checkLayoutAsItIs()
				}
			}
		}
		p.pressBack()
		p.checkLayout()
		p.offerFirstGame()
		p.checkLayout()
	})
}

func TestAHintInPlayShowsThePieceAndThenTheMove(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	p.touch("g3g4 h7h0")
	p.tap("Hint")
	p.waitFor("the hint", func() bool { return p.shows("Look at this piece") })
	if p.checkLayout(); !slices.Equal(p.marked(art.Hint), []string{"i0"}) || p.arrows(art.Advice) != nil {
		t.Errorf("the first hint marks %v and %v", p.marked(art.Hint), p.arrows(art.Advice))
	}
	p.tap("Hint")
	if p.wantText("Try R1.2"); !slices.Equal(p.arrows(art.Advice), []string{"i0h0"}) {
		t.Errorf("the second hint shows %v", p.arrows(art.Advice))
	}
}

func TestAClassicMateIsNamedInPlay(t *testing.T) {
	p := newPhone(t)
	p.tap("Two players", "Start")
	p.touch("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4")
	p.wantText("Double cannons")
	p.pass(time.Second)
	p.wantText("Red wins", "A classic mate: Double cannons")
}
