package ai

import (
	"math/rand/v2"
	"strings"
	"testing"

	"chuhe/rules"
)

var startFEN = rules.Start().FEN()

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func gameOf(tb testing.TB, fen, moves string) *rules.Game {
	tb.Helper()
	position, err := rules.ParseFEN(fen)
	if err != nil {
		tb.Fatal(fen, err)
	}
	game := rules.NewGame(position)
	for word := range strings.FieldsSeq(moves) {
		m, err := rules.ParseMove(word)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return game
}

func search(tb testing.TB, game *rules.Game, limits Limits) Result {
	return (&Engine{HashMB: 1}).Search(tb.Context(), Params{Line: game.Line(), Limits: limits})
}

func choose(tb testing.TB, p *Player, game *rules.Game, level Level, random *rand.Rand) rules.Move {
	tb.Helper()
	m, err := p.Choose(tb.Context(), game, level, random, Clock{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}
