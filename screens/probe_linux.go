//go:build probe

package screens

import (
	"cmp"
	"encoding/json"
	"os"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"golang.org/x/sys/unix"

	"chuhe/internal/probe"
	"chuhe/res"
	"chuhe/rules"
	"chuhe/screens/internal/board/boardtest"
	"chuhe/screens/internal/ui"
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
	s := search{target: question.Target, screen: canvas.Size()}
	s.walk(canvas.Content(), fyne.Position{}, nil)
	if answer.Found = s.found != nil; answer.Found {
		answer.X, answer.Y = canvas.PixelCoordinateForPosition(s.found.reveal())
		if question.Touch {
			p.timed(s.found.touch)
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

// search looks for a target among what is drawn, and keeps the match in front.
type search struct {
	target probe.Target
	screen fyne.Size
	found  *sighting
}

type sighting struct {
	centre fyne.Position
	scroll *ui.Scroll // that holds it, or nil
	touch  func()
}

// reveal scrolls the target into view if it is not, and returns its centre.
func (s *sighting) reveal() fyne.Position {
	if s.scroll == nil {
		return s.centre
	}
	depth, height := s.centre.Y-fyne.CurrentApp().Driver().AbsolutePositionForObject(s.scroll).Y, s.scroll.Size().Height
	before := s.scroll.Offset
	if depth <= 0 || depth >= height {
		s.scroll.ScrollToOffset(before.AddXY(0, depth-height/2))
	}
	return s.centre.Add(before).Subtract(s.scroll.Offset)
}

func (s *search) walk(object fyne.CanvasObject, origin fyne.Position, scroll *ui.Scroll) {
	if !object.Visible() {
		return
	}
	origin = origin.Add(object.Position())
	centre := origin.AddXY(object.Size().Width/2, object.Size().Height/2)
	switch o := object.(type) {
	case *ui.Scroll:
		scroll = o
	case *ui.TouchArea:
		if o.Size() == s.screen { // the veil under a sheet
			s.found = nil
		}
	case *ui.Button:
		if o.Enabled() && says(o.Text(), s.target.Button) {
			s.found = &sighting{centre, scroll, func() { o.Tapped(nil) }}
		}
	case *ui.Label:
		if says(o.Text(), s.target.Label) {
			s.found = &sighting{centre, scroll, func() {}}
		}
	case *xiangqiview.View:
		if point, ok := pointNamed(s.target.Point); ok && takesTouches(o) {
			s.found = &sighting{origin.Add(o.PositionOf(point)), scroll, func() { boardtest.Tap(o, point) }}
		}
	}
	for _, child := range drawnChildren(object) {
		s.walk(child, origin, scroll)
	}
}

func says(words, key string) bool {
	translated, _ := res.English.Text(key)
	return key != "" && words == cmp.Or(translated, key)
}

func pointNamed(name string) (rules.Point, bool) {
	if len(name) != 2 {
		return 0, false
	}
	return rules.NewPoint(int(name[0]-'a'), int(name[1]-'0')), true
}

func takesTouches(object fyne.CanvasObject) bool {
	if _, ok := object.(mobile.Touchable); ok || !object.Visible() {
		return object.Visible()
	}
	return slices.ContainsFunc(drawnChildren(object), takesTouches)
}

func drawnChildren(object fyne.CanvasObject) []fyne.CanvasObject {
	switch o := object.(type) {
	case *fyne.Container:
		return o.Objects
	case fyne.Widget:
		return test.WidgetRenderer(o).Objects()
	default:
		return nil
	}
}
