package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

type ply struct {
	point    gomoku.Point
	score    ai.Score
	searched bool
}

// turn is a position of a recorded game, on a board without a network.
type turn struct {
	board  *pattern.Board
	played pattern.Cell
	chance float64 // that the mover wins
	// A search would ask for the position's evaluation, and the move was better than others.
	judged, chosen bool
}

// rivals returns the other moves that a search would try.
func (t turn) rivals() []pattern.Cell {
	rivals := t.board.AppendNear(nil)
	if t.board.Count(t.board.Mover().Other(), pattern.Winning) > 0 {
		rivals = t.board.AppendDefences(nil)
	}
	return slices.DeleteFunc(rivals, func(c pattern.Cell) bool { return c == t.played })
}

// readTurns visits the positions from which there is something to learn.
func readTurns(paths []string, visit func(turn)) error {
	turns := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		for i, line := range strings.Split(string(data), "\n") {
			plies, winner, err := parseGame(line)
			if err != nil {
				return fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
			turns += visitTurns(plies, winner, visit)
		}
	}
	if turns == 0 {
		return fmt.Errorf("no scored moves in %v", paths)
	}
	return nil
}

func visitTurns(plies []ply, winner gomoku.Stone, visit func(turn)) (count int) {
	b := new(pattern.Board)
	b.Set(pattern.Trained.With(nil), newGame().Position(), nil)
	for i, chance := range chances(plies, winner) {
		p, played := plies[i], pattern.CellOf(plies[i].point)
		if p.searched && b.Count(b.Mover(), pattern.Winning) == 0 {
			// A win by fours is found by search, and never left to the evaluation.
			judged := !p.score.Proven() || p.score < 0 || b.Threat(b.Mover(), played) < pattern.Four
			visit(turn{b, played, chance, judged, !p.score.Proven() || p.score > 0})
			count++
		}
		b.Play(played)
	}
	return count
}

func parseGame(line string) (plies []ply, winner gomoku.Stone, err error) {
	game := newGame()
	for field := range strings.FieldsSeq(line) {
		name, number, searched := strings.Cut(field, ":")
		pt, err := gomoku.ParsePoint(name)
		if err == nil {
			err = game.Play(pt)
		}
		score := 0
		if err == nil && searched {
			score, err = strconv.Atoi(number)
		}
		if err != nil {
			return nil, 0, err
		}
		plies = append(plies, ply{pt, ai.Score(score), searched})
	}
	return plies, game.Outcome().Winner, nil
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// lambda is, as in TD(λ), how much of a position's target comes from the next position's.
const lambda = 0.8

// chances blends each score with the later ones and the result, for the mover at each ply.
func chances(plies []ply, winner gomoku.Stone) []float64 {
	targets := make([]float64, len(plies))
	chance := 0.5
	if winner != gomoku.Empty {
		chance = 0 // the winner moved last
	}
	for i, p := range slices.Backward(plies) {
		chance = 1 - chance
		own := logistic(float64(p.score) / pattern.ScoreScale)
		if p.score.Proven() {
			chance = own
		} else if p.searched {
			chance = lambda*chance + (1-lambda)*own
		}
		targets[i] = chance
	}
	return targets
}
