package opening

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"chuhe/rules"
)

//go:embed systems.txt
var systemsText string

// systems holds each style's systems for both sides, with their mirror images.
var systems = sync.OnceValue(func() map[string][][]rules.Move {
	byStyle := map[string][][]rules.Move{}
	for _, row := range rows(systemsText) {
		style, text, _ := strings.Cut(row, ";")
		moves := mustParse(text)
		byStyle[style] = append(byStyle[style], moves, mirrored(moves))
	}
	return byStyle
})

// SystemMoves returns the legal moves that carry on one of a style's systems, in
// a game from the usual start. They may be bad: a system ignores the other side.
func SystemMoves(style string, line *rules.Line) (next []rules.Move) {
	if line.Start().Key() != rules.Start().Key() {
		return nil
	}
	var own []rules.Move
	for ply, m := range line.Moves() {
		if ply%2 == line.Len()%2 {
			own = append(own, m)
		}
	}
	for _, system := range systems()[style] {
		if n := len(own); n < len(system) && slices.Equal(system[:n], own) && line.IsLegal(system[n]) {
			next = append(next, system[n])
		}
	}
	return next
}
