package score

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chuhe/sound/internal/synth"
)

// A part is written in numbered notation (简谱), in bars of four beats that end with "|".
//
//	1 2 3 5 6   the pentatonic scale; 0 is a rest
//	5' 5,       an octave higher, and lower
//	5:1.5       the length in beats, which is otherwise 1
//	>5          the ringing string slides here, and is not plucked again
//	5^          plucked one step lower and pressed up
//	5~          with vibrato
//	5o          a harmonic
//	5+          with the octave below
//	5*          after a sweep up the strings below it
var notePattern = regexp.MustCompile(`^(>?)([012356])([',]*)([~^o+*]*)(?::([0-9.]+))?$`)

const (
	scaleDegrees = "12356"
	beatsPerBar  = 4
	sweepStrings = 5
	sweepGap     = 0.055 // seconds between the strings of a sweep
	// leadIn leaves room for a sweep before the first beat.
	leadIn = (sweepStrings + 1) * sweepGap
)

// piece is a composition for one instrument.
type piece struct {
	instrument zither
	tonic      float64 // Hz
	tempo      float64 // beats a minute
	room       float64
	parts      []part
}

// part is what one hand plays.
type part struct {
	level, pan float64
	bars       string
}

// token is one note or rest of a part.
type token struct {
	slide, rest bool
	step        int // of the scale, from the tonic
	ornaments   string
	beat, beats float64
}

func (s token) has(ornament string) bool { return strings.Contains(s.ornaments, ornament) }

// parse reads a part, and gives its length in beats.
func parse(bars string) (tokens []token, length float64, err error) {
	bar := 1
	for _, word := range strings.Fields(bars) {
		if word == "|" {
			if length != float64(bar*beatsPerBar) {
				return nil, 0, fmt.Errorf("bar %d has %g beats", bar, length-float64((bar-1)*beatsPerBar))
			}
			bar++
			continue
		}
		match := notePattern.FindStringSubmatch(word)
		if match == nil {
			return nil, 0, fmt.Errorf("bar %d: %q is not a note", bar, word)
		}
		beats, err := strconv.ParseFloat(cmp.Or(match[5], "1"), 64)
		if err != nil {
			return nil, 0, fmt.Errorf("bar %d: %w", bar, err)
		}
		octave := strings.Count(match[3], "'") - strings.Count(match[3], ",")
		tokens = append(tokens, token{
			slide:     match[1] != "",
			rest:      match[2] == "0",
			step:      strings.Index(scaleDegrees, match[2]) + octave*len(scaleDegrees),
			ornaments: match[4],
			beat:      length,
			beats:     beats,
		})
		length += beats
	}
	return tokens, length, nil
}

// semitones gives the height of a step of the scale above the tonic.
func semitones(step int) float64 {
	heights := [...]float64{0, 2, 4, 7, 9}
	octave := math.Floor(float64(step) / float64(len(heights)))
	return 12*octave + heights[step-int(octave)*len(heights)]
}

// loop arranges the piece to repeat. The pieces are constants, so an error in one panics.
func (p piece) loop() *synth.Score {
	score := &synth.Score{Room: p.room}
	for i, part := range p.parts {
		tokens, beats, err := parse(part.bars)
		if err != nil {
			panic(err)
		}
		if i > 0 && p.seconds(beats) != score.Loop {
			panic("the parts differ in length")
		}
		score.Loop = p.seconds(beats)
		h := performer{piece: p, part: part, random: rand.New(rand.NewPCG(1, uint64(i)))}
		for _, s := range tokens {
			h.play(s)
		}
		score.Notes = append(score.Notes, h.notes...)
	}
	slices.SortStableFunc(score.Notes, func(a, b synth.Note) int { return cmp.Compare(a.At, b.At) })
	return score
}

func (p piece) seconds(beats float64) float64 { return beats * 60 / p.tempo }

// performer plays a part as a person would, a little unevenly.
type performer struct {
	piece
	part
	random *rand.Rand
	notes  []synth.Note // the last is the string that a slide moves
	step   int          // where that string is stopped
}

func (h *performer) play(s token) {
	if s.rest {
		return
	}
	at := leadIn + h.seconds(s.beat) + 0.02*h.random.Float64()
	if !s.slide {
		h.pluck(s, at)
	}
	note := &h.notes[len(h.notes)-1]
	since := at - note.At
	if s.step != h.step {
		slide := synth.Slide{At: max(since-0.1, 0.07), Over: 0.2, Semitones: semitones(s.step) - semitones(h.step)}
		note.Slides, h.step = append(note.Slides, slide), s.step
	}
	if s.has("~") {
		note.Vibrato = synth.Vibrato{At: since + 0.3, Semitones: 0.28}
	}
}

func (h *performer) pluck(s token, at float64) {
	// Each phrase of four bars swells and sinks, and notes off the beat are lighter.
	level := h.level * (0.8 + 0.2*math.Sin(math.Pi*math.Mod(s.beat/(4*beatsPerBar), 1))) * (0.92 + 0.16*h.random.Float64())
	if s.beat != math.Floor(s.beat) {
		level *= 0.78
	}
	if s.has("*") {
		for below := sweepStrings; below > 0; below-- {
			h.addNote(s.step-below, at-float64(below)*sweepGap, level*(0.5-0.06*float64(below)), h.instrument.pluck)
		}
	}
	if s.has("+") {
		level *= 0.8
		h.addNote(s.step-len(scaleDegrees), at-0.02, level*0.6, h.instrument.pluck)
	}
	switch {
	case s.has("o"):
		h.addNote(s.step, at, level, h.instrument.harmonic)
	case s.has("^"):
		h.addNote(s.step-1, at, level, h.instrument.pluck)
	default:
		h.addNote(s.step, at, level, h.instrument.pluck)
	}
}

func (h *performer) addNote(step int, at, level float64, timbre func(float64) synth.Timbre) {
	h.step = step
	h.notes = append(h.notes, synth.Note{
		At:     at,
		Pitch:  h.tonic * math.Exp2(semitones(step)/12),
		Level:  level,
		Pan:    h.pan + 0.03*float64(step), // the strings lie side by side
		Timbre: timbre,
	})
}
