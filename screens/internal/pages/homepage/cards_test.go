package homepage_test

import (
	"testing"
	"time"

	"chuhe/internal/coach/puzzle"
	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store/storetest"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/learnpage"
	"chuhe/screens/internal/ui"
)

func finishLessons(p *apptest.Phone, count int) {
	progress := p.Profile.Lessons.Get()
	for _, each := range learnpage.Course()[:count] {
		progress = progress.With(each, len(each.Steps)-1)
	}
	p.Profile.Lessons.Set(progress)
	p.Nav.Rebuild()
}

func solveDaily(p *apptest.Phone) {
	p.Profile.Puzzles.Set(p.Profile.Puzzles.Get().WithDaily(puzzle.DayOf(p.Time.Now()), puzzle.Easy))
	p.Nav.Rebuild()
}

func TestTheFirstGameIsOneTapAway(t *testing.T) {
	p := apptest.New(t)
	p.WantText("Your first opponent", "Help", "Settings", "Sound", "Exit")
	p.DoubleTap("Play Xiong Xin")
	if seats := p.Playing().Game().Setup().Seats; seats != [2]play.Seat{{Kind: play.Human}, {Kind: play.Computer, Level: 1}} {
		t.Errorf("the seats are %+v", seats)
	}
	p.Touch("h2e2")
	p.Restart().WantText("Continue", "Against Xiong Xin")
}

func TestOneTapKeepsTheUsualSideAndClockButNoHandicap(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Play the computer", "3", "Black", "One horse", "10 + 5", "Back", "Play Peng Yue")
	if s := p.Playing().Game().Setup(); s.Seats[game.First].Level != 3 || s.Clock.Base != 10*time.Minute || s.Variant.FEN != "" {
		t.Errorf("the setup is %+v", s)
	}
}

func TestPicturesAreOfferedBeforeTheFirstGameInEnglish(t *testing.T) {
	p := apptest.New(t)
	if p.Tap("Pictures on the pieces"); !p.Settings().Pictures {
		t.Error("the pieces still show characters")
	}
	p.Tap("Play Xiong Xin")
	p.BeatComputer()
	p.Restart().WantNoText("Pictures")
	p = apptest.Start(t, &storetest.Disk{}, "zh-CN")
	p.WantNoText(p.Text("ladder.pictures"))
}

func TestTheMenuRemembersTheLessonsAndTheStreak(t *testing.T) {
	p := apptest.New(t)
	p.WantText("New to xiangqi?", "Ready for you")
	finishLessons(p, 9)
	solveDaily(p)
	p.WantText("9 of 26 finished", "Solved today", "1 day so far")
	p.Tap("Next lesson")
	p.WantText(p.Text(learnpage.Course()[9].TitleKey()))
	p.PressBack()

	p.SetForeground(false)
	p.Time.Advance(24 * time.Hour)
	p.SetForeground(true)
	p.WantText("Ready for you", "1 day so far")
	solveDaily(p)
	finishLessons(p, 26)
	p.WantText("2 days in a row", "Every lesson is finished")
}

func TestTheNextOpponentStaysOnTheMenuBesideOtherGames(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Start", "Back", "Two players", "Start")
	p.Touch("h2e2")
	p.Tap("Back", "Play Xiong Xin")
	p.WantText("Replace your unfinished game?")
}

func TestLayoutOfAFullMenu(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Go.Challenge(game.Xiangqi, 3)
		p.BeatComputer()
		p.Tap("game.see_board", "common.back")
		finishLessons(p, 9)
		solveDaily(p)
		p.CheckLayout()
		p.Tap("gomoku.name", "newgame.start", "common.back", "menu.two_players", "newgame.start", "common.back")
		finishLessons(p, 26)
		p.CheckLayout()
	})
}

func TestTheWholeMenuShowsOnAUsualPhone(t *testing.T) {
	p := apptest.New(t)
	p.Frame()
	if scroll := ui.FindScroll(p.Front()); scroll.HeightFor(scroll.Size().Width) > scroll.Size().Height+1 {
		t.Errorf("the menu needs %v of %v", scroll.HeightFor(scroll.Size().Width), scroll.Size().Height)
	}
}
