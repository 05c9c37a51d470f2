package task

import (
	"context"
	"slices"
	"testing"
)

func TestOnlyWorkThatWasNotStoppedIsHeard(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*Task)
		want []string
	}{
		"stopped":     {(*Task).Stop, nil},
		"interrupted": {(*Task).Interrupt, []string{"progress", "finish"}},
	} {
		posted := make(chan func(), 2)
		task := Task{Post: func(f func()) { posted <- f }}
		var heard []string
		task.Start(func(ctx context.Context, post func(func())) func() {
			post(func() { heard = append(heard, "progress") })
			<-ctx.Done()
			return func() { heard = append(heard, "finish") }
		})
		progress := <-posted
		if !task.Running() {
			t.Errorf("%s: it is not running", name)
		}
		c.end(&task)
		progress()
		(<-posted)()
		if !slices.Equal(heard, c.want) || task.Running() {
			t.Errorf("%s: heard %v, and running is %v", name, heard, task.Running())
		}
	}
}

func TestTheEndOfReplacedWorkLeavesTheNewWorkRunning(t *testing.T) {
	posted := make(chan func(), 2)
	task := Task{Post: func(f func()) { posted <- f }}
	wait := func(ctx context.Context, _ func(func())) func() {
		<-ctx.Done()
		return nil
	}
	task.Start(wait)
	task.Start(wait)
	(<-posted)()
	if !task.Running() {
		t.Error("the new work has been stopped")
	}
	task.Stop()
}
