package prefs

import (
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/play"
	"chuhe/internal/store"
)

func TestSettingsFormat1OpensWhole(t *testing.T) {
	clock := play.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second}
	want := Settings{
		Muted: true, Haptics: true, Language: "zh-Hant", Theme: Dark, Pictures: true, Notation: ICCS, ConfirmMoves: true, FaceToFace: true,
		VersusComputer: NewGame{Side: RandomSide, Level: 7, Handicap: play.TwoHorses, OwnHandicap: true, Clock: clock},
		TwoPlayers:     NewGame{Handicap: play.OneChariot},
		Gomoku: Gomoku{
			MoveNumbers: true, Rule: "renju", Size: 19, OnOneDevice: true,
			VersusComputer: NewGame{Side: SecondSide, Level: 4}, TwoPlayers: NewGame{Clock: clock},
		},
	}
	if got, err := File.Load(store.New(store.Folder("testdata"))); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSettingsFormat2OpensWhole(t *testing.T) {
	want, file := File.Default(), File
	want.Haptics, want.SpeakMoves, want.Guard, want.LessMotion = false, true, true, true
	want.Language, want.Theme, want.TextScale, want.Notation, want.Board, want.Pieces = "en", Light, 1.25, WXF, "celadon", "jade"
	want.InstantOpponent, want.QuietOpponent, want.VersusComputer.Level = true, true, 3
	want.Gomoku.Swap2, want.Gomoku.VersusComputer.Level = true, 12
	want.StrictJudging = true
	file.Name = "settings2.json"
	if got, err := file.Load(store.New(store.Folder("testdata"))); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRandomSideFollowsTheTossAndTheHandicapFollowsThePlayer(t *testing.T) {
	choices := NewGame{Side: RandomSide, Level: 2, Handicap: play.OneHorse}
	for _, toss := range []game.Side{game.First, game.Second} {
		setup := choices.Setup(game.Variant{Kind: game.Xiangqi}, toss)
		if own, alone := setup.OnlyHuman(); !alone || own != toss || setup.Odds.Giver != toss.Other() || setup.Variant != setup.Odds.Variant() {
			t.Errorf("the toss %d gives %+v", toss, setup)
		}
	}
}

func TestANewGameIsLenientWithAHandicapTooAndSoIsItsRematch(t *testing.T) {
	setup := NewGame{Handicap: play.OneHorse}.Setup(File.Default().Xiangqi(), game.First)
	if setup.Variant.Judging != game.Lenient || setup.Swapped().Variant.Judging != game.Lenient {
		t.Errorf("got %+v, and then %+v", setup, setup.Swapped())
	}
}
