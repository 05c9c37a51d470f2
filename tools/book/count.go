package main

import (
	"cmp"
	"maps"
	"slices"

	"chuhe/internal/book"
	"chuhe/rules"
)

// minGames is how many games must reach a position. With fewer, the book would hold the games themselves.
const minGames = 2

// counts holds the moves of each folded position by its key, the most played first.
type counts map[uint64][]book.Move

func count(games []game) counts {
	counted, symmetric := counts{}, map[uint64]bool{}
	for _, g := range games {
		line := rules.NewLine(rules.Start())
		var seen []uint64
		for _, m := range g.moves {
			folded := book.Fold(line.Position())
			if !slices.Contains(seen, folded.Key) { // a game that repeats counts once
				counted[folded.Key] = add(counted[folded.Key], played(folded.Move(m), g.result))
				seen = append(seen, folded.Key)
			}
			if folded.Symmetric {
				symmetric[folded.Key] = true
			}
			line.Push(m)
		}
	}
	maps.DeleteFunc(counted, func(_ uint64, moves []book.Move) bool { return len(moves) == 1 && moves[0].Games() < minGames })
	for key, moves := range counted {
		sortByGames(moves)
		if symmetric[key] {
			counted[key] = joinImages(moves)
		}
	}
	return counted
}

func played(m rules.Move, result rules.Result) book.Move {
	switch result {
	case rules.RedWins:
		return book.Move{Move: m, RedWins: 1}
	case rules.BlackWins:
		return book.Move{Move: m, BlackWins: 1}
	}
	return book.Move{Move: m, Draws: 1}
}

func indexOf(moves []book.Move, m rules.Move) int {
	return slices.IndexFunc(moves, func(other book.Move) bool { return other.Move == m })
}

func add(moves []book.Move, m book.Move) []book.Move {
	i := indexOf(moves, m.Move)
	if i < 0 {
		return append(moves, m)
	}
	moves[i].RedWins += m.RedWins
	moves[i].Draws += m.Draws
	moves[i].BlackWins += m.BlackWins
	return moves
}

// seventhSoldier is how books write the Soldier Opening. The source has turned those games round.
var seventhSoldier = rules.NewMove(rules.NewPoint(2, 3), rules.NewPoint(2, 4))

// joinImages counts a move with its mirror image, under the more usual of the two.
func joinImages(moves []book.Move) (joined []book.Move) {
	for _, m := range moves {
		if indexOf(joined, m.Move.Mirror()) >= 0 || m.Move.Mirror() == seventhSoldier {
			m.Move = m.Move.Mirror()
		}
		joined = add(joined, m)
	}
	sortByGames(joined)
	return joined
}

func sortByGames(moves []book.Move) {
	slices.SortFunc(moves, func(a, b book.Move) int { return cmp.Or(b.Games()-a.Games(), cmp.Compare(a.Move, b.Move)) })
}

func (c counts) table() book.Table { return book.NewTable(c) }
