package main

import (
	"fmt"
	"slices"
	"strconv"

	"chuhe/rules"
)

// answer is a player's move, with what it said about the position.
type answer struct {
	move    rules.Move
	opinion int  // 1 or -1 if it takes the game to be won or lost
	uneven  bool // it does not take the game to be even
	mateIn  int  // the moves to the mate that it claims to give, or 0
	line    []rules.Move
}

// readInfo takes the opinion and any claim of mate from a line of an engine's output.
func (a *answer) readInfo(words []string, s spec) {
	i := slices.Index(words, "score")
	if i < 0 {
		return
	}
	score := words[i+1:]
	*a = s.answerFor(score)
	if len(score) > 1 && score[0] == "mate" {
		moves, _ := strconv.Atoi(score[1]) // anything else claims nothing
		a.mateIn = max(moves, 0)
	}
	if i := slices.Index(words, "pv"); i >= 0 {
		for _, word := range words[i+1:] {
			m, _ := rules.ParseMove(word) // anything else is NoMove, which is illegal
			a.line = append(a.line, m)
		}
	}
}

// showsMate reports that the line is legal, and ends in the mate that is claimed.
func (a answer) showsMate(game *rules.Game) bool {
	replay := game.Clone()
	for _, m := range a.line {
		if replay.Play(m) != nil {
			return false
		}
	}
	reason := replay.Outcome().Reason
	return len(a.line) == 2*a.mateIn-1 && (reason == rules.Checkmate || reason == rules.Stalemate)
}

// claims follows the mates that one player announces in one game.
type claims struct {
	mateIn                      int // the latest
	announced, unshown, slipped bool
}

func (c *claims) hear(a answer, game *rules.Game) {
	c.slipped = c.slipped || c.mateIn > 0 && (a.mateIn == 0 || a.mateIn >= c.mateIn)
	c.mateIn = a.mateIn
	if a.mateIn > 0 {
		c.announced, c.unshown = true, c.unshown || !a.showsMate(game)
	}
}

// claimTally counts one player's games by what became of its claims.
type claimTally struct{ announced, unshown, slipped, notWon int }

func (t *claimTally) add(c claims, won bool) {
	count := func(total *int, holds bool) {
		if holds {
			*total++
		}
	}
	count(&t.announced, c.announced)
	count(&t.unshown, c.unshown)
	count(&t.slipped, c.slipped)
	count(&t.notWon, c.announced && !won)
}

func (t claimTally) String() string {
	return fmt.Sprintf("announced a mate in %d games: in %d a line did not show it, in %d it slipped, and %d were not won",
		t.announced, t.unshown, t.slipped, t.notWon)
}
