package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// clockFace is the time on a PlayerCard. Only a time that can run out has a dial.
type clockFace struct {
	*fyne.Container
	dial                 *canvas.Rectangle
	time, moveTime, note *Label
	stacked              bool // the second figure stands under the first
}

func newClockFace() *clockFace {
	f := &clockFace{
		dial:     &canvas.Rectangle{CornerRadius: 9, StrokeWidth: 1},
		time:     NewLabel("", Strong).Centered().Lines(1),
		moveTime: NewLabel("", Caption.Bold().Tight()).Centered().Lines(1),
		note:     NewLabel("", Caption).Centered().Lines(1),
	}
	f.Container = arrange(clockLayout{f}, f.dial, f.note, f.time, f.moveTime)
	return f
}

func (f *clockFace) set(state PlayerState) {
	f.time.SetText(state.Time)
	f.moveTime.SetText(state.MoveTime)
	f.note.SetText(state.TimeNote)
	f.dial.Hidden = state.Time == "" || state.TimeNote != ""
	fill, border, ink := Paper, Rule, Muted
	switch {
	case f.dial.Hidden:
	case state.ToMove && state.Urgent:
		fill, border, ink = Accent, Accent, OnAccent
	case state.Urgent:
		ink = Accent
	case state.ToMove:
		fill, border, ink = Ink, Ink, Paper
	}
	f.time.SetTint(ink)
	f.moveTime.SetTint(ink)
	f.dial.FillColor, f.dial.StrokeColor = fill.Color(), border.Color()
}

// fit chooses a form for the room that there is, and returns its size. Enlarged text gives way to keep within the room.
func (f *clockFace) fit(room fyne.Size, withNote bool) fyne.Size {
	const twoFigures = 36
	f.stacked = f.moveTime.Text() != "" && room.Height >= twoFigures
	f.note.Hidden = !withNote
	size, height := float32(bodySize), min(room.Height-3, halfScaled(36))
	switch {
	case f.dial.Hidden:
		size = noteSize
	case f.stacked:
		height = min(room.Height, Scaled(42))
	case room.Height >= 34:
		size = headingSize
	}
	f.time.setSize(size)
	note, time, second := f.widths()
	width := note + time + second
	if f.stacked {
		width = max(time, second)
	}
	return fyne.NewSize(min(max(room.Width-2*f.inset(), width), Scaled(width))+2*f.inset(), height)
}

func (f *clockFace) inset() float32 {
	if f.dial.Hidden {
		return 0
	}
	return 7
}

// widths are those of the three texts before any enlargement. They stay the same while the digits change.
func (f *clockFace) widths() (note, time, second float32) {
	width := func(l *Label, least string) float32 {
		if l.Hidden || l.Text() == "" {
			return 0
		}
		return max(l.style.Measure(l.Text()), l.style.Measure(least)) + 4
	}
	return width(f.note, ""), width(f.time, "0:00"), width(f.moveTime, "0:00")
}

type clockLayout struct{ *clockFace }

func (clockLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (f clockLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	whole := area{width: size.Width, height: size.Height}
	whole.put(f.dial)
	noteWidth, timeWidth, secondWidth := f.widths()
	line := whole.inset(f.inset(), 0)
	stretch := line.width / max(noteWidth+timeWidth+secondWidth, 1)
	note, rest := line.cutLeft(noteWidth*stretch, 0)
	time, second := rest.cutLeft(timeWidth*stretch, 0)
	if f.stacked {
		time, second = line.cutTop(size.Height*0.565, 0)
	}
	note.put(f.note)
	time.put(f.time)
	second.put(f.moveTime)
}
