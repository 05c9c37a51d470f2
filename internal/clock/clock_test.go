package clock_test

import (
	"slices"
	"testing"
	"time"

	"chuhe/internal/clock"
	"chuhe/internal/clock/clocktest"
)

func TestTimerDropsACallThatWasPostedBeforeItWasReplaced(t *testing.T) {
	var posted []func()
	var calls []string
	fake := &clocktest.Fake{}
	timer := clock.Timer{Clock: fake, Post: func(f func()) { posted = append(posted, f) }}

	timer.Set(time.Second, func() { calls = append(calls, "old") })
	fake.Advance(time.Second)
	timer.Set(time.Second, func() { calls = append(calls, "new") })
	fake.Advance(time.Second)
	for _, f := range posted {
		f()
	}
	if len(posted) != 2 || !slices.Equal(calls, []string{"new"}) {
		t.Errorf("%d calls were posted and %v ran", len(posted), calls)
	}
}
