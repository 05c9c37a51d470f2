package book

import (
	"math/rand/v2"
	"testing"

	"chuhe/rules"
)

func TestACarefulPlayerKeepsToSoundMovesAndALooseOneDoesNot(t *testing.T) {
	for _, careful := range []bool{true, false} {
		habit, random, unsound := Habit{Plies: 12, Games: 3, Careful: careful}, rand.New(rand.NewPCG(1, 2)), 0
		for range 100 {
			line := rules.NewLine(rules.Start())
			for m := habit.Choose(line, random); m != rules.NoMove; m = habit.Choose(line, random) {
				played, _ := Find(line.Position(), m)
				if played.Games() < habit.Games || line.Len() >= habit.Plies {
					t.Fatalf("it plays %+v after %v", played, line.Moves())
				}
				if !played.Sound {
					unsound++
				}
				line.Push(m)
			}
		}
		if (unsound == 0) != careful {
			t.Errorf("with %+v, %d moves are unsound", habit, unsound)
		}
	}
}

func TestFashionFollowsTheMastersOnBothWings(t *testing.T) {
	random, chosen := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range 1000 {
		chosen[Habit{Plies: 1, Fashion: 1}.Choose(rules.NewLine(rules.Start()), random).String()]++
	}
	if min(chosen["h2e2"], chosen["b2e2"]) < 270 || max(chosen["h2e2"], chosen["b2e2"]) > 370 {
		t.Errorf("the first moves are %v", chosen)
	}
}

func TestTheBookNeverRepeats(t *testing.T) {
	line := lineOf(t, "h0g2 h9g7 g2h0 g7h9")
	if m := (Habit{Plies: 40}).Choose(line, rand.New(rand.NewPCG(1, 2))); m != rules.NoMove {
		t.Errorf("it plays %v", m)
	}
}
