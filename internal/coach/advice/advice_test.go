package advice_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/advice"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/mate"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/rules/gomoku"
)

var games = flag.Int("games", 3, "play out the hints of this many games")

func TestAMoveIsNamedByWhatItDoes(t *testing.T) {
	moves, pos := coachtest.Moves(t, "h2e2 h9g7 e2e6 g6g5 e6e4 g5g4 b2c2"), rules.Start()
	want := []advice.Action{advice.Centre, advice.Develop, advice.Take, advice.Advance, advice.Retreat, advice.Cross, advice.Sidestep}
	for i, m := range moves {
		if got := advice.ActionOf(pos, m); got != want[i] {
			t.Errorf("%s is %q, want %q", m, got, want[i])
		}
		pos = coachtest.After(t, pos, coach.Moves{m})
	}
}

func TestAPieceIsInDangerOnlyIfTakingItPays(t *testing.T) {
	for _, c := range []struct{ why, pieces, want string }{
		{"it is loose", "Kd0 Nb4 ke9 rb9", "[b4]"},
		{"it is protected", "Kd0 Nb4 Ra4 ke9 rb9", "[]"},
		{"a cheaper piece takes it", "Kd0 Rc4 Ra4 ke9 pc5", "[c4]"},
		{"its protector is pinned", "Kd0 Nb4 Rd4 ke9 rb9 rd8", "[d4 b4]"},
		{"its attacker is pinned", "Kd0 Ce0 Pe3 Nb4 ke9 re4", "[]"},
		{"a horse for a cannon is an even trade", "Kd0 Cb4 Ra4 ke9 nc6", "[]"},
		{"the check comes first", "Kd0 Nb4 ke9 rb9 rd8", "[]"},
	} {
		if got := fmt.Sprint(advice.Dangers(coachtest.Position(t, c.pieces), rules.Red)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
}

func TestAHintHasTheWeightiestPurposeThatCanBeShown(t *testing.T) {
	engine := &ai.Engine{HashMB: 1}
	for _, c := range []struct {
		pieces, move string
		want         game.Purpose
	}{
		{"Ke0 Ae1 Ra7 Rh5 ke8", "h5h8", game.Mates},
		{"Kd0 Rb4 ke9 ae8 nb6", "b4b6", game.Mates},
		{"Kd0 Rb4 ke9 ae8 nb6 pi6", "b4b6", game.WinsMaterial},
		{"Ke0 Ra4 ke9 ad9 af9 re6", "e0d0", game.EscapesCheck},
		{"Ke0 Ad0 Af0 Bc0 Ra4 Ri5 ke9 ad9 af9 ce5 cb6", "e0e1", game.StopsMate},
		{"Kd0 Nb4 Ri0 ke9 ae8 af9 rb9", "b4c2", game.SavesPiece},
		{"Kd0 Nb4 Ri0 ke9 ae8 af9 rb9", "i0i1", game.NoPurpose},
		{"Kd0 Ra4 ke9 ae8 af9 ri6", "a4a9", game.GivesCheck},
		{"Ke0 Ae1 Ce4 Ch2 ke9 ad9 af9 ri7", "h2h3", game.ThreatensMate},
		{"Kd0 Ra1 ke9 ae8 af9 nb6", "a1b1", game.AttacksPiece},
	} {
		g := rules.NewGame(coachtest.Position(t, c.pieces))
		params := ai.Params{Line: g.Line(), Moves: coachtest.Moves(t, c.move), Limits: ai.Limits{Depth: 4}}
		best, _, _ := coach.Search(t.Context(), engine, params)
		if got := advice.ForXiangqi(t.Context(), g, best); got.Purpose != c.want {
			t.Errorf("%s in %s: got %+v, want %q", c.move, c.pieces, got, c.want)
		}
	}
}

func passed(t *testing.T, pos rules.Position) rules.Position {
	setup := pos.Setup()
	setup.Turn = setup.Turn.Other()
	pos, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return pos
}

// playsOut checks a hint with the rules and the prover alone.
func playsOut(t *testing.T, pos rules.Position, hint game.Advice) bool {
	var line coach.Moves
	for _, m := range hint.Line {
		line = append(line, m.Xiangqi())
	}
	move := hint.Move.Xiangqi()
	after := coachtest.After(t, pos, coach.Moves{move})
	mated := func(from rules.Position, line coach.Moves) bool {
		return len(coachtest.After(t, from, line).LegalMoves()) == 0
	}
	takes := func(from rules.Position, m rules.Move) bool {
		return from.Validate(m) == nil && from.At(m.To()) != rules.NoPiece
	}
	switch hint.Purpose {
	case game.Mates:
		_, escapes, _ := new(mate.Prover).Defend(t.Context(), after, mate.Length(line)-1, rules.NoMove)
		return line[0] == move && mated(pos, line) && !escapes
	case game.WinsMaterial:
		return line[0] == move && coach.TradeOver(pos, line, pos.Turn()).Gain() >= 100
	case game.StopsMate:
		still, _ := new(mate.Prover).Shortest(t.Context(), after, 2)
		return mated(passed(t, pos), line) && still == nil
	case game.ThreatensMate:
		return mated(passed(t, after), line[1:])
	case game.SavesPiece:
		return takes(passed(t, pos), line[0]) && !slices.Contains(advice.Dangers(after, pos.Turn()), line[0].To())
	case game.AttacksPiece:
		return takes(passed(t, after), line[1])
	case game.GivesCheck:
		return after.InCheck()
	}
	return pos.InCheck() == (hint.Purpose == game.EscapesCheck)
}

func TestEveryReasonInAGameCanBePlayedOut(t *testing.T) {
	engine, random, counts := &ai.Engine{HashMB: 1}, rand.New(rand.NewPCG(1, 2)), map[game.Purpose]int{}
	for range *games {
		for g := rules.NewGame(rules.Start()); g.Outcome().Result == rules.Undecided && len(g.Moves()) < 100; {
			best, _, _ := coach.Search(t.Context(), engine, ai.Params{Line: g.Line(), Limits: ai.Limits{Nodes: 1500}})
			hint := advice.ForXiangqi(t.Context(), g, best)
			if counts[hint.Purpose]++; !playsOut(t, g.Position(), hint) {
				t.Errorf("%s: %+v", g.Position().FEN(), hint)
			}
			move := best.Moves[0]
			if legal := g.Position().LegalMoves(); random.IntN(4) == 0 {
				move = legal[random.IntN(len(legal))]
			}
			if err := g.Play(move); err != nil {
				t.Fatal(err)
			}
		}
	}
	if t.Log(counts); len(counts) < 7 {
		t.Error("too few purposes came up")
	}
}

func TestAStoneIsExplainedByTheRowsThatItMakesOrBlocks(t *testing.T) {
	for _, c := range []struct {
		black, white, stone string
		want                game.Purpose
	}{
		{"e8 f8 g8 h8", "a1 a2 a3 a4", "i8", game.MakesFive},
		{"e8 f8 g8 k1", "a1 a2 a3 a4", "a5", game.BlocksFive},
		{"e8 f8 g8", "a1 a2 a3", "h8", game.MakesTwo},
		{"e8 f8 g8", "d8 a2 a3", "h8", game.MakesFour},
		{"a1 a3 o1", "e8 f8 g8", "h8", game.BlocksThree},
		{"a1 a3 o1", "e8 f8 g8", "i8", game.NoPurpose}, // d8 would still make an open four
		{"e8 f8", "a1 a3", "g8", game.MakesThree},
		{"e8 f8 g8 j8", "d8 a1 a3 o1", "h8", game.NoPurpose}, // i8 would make six
	} {
		pos, _ := gomoku.NewPosition(15, gomoku.Standard)
		for stone, points := range map[gomoku.Stone]string{gomoku.Black: c.black, gomoku.White: c.white} {
			for text := range strings.FieldsSeq(points) {
				pt, _ := gomoku.ParsePoint(text)
				pos.Put(pt, stone)
			}
		}
		pt, _ := gomoku.ParsePoint(c.stone)
		if got := advice.ForGomoku(pos, pt); got.Purpose != c.want || string(got.Move) != c.stone {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
