package play_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/rules/gomoku"
)

var (
	ann = play.Seat{Kind: play.Human, Name: "Ann"}
	bob = play.Seat{Kind: play.Human, Name: "Bob"}
)

func swap2(opener, other play.Seat) play.Setup {
	return play.Setup{
		Variant: game.Variant{Kind: game.Gomoku, Size: 15, Rule: "standard"}, Seats: [2]play.Seat{opener, other},
		Clock: play.TimeControl{Base: time.Minute, Increment: 10 * time.Second}, Swap2: true,
	}
}

func isChoice(word string) bool {
	return slices.Contains([]play.Choice{play.TakeBlack, play.TakeWhite, play.AddTwo}, play.Choice(word))
}

// act makes stones and choices, such as "h8 h9 j8 black", a second apart. It returns who made each.
func (h *harness) act(steps string) (players string) {
	h.t.Helper()
	for step := range strings.FieldsSeq(steps) {
		players += h.saved.Setup.Seats[h.Game().ToAct()].Name[:1]
		h.wait(1)
		if !isChoice(step) {
			h.move(game.Move(step))
		} else if err := h.Choose(play.Choice(step)); err != nil {
			h.t.Fatal(err)
		}
		h.settle()
	}
	return players
}

func (h *harness) wantBlack(want play.Seat) {
	h.t.Helper()
	h.settle()
	if got := h.saved.Setup.Seats[game.First]; got != want || h.Game().InOpening() {
		h.t.Errorf("Black is %v, want %v; still in the opening: %t", got, want, h.Game().InOpening())
	}
}

func (h *harness) left(player play.Seat) time.Duration {
	seats := h.Game().Setup().Seats
	return h.Game().Left(game.Side(slices.Index(seats[:], player)), h.clock.Now())
}

func TestEveryPathThroughSwap2(t *testing.T) {
	for _, path := range []struct {
		steps, players string
		black          play.Seat
		ann, bob       time.Duration // a second off for each step, and ten on for each finished turn
	}{
		{"h8 h9 j8 black a1 a2", "AAABAB", bob, 76, 78},
		{"h8 h9 j8 white a1 a2", "AAABBA", ann, 76, 68},
		{"h8 h9 j8 add_two c3 c4 black a1 a2", "AAABBBABA", ann, 85, 76},
		{"h8 h9 j8 add_two c3 c4 white a1 a2", "AAABBBAAB", bob, 75, 76},
	} {
		t.Run(path.steps, func(t *testing.T) {
			h := sit(t, swap2(ann, bob))
			if got := h.act(path.steps); got != path.players {
				t.Errorf("the players were %s, want %s", got, path.players)
			}
			h.wantBlack(path.black)
			if h.left(ann) != path.ann*time.Second || h.left(bob) != path.bob*time.Second {
				t.Errorf("Ann has %v and Bob %v", h.left(ann), h.left(bob))
			}
			if got := h.Game().StartingSetup(); got != swap2(ann, bob) {
				t.Errorf("a rematch would be %+v", got)
			}
		})
	}
}

func TestSwap2RefusesStepsOutOfOrder(t *testing.T) {
	h := sit(t, swap2(ann, bob))
	for _, at := range []struct{ after, refused string }{
		{"", "black"}, {"h8 h9", "white"}, {"j8", "a1"}, {"add_two c3", "black"}, {"c4", "add_two"}, {"", "a1"}, {"black", "white"},
	} {
		h.act(at.after)
		var err error
		if isChoice(at.refused) {
			err = h.Choose(play.Choice(at.refused))
		} else {
			err = h.Move(game.Move(at.refused))
		}
		if err == nil {
			t.Fatalf("%s was allowed after %v", at.refused, h.saved.Moves())
		}
	}
}

func TestUndoAndRedoTreatAChoiceAsAStep(t *testing.T) {
	h := sit(t, swap2(ann, bob))
	h.act("h8 h9 j8 black a1")
	h.Undo()
	h.wantBlack(bob)
	h.Undo()
	h.wantMoves("h8 h9 j8")
	if h.Game().Choices() == nil || h.left(bob) != time.Minute || h.saved.Setup.Seats[game.First] != ann {
		t.Errorf("the choice was not taken back: %+v", h.saved)
	}
	h.Redo()
	h.wantBlack(bob)
	h.Undo()
	h.act("white")
	h.wantBlack(ann)
	if h.CanRedo() {
		t.Error("the stone that followed the other choice can be redone")
	}
}

func TestTheComputerAnswersThreeStones(t *testing.T) {
	for answer, want := range map[game.Move]struct {
		moves string
		own   game.Side
		event play.Event
	}{
		"black":         {"h8 h9 j8", game.Second, play.Chose},
		"white a1":      {"h8 h9 j8 a1", game.First, play.Moved},
		"add_two c3 c4": {"h8 h9 j8 c3 c4", game.First, play.Moved},
	} {
		h := sit(t, swap2(ann, computer))
		h.act("h8 h9 j8")
		if h.Choose(play.TakeWhite) == nil {
			t.Error("the player chose for the computer")
		}
		h.reply(answer)
		for range 2 {
			h.wantMoves(want.moves)
			if own, _ := h.saved.Setup.OnlyHuman(); own != want.own || !h.HumanToMove() || h.events[len(h.events)-1] != want.event {
				t.Errorf("after %s the player has side %d, and the events are %v", answer, own, h.events)
			}
			h.Undo()
			h.wantMoves("h8 h9")
			h.Redo()
			want.event = play.Moved
		}
	}
}

