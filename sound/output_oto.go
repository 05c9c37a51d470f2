//go:build !android

package sound

import (
	"chuhe/sound/internal/otoout"
	"chuhe/sound/internal/synth"
)

func newOutput(fill func([]float32)) output { return otoout.New(synth.Rate, fill) }
