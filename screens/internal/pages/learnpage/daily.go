package learnpage

import (
	"slices"

	"fyne.io/fyne/v2"

	"chuhe/internal/coach/practice"
	"chuhe/internal/coach/puzzle"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

const week = 7

func today(env *shell.Env) puzzle.Day { return puzzle.DayOf(env.Clock.Now()) }

func newDailyPage(env *shell.Env, practiceEnv practice.Env, strength puzzle.Strength) *puzzlePage {
	return newPuzzlePage(env, "puzzle.daily", practice.Daily(practiceEnv, Puzzles(), strength))
}

// dailyCard offers today's puzzle in each strength, above the days of the streak.
func dailyCard(env *shell.Env, practiceEnv practice.Env) fyne.CanvasObject {
	progress, day := env.Profile.Puzzles.Get(), today(env)
	chips := ui.Grid(0, 8)
	for i, strength := range puzzle.Strengths() {
		marks := ui.HBox(0)
		for range i + 1 {
			marks.Add(ui.IconStar.Image(20, ui.Muted))
		}
		if progress.FinishedDaily(day, strength) {
			marks = ui.Described(env.Text("daily.solved"), ui.IconCheck.Image(20, ui.Good))
		}
		chip := ui.Chip(ui.Center(marks), env.Text(strength.Key()), func() { env.Nav.Open(newDailyPage(env, practiceEnv, strength)) })
		chips.Add(chip.SetChosen(!progress.SolvedDaily(day) && strength == progress.Strength()))
	}
	note := ui.NewLabel(env.Text(dailyNoteKey(progress, day)), ui.Caption).Centered()
	return ui.Section(env.Text("puzzle.daily"), ui.Card(ui.Column(12, chips, sealRow(weekOf(progress.Streak(day))), note)))
}

func dailyNoteKey(progress puzzle.Progress, day puzzle.Day) string {
	unaided := func(strength puzzle.Strength) bool { return progress.Tried[Puzzles().Daily(day, strength).ID] }
	switch {
	case !progress.SolvedDaily(day):
		return "daily.open"
	case len(progress.Dailies) > 0 && !slices.ContainsFunc(progress.Dailies, unaided):
		return "puzzle.daily_helped"
	}
	return "puzzle.daily_done"
}

// weekOf returns the seven days of a streak among which its latest falls.
func weekOf(streak int) (days []seal) {
	first := max(streak-1, 0)/week*week + 1
	for n := first; n < first+week; n++ {
		days = append(days, seal{n, n <= streak})
	}
	return days
}

// newStreakPage marks a day added to the streak, and offers the next strength.
func newStreakPage(env *shell.Env, solved *practice.Puzzle) shell.Page {
	streak := solved.Streak
	return shell.Stateless(func() fyne.CanvasObject {
		m := milestone{
			inscriptionKey: "milestone.daily", title: env.Text("milestone.days", streak), detail: env.Text("milestone.come_back"),
			seals: weekOf(streak), tally: env.Text("milestone.longest", env.Profile.Puzzles.Get().LongestStreak()),
			buttons: []fyne.CanvasObject{ui.Primary(ui.IconCheck, env.Text("puzzle.done"), env.Nav.Pop)},
		}
		if streak%week == 0 {
			m.inscriptionKey, m.detail = "milestone.week", env.Text("milestone.weeks", streak/week)
		}
		if solved.Record {
			m.tally = env.Text("milestone.record")
		}
		if harder := solved.Harder(Puzzles()); harder != nil {
			m.buttons = slices.Insert(m.buttons, 0, fyne.CanvasObject(ui.Secondary(ui.IconUp, env.Text("daily.harder"), func() {
				env.Nav.Replace(newPuzzlePage(env, "puzzle.daily", harder))
			})))
		}
		return m.build(env)
	})
}
