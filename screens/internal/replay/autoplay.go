package replay

import (
	"time"

	"chuhe/internal/record"
	"chuhe/screens/internal/ui"
)

const autoplayPause = 1200 * time.Millisecond

func (r *Replay) drawPlay() {
	r.play.SetEnabled(len(r.line) > 1)
	if r.playing {
		r.play.Set(ui.IconPause, r.env.Text("study.pause"))
	} else {
		r.play.Set(ui.IconPlay, r.env.Text("study.autoplay"))
	}
}

func (r *Replay) toggleAutoplay() {
	switch {
	case r.playing:
		r.Stop()
	case r.cursor.Node().Next() == nil:
		r.playing = true
		r.show(r.cursor.Record().Root)
		r.autoplay.Set(autoplayPause, r.playOn)
	default:
		r.playOn()
	}
}

// playOn plays the moves from the cursor to the end of its line, one after another.
func (r *Replay) playOn() {
	next := r.cursor.Node().Next()
	if next == nil {
		r.Stop()
		return
	}
	r.playing = next.Next() != nil
	if r.playing {
		r.autoplay.Set(autoplayPause+readingTime(next.Comment), r.playOn)
	}
	r.show(next)
}

// PlayThrough shows nodes one after another.
func (r *Replay) PlayThrough(nodes []*record.Node) {
	r.playing = len(nodes) > 1
	if r.playing {
		r.autoplay.Set(autoplayPause, func() { r.PlayThrough(nodes[1:]) })
	}
	if len(nodes) > 0 {
		r.show(nodes[0])
	}
}

func readingTime(comment string) time.Duration {
	return min(time.Duration(len(comment))*50*time.Millisecond, 8*time.Second)
}

// Playing reports whether the autoplay is on.
func (r *Replay) Playing() bool { return r.playing }

// Stop ends the autoplay.
func (r *Replay) Stop() {
	r.playing = false
	r.autoplay.Stop()
	r.drawPlay()
}
