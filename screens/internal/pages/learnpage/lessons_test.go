package learnpage_test

import (
	"slices"
	"testing"
	"time"

	"chuhe/internal/coach/drill"
	"chuhe/internal/coach/lesson"
	"chuhe/internal/play"
	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/pages/learnpage"
)

func drilling(p *apptest.Phone) *drill.Drill { return learnpage.DrillOf(p.Nav.Top()) }

func shown(p *apptest.Phone) rules.Position {
	position, _ := p.XiangqiView().Shown()
	return position
}

// await lets the drill think and play until it wants the player again.
func await(p *apptest.Phone) {
	p.T.Helper()
	p.AwaitDrill(drilling(p))
}

// answer makes one move in a drill, and waits for the response.
func answer(p *apptest.Phone, move string) {
	p.T.Helper()
	p.Touch(move)
	await(p)
}

// followHints does a step or a puzzle as someone would who only reads the marks on the board.
func followHints(p *apptest.Phone) {
	p.T.Helper()
	for d := drilling(p); d.Phase() != drill.Solved; {
		p.Tap("game.hint")
		await(p)
		if page, ok := p.Nav.Top().(*learnpage.LessonPage); ok && page.Step().Goal == lesson.Touch {
			move, _ := rules.ParseMove(p.Marked(art.Hint)[0] + "a1")
			boardtest.Tap(p.XiangqiView(), move.From())
			p.Settle()
			return
		}
		p.Tap("game.hint")
		answer(p, p.Arrows(art.Advice)[0])
	}
}

func openLesson(p *apptest.Phone, id string, step int) {
	p.Nav.Open(learnpage.NewLessonPage(p.Env, p.Device.Coach, learnpage.Course().Index(id), step-1))
}

func TestABeginnerGoesFromTheFirstStartToAFirstGame(t *testing.T) {
	p := apptest.New(t)
	p.Window.Resize(apptest.ScreenSizes[0])
	p.Tap("New to xiangqi?", "Pictures", "Start the first lesson")
	course := learnpage.Course()
	for i, l := range course {
		for range l.Steps {
			p.WantText(p.Text(l.TitleKey()))
			p.CheckLayoutAsItIs()
			followHints(p)
			p.CheckLayoutAsItIs()
			p.Tap(p.Nav.Top().(*learnpage.LessonPage).OnwardText())
		}
		p.WantText(p.Text("course.progress", i+1, len(course)))
		p.CheckLayoutAsItIs()
		if i+1 < len(course) {
			if chapterEnds := course[i+1].Chapter != l.Chapter; p.Shows("the whole chapter") != chapterEnds {
				t.Errorf("after %s the page says %q", l.ID, p.Texts())
			}
			p.Tap(p.Text("milestone.next", p.Text(course[i+1].TitleKey())))
		}
	}
	p.WantText("You have finished the course")
	p.Tap("Play a game")
	if seats := p.Playing().Game().Setup().Seats; seats[0].Kind != play.Human || seats[1].Level != 1 || !p.Settings().Pictures {
		t.Errorf("the first game is %+v, with pictures %v", seats, p.Settings().Pictures)
	}
}

func TestALessonResumesAfterAKill(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Help", "Learn by playing: the lessons", "The chariot")
	answer(p, "b2b7")
	p.WantText("Well done!", "It is your strongest piece.")
	p = p.Restart()
	p.WantNoText("New to xiangqi?")
	p.Tap("Next lesson")
	p.WantText("The board", "Step 1 of 3")
	boardtest.Tap(p.XiangqiView(), rules.Start().General(rules.Red))
	if p.Settle(); !slices.Equal(p.Marked(art.Hint), []string{"e0"}) {
		t.Errorf("the praise is of %v", p.Marked(art.Hint))
	}
	p.Tap("Back", "Lessons")
	p.WantText("1 of 4 steps done")
	p.Tap("The chariot")
	p.WantText("Step 2 of 4")
	answer(p, "b2h2")
	if stars := p.Marked(art.Star); !slices.Equal(stars, []string{"h6", "c6"}) {
		t.Errorf("the stars left are %v", stars)
	}
}

func TestAWrongMoveInALessonIsPunishedAndTakenBack(t *testing.T) {
	p := apptest.New(t)
	openLesson(p, "capture", 3)
	start := shown(p)
	answer(p, "e4b4")
	p.Pass(drill.ReplyPause)
	p.WantText("This loses a chariot")
	if _, got, _ := drilling(p).Shown(); got.String() != "b9b4" {
		t.Errorf("the refutation is %s", got)
	}
	p.Tap("Try again")
	if shown(p) != start {
		t.Errorf("the board shows %s", shown(p).FEN())
	}
	openLesson(p, "opening", 1)
	answer(p, "a3a4")
	if p.WantText("Not that one"); shown(p) != rules.Start() {
		t.Errorf("a harmless move stays: %s", shown(p).FEN())
	}
}

func TestLeavingWhileAMoveIsJudgedAsksAgain(t *testing.T) {
	p := apptest.New(t)
	openLesson(p, "check", 5)
	p.Touch("b6d7")
	p.SetForeground(false)
	p.Pass(time.Minute)
	p.SetForeground(true)
	if drilling(p).Phase() != drill.Asking {
		t.Fatal("the board takes no moves")
	}
	followHints(p)
}

func TestConfirmingMovesHoldsInLessons(t *testing.T) {
	p := apptest.New(t)
	p.ChangeSettings(func(s *prefs.Settings) { s.ConfirmMoves = true })
	openLesson(p, "chariot", 1)
	answer(p, "b2b7")
	p.WantText("Touch that point again")
	answer(p, "b2b7")
	p.WantText("Well done!")
}

func TestEveryLessonFitsInEveryLanguage(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("course.offer")
		p.CheckLayout()
		openLesson(p, "horse_cannon", 1)
		p.CheckLayout()
		answer(p, "a4a8")
		p.WantText(p.Text("mate.horse_cannon"))
		p.CheckLayout()
		p.Window.Resize(apptest.ScreenSizes[0])
		page := p.Nav.Top().(*learnpage.LessonPage)
		for _, l := range learnpage.Course() {
			for i := range l.Steps {
				for _, key := range []string{l.TitleKey(), l.TaskKey(i), l.PraiseKey(i)} {
					page.SetTask(p.Text(key, "炮二平五"))
					p.CheckLayoutAsItIs()
				}
			}
		}
		p.PressBack()
		p.CheckLayout()
		for _, l := range learnpage.Course() {
			p.Profile.Lessons.Set(p.Profile.Lessons.Get().With(l, len(l.Steps)-1))
			if l.ID == "horse_cannon" || l.ID == "first_win" {
				p.Nav.Open(learnpage.NewLearntPage(p.Env, learnpage.Course().Index(l.ID)))
				p.CheckLayout()
			}
		}
	})
}
