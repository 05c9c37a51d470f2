package app

import (
	"chuhe/internal/prefs"
	"chuhe/screens/internal/platform"
	"chuhe/sound"
)

var haptics = map[sound.Effect]platform.Haptic{
	sound.Select:  platform.HapticPickUp,
	sound.Capture: platform.HapticCapture,
	sound.Check:   platform.HapticCheck,
	sound.Mate:    platform.HapticCheck,
	sound.Five:    platform.HapticCheck,
	sound.Refusal: platform.HapticRefusal,
}

// withHaptics lets the player feel some of the effects on any page, whether or not the sound is on.
type withHaptics struct {
	platform.Services
	settings func() prefs.Settings
}

func (w withHaptics) Feedback(effect sound.Effect) {
	w.Services.Feedback(effect)
	if haptic, felt := haptics[effect]; felt && w.settings().Haptics {
		w.Vibrate(haptic)
	}
}
