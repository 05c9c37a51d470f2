//go:build android

package sound

import (
	"chuhe/sound/internal/aaudio"
	"chuhe/sound/internal/synth"
)

func newOutput(fill func([]float32)) output { return aaudio.New("libaaudio.so", synth.Rate, fill) }
