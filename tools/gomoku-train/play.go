package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	ai "chuhe/internal/ai/gomoku"
	"chuhe/internal/ai/gomoku/pattern"
	"chuhe/rules/gomoku"
)

// maxPlies ends a game that has become a slow draw.
const maxPlies = 90

const tableBytes = 1 << 20

type player struct {
	model  *pattern.Model
	engine *ai.Engine
	random *rand.Rand
	nodes  int64
}

func newPlayer(model *pattern.Model, seed uint64, nodes int64) *player {
	return &player{model, ai.New(model, tableBytes, time.Now), rand.New(rand.NewPCG(seed, 0)), nodes}
}

func newGame() *gomoku.Game {
	start, err := gomoku.NewPosition(gomoku.DefaultSize, gomoku.Freestyle)
	if err != nil {
		panic(err)
	}
	return gomoku.NewGame(start)
}

// opening scatters three to six stones until searches of each size find them level within a margin.
func (p *player) opening(margin ai.Score, searches ...int64) *gomoku.Game {
	for {
		game := newGame()
		col, row := 3+p.random.IntN(9), 3+p.random.IntN(9)
		for stones := 3 + p.random.IntN(4); stones > 0; {
			if game.Play(gomoku.Point{Col: col - 3 + p.random.IntN(7), Row: row - 3 + p.random.IntN(7)}) == nil {
				stones--
			}
		}
		if p.isLevel(game, margin, searches) {
			return game
		}
	}
}

func (p *player) isLevel(game *gomoku.Game, margin ai.Score, searches []int64) bool {
	for _, nodes := range searches {
		score := p.engine.Search(context.Background(), game, ai.Params{Nodes: nodes}).Score
		if max(score, -score) > margin {
			return false
		}
	}
	return true
}

func moveList(game *gomoku.Game) string { return strings.Trim(fmt.Sprint(game.Moves()), "[]") }

func (p *player) writeOpenings(w io.Writer, count int) error {
	for range count {
		game := p.opening(pattern.ScoreScale/3, p.nodes/100, p.nodes/10, p.nodes)
		if _, err := fmt.Fprintln(w, moveList(game)); err != nil {
			return err
		}
	}
	return nil
}

// writeGames writes a game a line. A searched move is followed by a colon and the mover's score.
func (p *player) writeGames(w io.Writer, duration time.Duration) error {
	for end := time.Now().Add(duration); time.Now().Before(end); {
		game := p.opening(pattern.ScoreScale, p.nodes/4)
		line := []byte(moveList(game))
		for !game.Outcome().Over() && len(game.Moves()) < maxPlies {
			result := p.engine.Search(context.Background(), game, ai.Params{Nodes: p.nodes})
			if err := game.Play(result.Move); err != nil {
				return err
			}
			line = fmt.Append(line, " ", result.Move)
			if result.Depth > 0 {
				line = fmt.Appendf(line, ":%d", result.Score)
			}
		}
		if _, err := fmt.Fprintf(w, "%s\n", line); err != nil {
			return err
		}
	}
	return nil
}
