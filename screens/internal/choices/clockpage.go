package choices

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"golang.org/x/text/width"

	"chuhe/internal/play"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// clockPage sets each part of a time control. Every change is chosen at once.
type clockPage struct {
	env     *shell.Env
	control play.TimeControl
	choose  func(play.TimeControl)
}

// clockPart is one number of a time control.
type clockPart struct {
	// key leads to the name, and with "_detail" and "_ask" to what it means and to the question for its number.
	key string
	// stops are what Less and More step through, up to the most that may be typed.
	stops   []int
	value   int
	text    string
	set     func(value int)
	applies bool
}

var (
	minuteStops = []int{0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, int(play.MaxBase / time.Minute)}
	secondStops = []int{0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, int(play.MaxPerMove / time.Second)}
	periodStops = []int{1, 2, 3, 4, 5, 10, play.MaxPeriods}
)

func (p *clockPage) parts() []clockPart {
	c := &p.control
	duration := func(key string, d *time.Duration, unit time.Duration, stops []int, applies bool) clockPart {
		text := p.env.Text("clock.none")
		if *d > 0 {
			text = p.env.Words.Duration(*d)
		}
		return clockPart{key, stops, int(*d / unit), text, func(n int) { *d = time.Duration(n) * unit }, applies}
	}
	return []clockPart{
		duration("clock.base", &c.Base, time.Minute, minuteStops, true),
		duration("clock.increment", &c.Increment, time.Second, slices.Insert(slices.Clone(secondStops), 1, 1, 2, 3), c.Base > 0),
		duration("clock.limit", &c.MoveLimit, time.Second, secondStops, c.Limited()),
		duration("clock.byoyomi", &c.Byoyomi, time.Second, secondStops, true),
		{"clock.periods", periodStops, c.Periods, strconv.Itoa(c.Periods), func(n int) { c.Periods = n }, c.Byoyomi > 0},
	}
}

func (p *clockPage) Build() fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, part := range p.parts() {
		rows = append(rows, p.row(part))
	}
	body := ui.Column(ui.Gap, ui.Group(rows...), ui.NewLabel(p.env.Text("clock.tap_to_type"), ui.Caption).Centered())
	return ui.Page(p.env.Bar(p.env.Text("clock.own"), nil), body, ui.Primary(ui.IconCheck, p.env.Text("common.ok"), p.env.Nav.Pop))
}

// row greys out a part that does not apply. To take it away would move the buttons under the finger.
func (p *clockPage) row(part clockPart) fyne.CanvasObject {
	env, name := p.env, p.env.Text(part.key)
	at, onStop := slices.BinarySearch(part.stops, part.value)
	above := at
	if onStop {
		above++
	}
	step := func(icon ui.Icon, key string, stop int) fyne.CanvasObject {
		enabled, tint := part.applies && stop >= 0 && stop < len(part.stops), ui.Faint
		if enabled {
			tint = ui.Accent
		}
		button := ui.Bare(env.Text(key, name), ui.Center(icon.Image(24, tint)), func() { p.set(part, part.stops[stop]) })
		return ui.Sized(ui.TouchSize, ui.TouchSize, button.SetEnabled(enabled))
	}
	style := ui.Strong
	if !part.applies {
		style, part.text = style.In(ui.Faint), env.Text("clock.none")
	}
	value := ui.Bare(env.Text("clock.value", name, part.text), ui.NewLabel(part.text, style).Centered().Lines(1), func() { p.ask(part) })
	stepper := ui.HBox(0,
		step(ui.IconLess, "clock.less", at-1), ui.Sized(72, ui.TouchSize, value.SetEnabled(part.applies)), step(ui.IconAdd, "clock.more", above))
	return ui.Pad(14, 6, ui.Column(0,
		ui.HBox(4, ui.Grow(ui.NewLabel(name, ui.Strong)), stepper), ui.NewLabel(env.Text(part.key+"_detail"), ui.Caption), ui.Space(4)))
}

func (p *clockPage) ask(part clockPart) {
	least, most := part.stops[0], part.stops[len(part.stops)-1]
	p.env.Dialogs.AskText(p.env.Text(part.key+"_ask"), "", 1, func(typed string) {
		typed = strings.TrimSpace(width.Narrow.String(typed))
		if n, err := strconv.Atoi(typed); err == nil && n >= least && n <= most {
			p.set(part, n)
		} else if typed != "" {
			p.env.Dialogs.Toast(p.env.Text("clock.out_of_range", least, most))
		}
	})
}

func (p *clockPage) set(part clockPart, value int) {
	part.set(value)
	p.control = p.control.Tidied()
	p.choose(p.control)
	p.env.Nav.Rebuild()
}
