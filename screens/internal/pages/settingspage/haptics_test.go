package settingspage_test

import (
	"slices"
	"testing"

	"chuhe/internal/game"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/platform"
)

func TestPlayIsFeltWithoutSoundUntilThatIsTurnedOff(t *testing.T) {
	p := apptest.New(t)
	want := func(move string, felt ...platform.Haptic) {
		t.Helper()
		p.System.Haptics = nil
		p.Touch(move)
		if !slices.Equal(p.System.Haptics, felt) {
			t.Errorf("%s was felt as %v, want %v", move, p.System.Haptics, felt)
		}
	}
	p.StartFrom("3k4r/9/9/p8/9/9/9/9/9/R3K4 w")
	p.Tap("Sound")
	want("a0a6", platform.HapticPickUp, platform.HapticCapture)
	want("i9i0", platform.HapticPickUp, platform.HapticCheck)
	want("e0f0", platform.HapticPickUp, platform.HapticRefusal)

	p.Tap("More", "Settings", "haptics.title")
	p = p.Restart()
	p.Go.Continue(game.Xiangqi)
	want("e0e1")
	p.WantMoves("a0a6 i9i0 e0e1")
}

func TestAMateIsFeltAsACheck(t *testing.T) {
	p := apptest.New(t)
	p.StartFrom("3k5/9/9/9/9/9/9/9/9/R3K4 w")
	p.Touch("a0d0")
	if felt := p.System.Haptics; !p.Playing().Game().Outcome().Over() || felt[len(felt)-1] != platform.HapticCheck {
		t.Errorf("the mate was felt as %v", felt)
	}
}

func TestADeviceThatCannotVibrateHasNoSuchSetting(t *testing.T) {
	p := apptest.New(t)
	p.System.IsPhone = false
	p.Tap("Settings")
	p.WantNoText("Vibration")
}
