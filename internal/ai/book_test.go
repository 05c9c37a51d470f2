package ai

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"chuhe/internal/book"
	"chuhe/internal/opening"
	"chuhe/rules"
)

var allOpenings = flag.Bool("openings", false, "measure the openings of level 8 in full")

func TestLevelEightVariesItsOpenings(t *testing.T) {
	const plies = 16
	player, games, limits := Player{Engine{HashMB: 1}}, 30, Limits{Nodes: 1000}
	if *allOpenings {
		games, limits = 200, Limits{}
	}
	for _, inCharacter := range []bool{false, true} {
		random, lines, codes := seeded(8), map[string]bool{}, map[opening.Code]bool{}
		for range games {
			line := rules.NewLine(rules.Start())
			for range plies {
				if inCharacter {
					line.Push(player.Answer(t.Context(), line, limits, 8, random).Move)
				} else {
					line.Push(player.Think(t.Context(), Params{Line: line, Limits: limits}, 8, random).Move())
				}
			}
			lines[fmt.Sprint(line.Moves())], codes[opening.Classify(line.Start(), line.Moves())] = true, true
		}
		t.Logf("in character %v: %d openings, under %d codes", inCharacter, len(lines), len(codes))
		if len(lines) < games*9/10 {
			t.Error("that is too few")
		}
	}
}

func TestStrongLevelsFollowTheBookFurtherAndWithCare(t *testing.T) {
	var medians []int
	for level := MinLevel; level <= MaxLevel; level++ {
		habit, random, depths := level.skill().book, seeded(1), make([]int, 101)
		for i := range depths {
			line := rules.NewLine(rules.Start())
			for m := habit.Choose(line, random); m != rules.NoMove; m = habit.Choose(line, random) {
				if played, _ := book.Find(line.Position(), m); level >= 6 && !played.Sound {
					t.Fatalf("level %d plays %v after %v", level, m, line.Moves())
				}
				line.Push(m)
			}
			depths[i] = line.Len()
		}
		slices.Sort(depths)
		medians = append(medians, depths[len(depths)/2])
	}
	t.Logf("the median plies in the book are %v", medians)
	if medians[0] > 2 || medians[4] > 8 || slices.Min(medians[7:]) < 12 {
		t.Error("the weak levels should leave it early, and the strong ones late")
	}
}

func TestADeeperSearchFindsNoLostLine(t *testing.T) {
	if !*allOpenings {
		t.Skip("it takes a minute; ask for it with -openings")
	}
	const lines, lost = 200, 250
	engine, random, scores := Engine{}, seeded(6), make([]Score, lines)
	for i := range scores {
		habit, line := Level(8).skill().book, rules.NewLine(rules.Start())
		for m := habit.Choose(line, random); m != rules.NoMove; m = habit.Choose(line, random) {
			line.Push(m)
		}
		if scores[i] = abs(engine.Search(t.Context(), Params{Line: line, Limits: Limits{Nodes: 300_000}}).Score()); scores[i] >= lost {
			t.Errorf("one side is %d ahead after %v", scores[i], line.Moves())
		}
	}
	slices.Sort(scores)
	t.Logf("the lead at the end of a line is %d at the median, and %d at most", scores[lines/2], scores[lines-1])
}
