//go:build probe

package app

import (
	"cmp"
	"encoding/json"
	"os"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"golang.org/x/sys/unix"

	"chuhe/internal/probe"
	"chuhe/res"
	"chuhe/rules"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/tapguard"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
	"chuhe/screens/internal/xiangqiview"
)

// prober answers the tools that drive the app on a virtual phone. Its fields belong to the UI goroutine.
type prober struct {
	work  time.Duration
	posts int
}

func init() {
	p := new(prober)
	postToUI = func(f func()) {
		fyne.Do(func() {
			p.timed(f)
			p.posts++
		})
	}
	go p.serve()
}

func (p *prober) serve() {
	questions, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var question probe.Question
		if questions.Decode(&question) != nil {
			return
		}
		var answer probe.Answer
		fyne.DoAndWait(func() { answer = p.answer(question) })
		if answers.Encode(answer) != nil {
			return
		}
	}
}

func (p *prober) answer(question probe.Question) (answer probe.Answer) {
	canvas := fyne.CurrentApp().Driver().AllWindows()[0].Canvas()
	if found := findTarget(canvas, question.Target); found != nil {
		at := found.reveal()
		answer.Found = question.Touch || !shielded(canvas, at)
		answer.X, answer.Y = canvas.PixelCoordinateForPosition(at)
		if question.Touch {
			p.timed(found.touch)
		}
	}
	if question.Collect {
		canvas.Refresh(canvas.Content()) // Fyne forgets old widgets only while it paints.
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		answer.Heap = stats.HeapAlloc
	}
	answer.Work, answer.Posts, answer.Goroutines = p.work, p.posts, runtime.NumGoroutine()
	return answer
}

// timed counts the thread's own time, which other programs on the machine do not add to.
func (p *prober) timed(f func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var before, after unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &before) // Linux always has this clock.
	f()
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &after)
	p.work += time.Duration(after.Nano() - before.Nano())
}

// sighting is a target on the screen.
type sighting struct {
	node   *uitest.Node
	centre fyne.Position
	touch  func()
}

// findTarget returns the match that is drawn in front, or nil.
func findTarget(canvas fyne.Canvas, target probe.Target) (found *sighting) {
	for _, node := range uitest.Walk(canvas.Content()) {
		if veil, ok := node.Object.(*ui.TouchArea); ok && veil.Size() == canvas.Size() {
			found = nil
		}
		found = cmp.Or(sight(node, target), found)
	}
	return found
}

// shielded reports whether a finger would be too early at a place.
func shielded(canvas fyne.Canvas, at fyne.Position) bool {
	return slices.ContainsFunc(uitest.Walk(canvas.Content()), func(node *uitest.Node) bool {
		shield, ok := node.Object.(*tapguard.Shield)
		return ok && shield.Holding() && node.Box.Contains(at)
	})
}

func sight(node *uitest.Node, target probe.Target) *sighting {
	switch o := node.Object.(type) {
	case *ui.Button:
		if o.Enabled() && says(o.Text(), target.Button) {
			return &sighting{node, node.Box.Center(), func() { o.Tapped(nil) }}
		}
	case *ui.Label:
		if says(o.Text(), target.Label) {
			return &sighting{node, node.Box.Center(), func() {}}
		}
	case *xiangqiview.View:
		if len(target.Point) == 2 && len(uitest.Find[touchPad](o)) > 0 {
			point := rules.NewPoint(int(target.Point[0]-'a'), int(target.Point[1]-'0'))
			return &sighting{node, o.PositionOf(point).AddXY(node.Box.Left, node.Box.Top), func() { boardtest.Tap(o, point) }}
		}
	}
	return nil
}

// touchPad is what a board shows only while it takes touches.
type touchPad interface {
	fyne.CanvasObject
	mobile.Touchable
}

func says(words, key string) bool {
	translated, _ := res.English.Text(key)
	return key != "" && words == cmp.Or(translated, key)
}

// reveal scrolls the target into view if it is not, and returns its centre.
func (s *sighting) reveal() fyne.Position {
	for node := s.node; node != nil; node = node.Parent {
		if scroll, ok := node.Object.(*ui.Scroll); ok && (s.centre.Y <= node.Box.Top || s.centre.Y >= node.Box.Bottom) {
			before := scroll.Offset
			scroll.ScrollToOffset(before.AddXY(0, s.centre.Y-node.Box.Center().Y))
			return s.centre.Add(before).Subtract(scroll.Offset)
		}
	}
	return s.centre
}
