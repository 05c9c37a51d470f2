package shell

import (
	"fyne.io/fyne/v2"

	"chuhe/internal/coach/habit"
	"chuhe/screens/internal/ui"
)

// HabitLink names the player's commonest mistake, and leads to puzzles for it. It is nil until they have one.
func (e *Env) HabitLink() fyne.CanvasObject {
	record := e.Profile.Habits.Get()
	found := record.Commonest()
	if found.Habit == habit.None {
		return nil
	}
	return ui.Link(ui.IconChart, e.Text("habit."+string(found.Habit)), e.Text("habit.detail", found.Times, len(record)), func() { e.Go.PuzzlesOn(found.Theme) })
}
