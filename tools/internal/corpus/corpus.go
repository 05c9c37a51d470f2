// Package corpus reads and writes self-play games. Each is a line of text:
//
//	FEN;result;h2e2:25 h9g7:-18 ...
//
// The result is red_wins, black_wins or draw, and may be adjudicated. Each move
// carries the engine's score of the position before it, for its mover. A file
// whose name ends in .gz is compressed with gzip.
package corpus

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"chuhe/internal/ai"
	"chuhe/rules"
)

// Ply is a move with the score of the search that chose it.
type Ply struct {
	Move  rules.Move
	Score ai.Score
}

// Game is one game of self-play.
type Game struct {
	Start  rules.Position
	Result rules.Result
	Plies  []Ply
}

// String returns the game's line, without the line break.
func (g Game) String() string {
	plies := make([]string, len(g.Plies))
	for i, ply := range g.Plies {
		plies[i] = fmt.Sprintf("%v:%d", ply.Move, ply.Score)
	}
	return fmt.Sprintf("%s;%v;%s", g.Start.FEN(), g.Result, strings.Join(plies, " "))
}

var results = map[string]rules.Result{
	rules.RedWins.String(): rules.RedWins, rules.BlackWins.String(): rules.BlackWins, rules.Draw.String(): rules.Draw,
}

// Parse reads a game's line, and checks that its moves are legal.
func Parse(text string) (g Game, err error) {
	fields := strings.Split(text, ";")
	if len(fields) != 3 {
		return Game{}, errors.New("a game has three fields: FEN;result;moves")
	}
	if g.Start, err = rules.ParseFEN(fields[0]); err != nil {
		return Game{}, err
	}
	if g.Result = results[fields[1]]; g.Result == rules.Undecided {
		return Game{}, fmt.Errorf("unknown result %.20q", fields[1])
	}
	position := g.Start
	for word := range strings.FieldsSeq(fields[2]) {
		ply, err := parsePly(word)
		if err == nil {
			position, err = position.Play(ply.Move)
		}
		if err != nil {
			return Game{}, err
		}
		g.Plies = append(g.Plies, ply)
	}
	return g, nil
}

func parsePly(word string) (Ply, error) {
	move, number, _ := strings.Cut(word, ":")
	score, err := strconv.ParseInt(number, 10, 16)
	if err != nil {
		return Ply{}, fmt.Errorf("%.20q has no score", word)
	}
	m, err := rules.ParseMove(move)
	return Ply{m, ai.Score(score)}, err
}
