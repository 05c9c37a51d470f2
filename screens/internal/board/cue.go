package board

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/art"
)

// Cue is the part that one sprite plays in a moment.
type Cue struct {
	Item
	start, end time.Duration
	look       func(progress float64) look
	under      bool // the pieces
	stays      bool // it is an item of the scene
	brushes    bool
	then       func()
}

// look is how a sprite is shown in one frame.
type look struct {
	offset         place
	scale, opacity float64
	unbrushed      float64 // the share that the brush has yet to reach
}

// The beats of a moment, from the start of its move. The effects of package sound keep to them.
const (
	// Landing is when the piece that moves has arrived.
	Landing = slideTime
	// stampFalls is when a seal appears above the board, and stampLands when it meets it.
	stampFalls = 470 * time.Millisecond
	stampLands = 600 * time.Millisecond
	lastBeat   = 950 * time.Millisecond
)

// phase is the progress of one part of a cue.
func phase(from, to, progress float64) float64 { return min(max((progress-from)/(to-from), 0), 1) }

func easeOut(t float64) float64 { return t * (2 - t) }

// Burst throws a sprite outwards from its point, and fades it.
func Burst(item Item, start time.Duration) Cue {
	return Cue{Item: item, start: start, end: start + 300*time.Millisecond, look: func(t float64) look {
		return look{scale: 0.8 + 0.4*easeOut(t), opacity: 1 - phase(0.35, 1, t)}
	}}
}

// Brush sweeps a sprite onto the board, leaves it there to be read, and fades it.
func Brush(item Item) Cue {
	return Cue{Item: item, start: Landing, end: lastBeat, brushes: true, look: func(t float64) look {
		return look{scale: 1, opacity: 1 - phase(0.78, 1, t), unbrushed: 1 - easeOut(phase(0, 0.22, t))}
	}}
}

// Draw brings in a line of the scene from its point to its end.
func Draw(item Item, start time.Duration) Cue {
	return Cue{Item: item, start: start, end: start + 200*time.Millisecond, stays: true, brushes: true, look: func(t float64) look {
		return look{scale: 1, opacity: 1, unbrushed: 1 - t}
	}}
}

// Appear fades in an item of the scene.
func Appear(item Item, start time.Duration) Cue {
	return Cue{Item: item, start: start, end: start + 120*time.Millisecond, stays: true, look: func(t float64) look {
		return look{scale: 1, opacity: t}
	}}
}

// Stamp brings an item of the scene down hard from above.
func Stamp(item Item) Cue {
	const recoil = 150 * time.Millisecond
	impact := float64(stampLands-stampFalls) / float64(stampLands+recoil-stampFalls)
	return Cue{Item: item, start: stampFalls, end: stampLands + recoil, stays: true, look: func(t float64) look {
		fall := phase(0, impact, t)
		return look{scale: 1 + 1.1*(1-fall*fall) - 0.05*math.Sin(math.Pi*phase(impact, 1, t)), opacity: min(1, 0.15+fall)}
	}}
}

// Under puts a cue beneath the pieces.
func (c Cue) Under() Cue {
	c.under = true
	return c
}

// Target is where a piece flies to.
type Target struct {
	Centre fyne.Position // relative to the board
	Side   float32       // of the token that it becomes there; with 0, it fades away instead
	Landed func()        // may be nil
}

// Fly knocks a captured piece on, away from the point that its taker came from, and then throws it to a target.
func (b *Board) Fly(victim Item, takerFrom Point, target Target) Cue {
	from, at, to := b.view.placeOf(takerFrom), b.view.placeOf(victim.At), b.projection.place(target.Centre)
	const knock = 1.5 // cells
	reach := from.distance(at)
	bend := place{knock * (at.x - from.x) / reach, knock * (at.y - from.y) / reach}
	endScale := float64(target.Side) / b.projection.cell
	return Cue{Item: victim, start: Landing, end: Landing + 480*time.Millisecond, then: target.Landed, look: func(t float64) look {
		along := func(bend, end float64) float64 { return 2*t*(1-t)*bend + t*t*end }
		frame := look{offset: place{along(bend.x, to.x-at.x), along(bend.y, to.y-at.y)}, opacity: 1}
		frame.scale = 1 + 0.35*math.Sin(math.Pi*t) + (max(endScale, 0.4)-1)*t*t
		if target.Side == 0 {
			frame.opacity = 1 - phase(0.5, 1, t)
		}
		return frame
	}}
}

// Vacancy stands a large sprite where it hides the least of a scene, and as near the middle as that allows.
func Vacancy(surface art.Surface, scene Scene, sprite art.Sprite) Item {
	files, ranks := surface.Points()
	box, best, least := sprite.Bounds(), Item{Sprite: sprite}, math.Inf(1)
	taken := takenPlaces(scene)
	middle := place{float64(files-1) / 2, float64(ranks-1) / 2}
	for y := math.Ceil(2*box.Bottom-1) / 2; y <= float64(ranks-1)-box.Bottom+0.5; y += 0.5 {
		for x := math.Ceil(2*box.Right-1) / 2; x <= float64(files-1)-box.Right+0.5; x += 0.5 {
			cost := 0.04 * middle.distance(place{x, y})
			for _, p := range taken {
				cost += phase(0.3, -0.4, math.Abs(p.x-x)-box.Right) * phase(0.3, -0.4, math.Abs(p.y-y)-box.Bottom)
			}
			if cost < least {
				least, best = cost, Item{Point{int(x), int(y)}, art.Shifted{Sprite: sprite, Right: x - math.Floor(x), Up: y - math.Floor(y)}}
			}
		}
	}
	return best
}

// takenPlaces lists the files and ranks of the pieces, and of what the marks under them cover. A piece with a mark counts twice.
func takenPlaces(scene Scene) (taken []place) {
	for _, item := range scene.Pieces {
		taken = append(taken, place{float64(item.At.File), float64(item.At.Rank)})
	}
	for _, item := range scene.Under {
		ray, _ := item.Sprite.(art.Ray)
		steps := max(ray.Files, -ray.Files, ray.Ranks, -ray.Ranks)
		for i := range steps + 1 {
			share := float64(i) / float64(max(steps, 1))
			taken = append(taken, place{float64(item.At.File) + share*float64(ray.Files), float64(item.At.Rank) + share*float64(ray.Ranks)})
		}
	}
	return taken
}
