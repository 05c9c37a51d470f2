package main

import (
	"errors"
	"fmt"
	"strings"

	"chuhe/internal/ai/nnue"
	"chuhe/internal/coach"
	"chuhe/rules"
)

const (
	// A start that one side has already won teaches little.
	maxStartScore = 500
	// An early start is this many plies into a recorded game, or fewer.
	earlyPlies = 40
	// A practical ending has at most half of the material that a game begins with.
	endingMaterial = 8
)

// parseRecords reads a game from the usual start on each line: its ICCS moves, in
// the last of any columns that tabs divide. The first line may be a header.
func parseRecords(text string) (records [][]rules.Move, err error) {
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		moves, err := parseRecord(line[strings.LastIndexByte(line, '\t')+1:])
		if err != nil && i > 0 {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if len(moves) > 0 {
			records = append(records, moves)
		}
	}
	if len(records) == 0 {
		return nil, errors.New("it holds no games")
	}
	return records, nil
}

func parseRecord(text string) ([]rules.Move, error) {
	moves, err := coach.ParseMoves(text)
	if err == nil {
		_, err = moves.PlayFrom(rules.Start())
	}
	if err != nil {
		return nil, err
	}
	return moves, nil
}

// start tries one way of making a first position.
func (g *generator) start() (position rules.Position, ok bool) {
	ways := []func() (rules.Position, bool){g.opening, g.opening, g.ending}
	if len(g.records) > 0 {
		ways = append(ways, g.earlyInRecord, g.earlyInRecord, g.earlyInRecord, g.earlyInRecord, g.lateInRecord, g.lateInRecord)
	}
	return ways[g.random.IntN(len(ways))]()
}

func (g *generator) balanced(line *rules.Line) bool {
	score := g.search(line, g.nodes).Score()
	return max(score, -score) <= maxStartScore
}

// earlyInRecord follows a recorded game for a while, and then plays one move at random.
func (g *generator) earlyInRecord() (rules.Position, bool) {
	record, line := g.records[g.random.IntN(len(g.records))], rules.NewLine(rules.Start())
	for _, m := range record[:g.random.IntN(min(len(record), earlyPlies))] {
		line.Push(m)
	}
	moves := line.Position().LegalMoves()
	line.Push(moves[g.random.IntN(len(moves))])
	return line.Position(), g.balanced(line)
}

// lateInRecord picks any position from the ending of a recorded game.
func (g *generator) lateInRecord() (rules.Position, bool) {
	var endings []rules.Position
	line := rules.NewLine(rules.Start())
	for _, m := range g.records[g.random.IntN(len(g.records))] {
		line.Push(m)
		if materialOf(line) <= endingMaterial {
			endings = append(endings, line.Position())
		}
	}
	if len(endings) == 0 {
		return rules.Position{}, false
	}
	setup := endings[g.random.IntN(len(endings))].Setup()
	setup.QuietPlies = 0
	position, err := setup.Position()
	return position, err == nil
}

func materialOf(line *rules.Line) (sum int) {
	for pt := range rules.Point(rules.NumPoints) {
		sum += nnue.Material[line.At(pt)]
	}
	return sum
}

// opening mixes searched and random moves, at times after taking off a piece.
func (g *generator) opening() (rules.Position, bool) {
	setup := rules.Start().Setup()
	for g.random.IntN(2) == 0 {
		setup.Board[g.random.IntN(rules.NumPoints)] = rules.NoPiece
	}
	position, err := setup.Position()
	if err != nil {
		return position, false
	}
	line := rules.NewLine(position)
	for range 4 + g.random.IntN(14) {
		moves := line.Position().LegalMoves()
		if len(moves) == 0 {
			return position, false
		}
		m := moves[g.random.IntN(len(moves))]
		if g.random.IntN(5) >= 2 {
			m = g.search(line, g.nodes/8+1).Move()
		}
		line.Push(m)
	}
	return line.Position(), g.balanced(line)
}

// ending scatters a few attackers and any number of defenders.
func (g *generator) ending() (rules.Position, bool) {
	setup := rules.Setup{Turn: rules.Color(g.random.IntN(2))}
	attackers := []rules.Kind{rules.Chariot, rules.Horse, rules.Cannon, rules.Soldier, rules.Soldier}
	most := 1 + g.random.IntN(4)
	for _, c := range []rules.Color{rules.Red, rules.Black} {
		g.scatter(&setup, rules.NewPiece(c, rules.General), 1)
		g.scatter(&setup, rules.NewPiece(c, rules.Advisor), min(g.random.IntN(4), 2))
		g.scatter(&setup, rules.NewPiece(c, rules.Elephant), min(g.random.IntN(4), 2))
		for range most - g.random.IntN(2) {
			g.scatter(&setup, rules.NewPiece(c, attackers[g.random.IntN(len(attackers))]), 1)
		}
	}
	position, err := setup.Position()
	return position, err == nil
}

// scatter puts down so many of a piece, or as many as there is room for.
func (g *generator) scatter(setup *rules.Setup, piece rules.Piece, count int) {
	for _, pt := range g.random.Perm(rules.NumPoints) {
		if count > 0 && piece.CanStand(rules.Point(pt)) && setup.Board[pt] == rules.NoPiece {
			setup.Board[pt] = piece
			count--
		}
	}
}
