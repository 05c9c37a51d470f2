package progresspage_test

import (
	"testing"
	"time"

	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/game"
	"chuhe/internal/ladder"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/pages/learnpage"
)

func solve(p *apptest.Phone, pattern mate.Pattern) {
	p.Profile.Puzzles.Set(p.Profile.Puzzles.Get().With(learnpage.Puzzles().WithTheme(puzzle.Theme(pattern))[0], true))
}

func TestLayoutOfProgress(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("progress.title")
		p.CheckLayout()
		rating := ladder.Rating{History: []ladder.Mark{{Points: 100}, {At: p.Time.Now(), Points: 3120}}, Best: 3120, Games: 1234}
		p.Profile.Results.Set(ladder.Results{Ratings: map[game.Kind]ladder.Rating{game.Xiangqi: rating, game.Gomoku: rating}})
		for _, pattern := range mate.Patterns()[:2] {
			solve(p, pattern)
			p.Time.Advance(24 * time.Hour)
		}
		p.Tap("common.back", "progress.title")
		p.CheckLayout()
		p.Window.Resize(apptest.ScreenSizes[0])
		for _, pattern := range mate.Patterns() {
			p.Tap("mate." + string(pattern))
			p.CheckLayoutAsItIs()
			p.PressBack()
		}
		p.Tap("mate.double_cannons")
		p.CheckLayout()
	})
}

func TestGamesOnTwoDaysShowAsARatingWithItsHistory(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Progress")
	p.WantText("your rating starts here", "The scale is Chuhe’s own", "0 of 18 collected")
	p.Tap("Back", "Play Xiong Xin")
	p.BeatComputer()
	p.Time.Advance(24 * time.Hour)
	p.Tap("Play Fan Kuai")
	p.BeatComputer()
	p.Tap("Board", "Back", "Progress")
	p.WantText("585", "About as strong as Fan Kuai", "2 of 10 beaten", "1 Mar 2026", "2 Mar 2026", "1 of 18 collected")
	p.System.ReaderOn = true
	p.Node("From 420 to 585")
	p.Node("2, Days played")
	p.Tap("Double cannons")
	p.WantText("Given in 2 games, first on 1 Mar 2026")
}

func TestAMateInAPuzzleEarnsAnOutlineAndItsSealLeadsToMore(t *testing.T) {
	p := apptest.New(t)
	solve(p, mate.DoubleCannons)
	p.Tap("Progress", "Iron bolt")
	p.WantText("Not given yet")
	p.Tap("Close")
	p.WantText("1 of 18 collected")
	p.Tap("Double cannons")
	p.WantText("Given in a puzzle")
	p.Tap("Practise")
	p.WantText("Double cannons", "Hint")
	p.PressBack()
	p.WantText("Named mates")
}