func TestTheComputerOpensAndHasTheLastChoice(t *testing.T) {
	h := sit(t, swap2(computer, ann))
	h.reply("h8 h9 j8")
	if h.CanUndo() || h.CanOfferDraw() {
		t.Error("the computer's stones can be taken back, or a draw offered")
	}
	h.act("add_two c3 c4")
	h.reply("white a1")
	h.wantBlack(ann)
	if taken, ok := h.Game().JustTaken(); !ok || taken != game.Second || !h.CanOfferDraw() {
		t.Errorf("the computer is said to have taken %d, %t", taken, ok)
	}
	h.act("a2")
	h.reply("a3")
	if _, ok := h.Game().JustTaken(); ok {
		t.Error("the choice is still news")
	}
}

func TestWhoeverEndsTheGameInTheOpeningLosesIt(t *testing.T) {
	h := sit(t, swap2(ann, bob))
	h.act("h8") // White is to move, but it is Ann's time
	h.wait(59)
	h.wantOutcome(game.SecondWins, game.Timeout)
	h.Undo()
	h.act("h9 j8 add_two c3") // and now Black, on Bob's
	h.wait(58)
	h.wantOutcome(game.FirstWins, game.Timeout)
	h.Undo()
	h.act("c4")
	h.Resign()
	h.wantOutcome(game.SecondWins, game.Resignation)
	if h.Game().Choices() != nil || h.Choose(play.TakeBlack) == nil {
		t.Error("a colour can be taken after the end")
	}
}

func TestAnEngineWithNoSwap2TurnForfeits(t *testing.T) {
	for _, answer := range []game.Move{"", "h8 h8 j8", "black"} {
		h := sit(t, swap2(computer, ann))
		h.reply(answer)
		h.wantOutcome(game.SecondWins, game.Resignation)
	}
}

func TestHintsInSwap2FollowOneEvenOpening(t *testing.T) {
	h := sit(t, swap2(ann, bob))
	follow := func(stones ...game.Move) {
		for _, stone := range stones {
			h.AskHint()
			if h.Hint() != stone {
				t.Fatalf("the hint is %q, want %s", h.Hint(), stone)
			}
			h.move(stone)
		}
	}
	h.AskHint()
	h.reply("h8 h9 j8")
	h.move("a1")
	if h.CanHint() {
		t.Error("there is a hint for stones that the engine did not plan")
	}
	h.Undo()
	h.settle()
	follow("h8", "h9", "j8")
	h.AskHint()
	h.reply("add_two c3 c4")
	if h.HintedChoice() != play.AddTwo || h.Hint() != "" {
		t.Errorf("the hint is %q %q", h.HintedChoice(), h.Hint())
	}
	h.act("add_two")
	follow("c3", "c4")
}

func TestEveryStepOfSwap2SurvivesAKill(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	h := sit(t, swap2(ann, bob))
	for range 1500 {
		switch n, choices := random.IntN(20), h.Game().Choices(); {
		case n == 0:
			h.Resign()
		case n < 4:
			h.Redo()
		case n < 9 || !h.HumanToMove() || h.Game().Len() > 6:
			h.Undo()
		case choices != nil:
			h.act(string(choices[random.IntN(len(choices))]))
		default:
			h.act(gomoku.Point{Col: h.Game().Len(), Row: random.IntN(15)}.String())
		}
		h.settle()
		content, _ := json.Marshal(map[string]any{"version": play.InProgress.Version, "data": play.Games{}.With(h.saved)})
		saved, err := loadFile(t, content)
		if err != nil {
			t.Fatalf("%v: %s", err, content)
		}
		g, _ := play.Restore(saved)
		if got := g.Save(h.clock.Now()); !reflect.DeepEqual(got.Swap2, h.saved.Swap2) || got.Setup != h.saved.Setup ||
			g.ToAct() != h.Game().ToAct() || g.Spent(game.First) != h.Game().Spent(game.First) {
			t.Fatalf("saved %+v\nrestored %+v", h.saved, got)
		}
	}
}

func TestSwap2ChoicesThatDoNotFitAreRefused(t *testing.T) {
	for stored, stones := range map[string]int{
		`{}`:                                                   4,
		`{"made":[{"choice":"black"}]}`:                        2,
		`{"made":[{"choice":"red"}]}`:                          3,
		`{"made":[{"choice":"add_two"}]}`:                      6,
		`{"undone":[{"choice":"black"}]}`:                      4,
		`{"undone":[{"choice":"white"}]}`:                      2,
		`{"made":[{"choice":"black"},{}]}`:                     5,
		`{"made":[{"choice":"add_two"},{},{}]}`:                5,
		`{"made":[{"choice":"add_two"},{"choice":"add_two"}]}`: 5,
	} {
		saved := play.Saved{ID: "x", Setup: swap2(ann, bob)}
		for i := range stones {
			saved.Plies = append(saved.Plies, play.Ply{Move: game.Move(gomoku.Point{Col: i}.String())})
		}
		if err := json.Unmarshal([]byte(stored), &saved.Swap2); err != nil || saved.Check() == nil {
			t.Errorf("%s with %d stones was accepted (%v)", stored, stones, err)
		}
	}
	setup := xiangqi(ann, bob)
	setup.Swap2 = true
	if _, err := play.NewGame(setup, time.Time{}); err == nil {
		t.Error("xiangqi began with Swap2")
	}
}

func TestSwap2StaysOutOfTheProtocolAndOfOtherGames(t *testing.T) {
	sent, _ := json.Marshal(swap2(ann, bob))
	other, _ := json.Marshal(sit(t, xiangqi(ann, bob)).saved)
	var received play.Setup
	err := json.Unmarshal([]byte(`{"swap2":true}`), &received)
	if all := strings.ToLower(string(sent) + string(other)); err != nil || received.Swap2 || strings.Contains(all, "swap2") {
		t.Errorf("sent %s, received %+v (%v)", all, received, err)
	}
}
