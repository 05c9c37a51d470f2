package spsa

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestItFindsTheBestMarginsThroughNoise(t *testing.T) {
	type margins struct{ Small, Large int }
	strength := func(m margins) float64 {
		return -math.Abs(float64(m.Small)/150-1) - math.Abs(float64(m.Large)/600-1)
	}
	tuner, random := New(margins{100, 1000}, 3000), rand.New(rand.NewPCG(2, 0))
	for range tuner.steps {
		err := tuner.Step(func(plus, minus margins) (int, error) {
			return int(math.Round(strength(plus) - strength(minus) + random.NormFloat64())), nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if got := tuner.Margins(); strength(got) < -0.15 {
		t.Errorf("got %v, want about 150 and 600", got)
	}
}
