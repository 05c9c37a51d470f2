package ai

import (
	"chuhe/internal/ai/effort"
	"chuhe/rules"
)

// course follows a search from depth to depth. The deeper ones count for more.
type course struct {
	move  rules.Move
	score Score
	doubt float64 // from 0 to 1: how much the best move and its score have been changing
}

func (c *course) follow(r Result) {
	const largeSwing = 60
	if c.move != rules.NoMove {
		change := max(float64(one(r.Move() != c.move)), effort.Share(int(abs(r.Score()-c.score)), largeSwing))
		c.doubt += (change - c.doubt) / 3
	}
	c.move, c.score = r.Move(), r.Score()
}

// effortOf judges the result of the search that was followed.
func (c *course) effortOf(history *rules.Line, r Result) effort.Effort {
	var line rules.Line
	line.Set(history)
	mateIn, _ := r.Score().Mate()
	switch {
	case mateIn == 1:
		return effort.Effort{Kind: effort.Winning}
	case line.CountMoves(2) == 1:
		return effort.Effort{Kind: effort.Forced}
	case r.Nodes == 0:
		return effort.Effort{Kind: effort.Book}
	case recaptures(&line, r.Move()):
		return effort.Effort{Kind: effort.Recapture}
	}
	const manyMoves, manyThreats = 50, 10
	choice, sharpness := effort.Share(line.CountMoves(manyMoves), manyMoves), effort.Share(threats(&line), manyThreats)
	// Little is at stake in a game that is decided, but finding a mate is hard.
	stake := 1 - effort.Share(int(abs(r.Score())), 2*lostScore)/2
	if mateIn > 0 {
		stake = 1
	}
	return effort.Effort{Difficulty: stake * (0.25*choice + 0.4*sharpness + 0.35*c.doubt)}
}

// recaptures reports that a move takes the piece that has just taken one, and loses nothing by it.
func recaptures(line *rules.Line, m rules.Move) bool {
	return line.Len() > 0 && line.LimitCount() == 0 && line.Moves()[line.Len()-1].To() == m.To() &&
		line.ExchangeGains(m, 0, &pieceValues)
}

// threats counts the captures and checks that the two sides have.
func threats(line *rules.Line) int {
	forcing := func() int { return len(line.AppendChecks(line.AppendCaptures(nil))) }
	own := forcing()
	if line.InCheck() {
		return own + 1
	}
	line.Push(rules.NoMove)
	defer line.Pop()
	return own + forcing()
}
