package riverpage

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"chuhe/internal/ladder"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
	"chuhe/screens/internal/ui"
)

const (
	portraitSide, haloWidth = 96, 6
	// skyHeight and deltaHeight are the painting's room above the first station and below the last.
	skyHeight, deltaHeight = 130, 110
	// cell is the length, in units, that the painting measures by.
	cell = 300
	// A wash is soft, and loses little by being drawn on no more pixels than these.
	maxPixels = 1_200_000
)

// station is a figure on the bank of its camp: Chu's on the left, as on a board, and Han's on the right.
type station struct {
	button *ui.Button
	camp   ladder.Camp
}

// path lays the stations out, and paints the river to suit them.
type path struct {
	stations []station
	walked   int

	river    art.River
	painting *canvas.Raster
	banks    map[ladder.Camp]fyne.CanvasObject
}

func (p *path) build() fyne.CanvasObject {
	p.river = art.River{Walked: p.walked, Dark: ui.IsDark()}
	p.painting = canvas.NewRaster(p.paint)
	p.painting.ScaleMode = canvas.ImageScaleFastest
	bank := func(character string, tint ui.Tint) fyne.CanvasObject {
		sprite := art.Calligraphy{Character: character, Ink: tint.Color()}
		return board.NewRaster(func() art.Sprite { return sprite })
	}
	p.banks = map[ladder.Camp]fyne.CanvasObject{ladder.Chu: bank("楚", ui.Ink), ladder.Han: bank("漢", ui.Accent)}
	objects := []fyne.CanvasObject{p.painting, p.banks[ladder.Chu], p.banks[ladder.Han]}
	for _, s := range p.stations {
		objects = append(objects, s.button)
	}
	return ui.Arranged(p.arrange, objects...)
}

func (p *path) paint(width, height int) image.Image {
	shrink := min(1, math.Sqrt(maxPixels/float64(max(width*height, 1))))
	return art.Render(p.river, int(float64(width)*shrink), int(float64(height)*shrink))
}

// arrange puts each station below the last one on its own bank, and a little below the last on the other.
func (p *path) arrange(width float32, place ui.Placer) float32 {
	const stagger, gap, title = 104, 34, 72
	aside, stationWidth := min(0.29*width, 150), min(0.42*width, 200)
	middles := map[ladder.Camp]float32{ladder.Chu: width/2 - aside, ladder.Han: width/2 + aside}
	free, top := map[ladder.Camp]float32{}, float32(skyHeight-stagger)
	for i, s := range p.stations {
		top = max(top+stagger, free[s.camp])
		height := ui.HeightFor(s.button, stationWidth)
		place(s.button, middles[s.camp]-stationWidth/2, top, stationWidth, height)
		p.river.Stops[i] = art.Stop{X: float64(middles[s.camp] / cell), Y: float64((top + haloWidth + portraitSide/2) / cell)}
		free[s.camp] = top + height + gap
	}
	for camp, bank := range p.banks {
		place(bank, middles[camp]-title/2, 20, title, title)
	}
	height := max(free[ladder.Chu], free[ladder.Han]) + deltaHeight
	p.river.Width, p.river.Height = float64(width/cell), float64(height/cell)
	place(p.painting, 0, 0, width, height)
	return height
}
