package play_test

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
)

func TestTheComputerTakesTimeAsAPersonWould(t *testing.T) {
	const book, hard, tick = "h9g7", "h9g7!", 10 * time.Millisecond
	blitz := play.TimeControl{Base: 3 * time.Minute, Increment: 2 * time.Second}
	for name, c := range map[string]struct {
		answer  game.Move
		clock   play.TimeControl
		instant bool
		want    time.Duration
	}{
		"a book move":                {answer: book, want: 600 * time.Millisecond},
		"a hard move":                {answer: hard, want: 3960 * time.Millisecond},
		"a book move on a clock":     {answer: book, clock: blitz, want: 600 * time.Millisecond},
		"a hard move on a clock":     {answer: hard, clock: blitz, want: 7040 * time.Millisecond},
		"a hard move in a long game": {answer: hard, clock: play.TimeControl{Base: 24 * time.Hour}, want: 33 * time.Second},
		"a hard move short of time":  {answer: hard, clock: play.TimeControl{Base: 3 * time.Second, Increment: time.Minute}, want: 300 * time.Millisecond},
		"an instant move":            {answer: hard, instant: true, want: 200 * time.Millisecond},
	} {
		setup := xiangqi(person, computer)
		setup.Clock = c.clock
		h := sitAtPace(t, setup, 600*time.Millisecond)
		h.instant = c.instant
		h.move("h2e2")
		started := h.clock.Now()
		for h.reply(c.answer); h.Game().Len() == 1 && h.Game().Running(); h.settle() {
			h.clock.Advance(tick)
		}
		if took := h.clock.Now().Sub(started); (took - c.want).Abs() > tick {
			t.Errorf("%s took %v, want %v", name, took, c.want)
		}
	}
}
