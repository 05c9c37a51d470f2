package gamepage

import (
	"time"

	"chuhe/internal/play"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

// showDial puts a running clock on a card. The second figure is what this move has, or else the byo-yomi to come.
func (p *Page) showDial(state *ui.PlayerState, dial play.Dial) {
	figure := func(left time.Duration) string { return words.Clock(left + time.Second - 1) }
	state.Time, state.Urgent = figure(dial.Main), dial.Urgent()
	switch {
	case dial.MoveLimitBinds():
		state.MoveTime = figure(dial.Move)
	case dial.InByoyomi():
		state.Time, state.MoveTime = figure(dial.Period), p.env.Text("clock.periods_left", dial.Periods)
	case dial.Periods > 0:
		state.MoveTime = p.env.Text("clock.to_come", figure(dial.Period), dial.Periods)
	}
}
