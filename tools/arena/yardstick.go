package main

import (
	"math/rand/v2"

	"chuhe/rules"
)

// yardstick looks some plies ahead, counts only material and mate, and picks at
// random among equals. With no plies it plays at random.
type yardstick struct {
	plies  int
	random *rand.Rand
}

const mateValue = 1000

// The traditional values, doubled.
var traditionalValues = [rules.NumKinds]int{
	rules.Advisor: 4, rules.Elephant: 4, rules.Horse: 8, rules.Chariot: 18, rules.Cannon: 9, rules.Soldier: 2,
}

func (*yardstick) newGame() error { return nil }
func (*yardstick) close()         {}

func (y *yardstick) move(game *rules.Game) (answer, error) {
	moves := game.Position().LegalMoves()
	if y.plies > 0 {
		_, moves = bestByMaterial(game.Line(), y.plies)
	}
	return answer{move: moves[y.random.IntN(len(moves))]}, nil
}

func bestByMaterial(line *rules.Line, plies int) (best int, moves []rules.Move) {
	best = -mateValue - plies
	if plies == 0 {
		if reason := line.Outcome().Reason; reason == rules.Checkmate || reason == rules.Stalemate {
			return best, nil
		}
		return material(line), nil
	}
	for _, m := range line.Position().LegalMoves() {
		line.Push(m)
		reply, _ := bestByMaterial(line, plies-1)
		line.Pop()
		if -reply > best {
			best, moves = -reply, moves[:0]
		}
		if -reply == best {
			moves = append(moves, m)
		}
	}
	return best, moves
}

func material(line *rules.Line) (sum int) {
	for kind, value := range traditionalValues {
		sum += value * (line.Count(line.Turn(), rules.Kind(kind)) - line.Count(line.Turn().Other(), rules.Kind(kind)))
	}
	return sum
}
