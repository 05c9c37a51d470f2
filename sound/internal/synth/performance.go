package synth

import "slices"

// Performance renders a Score from its start. A looping score is played live each time round,
// so notes ring on over its end and there is no seam.
type Performance struct {
	score  *Score
	room   *room // nil for a dry score
	blocks int   // since the score last began
	next   int   // the first note not yet begun
	voices []*voice
}

// Perform begins a performance. Any number may share a score.
func Perform(score *Score) *Performance {
	p := &Performance{score: score}
	if score.Room > 0 {
		p.room = newRoom(score.Room)
	}
	return p
}

// Render overwrites out with the next block, and reports whether there is more to hear.
func (p *Performance) Render(out *Block) bool {
	now := float64(p.blocks) * blockSeconds
	if p.score.Loop > 0 && now >= p.score.Loop {
		p.blocks, p.next, now = 0, 0, 0
	}
	p.blocks++
	notes := p.score.Notes
	for ; p.next < len(notes) && notes[p.next].At <= now; p.next++ {
		p.voices = append(p.voices, newVoice(&notes[p.next]))
	}

	clear(out[:])
	p.voices = slices.DeleteFunc(p.voices, func(v *voice) bool { return !v.addTo(out) })
	if p.room != nil {
		p.room.reverberate(out)
	}
	return p.score.Loop > 0 || p.next < len(notes) || len(p.voices) > 0 || slices.ContainsFunc(out[:], isAudible)
}

func isAudible(sample float32) bool { return sample > inaudible || sample < -inaudible }
