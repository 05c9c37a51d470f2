package sound

import (
	"encoding/binary"
	"flag"
	"math"
	"os"
	"path/filepath"
	"testing"

	"chuhe/sound/internal/mixer"
	"chuhe/sound/internal/synth"
)

var auditionDir = flag.String("audition", "", "write every sound to this `folder` as 48 kHz stereo floats")

var effectNames = map[Effect]string{
	Select: "select", Move: "move", Capture: "capture", Check: "check", Refusal: "refusal",
	Win: "win", Loss: "loss", Notice: "notice", Stone: "stone", Mate: "mate", Five: "five",
}

var tuneNames = map[Music]string{MenuMusic: "menu", GameMusic: "game"}

func audition(t *testing.T, name string, c clip) {
	t.Helper()
	t.Logf("%s: %.2f s, peak %.1f dB, loudest 30 ms %.1f dB, mean %.1f dB",
		name, c.seconds(), decibels(c.peak()), decibels(c.loudness()), decibels(c.rms()))
	if *auditionDir == "" {
		return
	}
	data, err := binary.Append(nil, binary.LittleEndian, []float32(c))
	if err == nil {
		err = os.WriteFile(filepath.Join(*auditionDir, name+".f32"), data, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestEffectsArePromptShortAndClean(t *testing.T) {
	longest := map[Effect]float64{Check: 1.5, Notice: 2, Mate: 2, Five: 2, Win: 3.5, Loss: 3.5}
	for effect := Select; effect <= Five; effect++ {
		name, c := effectNames[effect], record(effects[effect](), 10)
		audition(t, name, c)
		if peak := c.peak(); peak < 0.25 || peak > 0.8 {
			t.Errorf("%s peaks at %.2f, want 0.25 to 0.8", name, peak)
		}
		if start := c.between(0, 0.01).peak(); start < 0.1 {
			t.Errorf("%s reaches only %.2f in its first 10 ms", name, start)
		}
		if limit := max(longest[effect], 0.5); c.seconds() > limit {
			t.Errorf("%s lasts %.1f s, want at most %.1f", name, c.seconds(), limit)
		}
		if end := c[len(c)-2:].peak(); end > 1e-3 {
			t.Errorf("%s is cut off at %.4f", name, end)
		}
	}
}

func TestEffectsDiffer(t *testing.T) {
	var seen [][]float64
	for effect := Select; effect <= Five; effect++ {
		cells := record(effects[effect](), 1).spectrogram()
		for other, otherCells := range seen {
			var likeness float64
			for i := range cells {
				likeness += cells[i] * otherCells[i]
			}
			if likeness > 0.6 {
				t.Errorf("%s and %s are %.0f%% alike", effectNames[effect], effectNames[Effect(other)], 100*likeness)
			}
		}
		seen = append(seen, cells)
	}
}

func TestTunes(t *testing.T) {
	move := record(effects[Move](), 1)
	for music, name := range tuneNames {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			score := tunes[music]()
			if score.Loop < 45 {
				t.Errorf("the loop lasts %.0f s, want at least 45", score.Loop)
			}
			c := record(score, score.Loop+8)
			audition(t, name, c)
			if below := decibels(move.peak() / c.peak()); below < 10 {
				t.Errorf("its peak is only %.1f dB below a move's", below)
			}
			if below := decibels(move.loudness() / c.rms()); below < 16 || below > 28 {
				t.Errorf("it is %.1f dB below a move, want 16 to 28", below)
			}
			for at := 1.0; at+2 < c.seconds(); at++ {
				if level := decibels(c.between(at, at+2).rms()); level < -60 {
					t.Errorf("it falls silent at %.0f s (%.0f dB)", at, level)
				}
			}
			checkSeam(t, c, score.Loop)
		})
	}
}

func checkSeam(t *testing.T, c clip, loop float64) {
	t.Helper()
	before, across := c.between(loop-0.1, loop-0.01), c.between(loop-0.01, loop+0.01)
	if across.roughness() > 2*before.roughness() {
		t.Errorf("the seam clicks: a corner of %g after %g", across.roughness(), before.roughness())
	}
	if after := c.between(loop+0.01, loop+0.04); after.rms() < before.rms()/2 {
		t.Errorf("the last notes stop at the seam: %g after %g", after.rms(), before.rms())
	}
	first, second := c.between(5, 8).rms(), c.between(loop+5, loop+8).rms()
	if math.Abs(decibels(second/first)) > 0.5 {
		t.Errorf("the second time round has level %g, and the first %g", second, first)
	}
}

// BenchmarkMusic reports the share of a core that each tune takes to synthesise and mix.
func BenchmarkMusic(b *testing.B) {
	for music, name := range tuneNames {
		b.Run(name, func(b *testing.B) {
			m, second := mixer.New(func() {}), make(clip, 2*synth.Rate)
			m.SetMusic(tunes[music]())
			b.ReportAllocs()
			for b.Loop() {
				m.Fill(second)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
		})
	}
}
