// Endgames solves the endings of package endgame, and writes its table.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"chuhe/internal/ai/endgame"
	"chuhe/internal/version"
	"chuhe/rules"
)

func main() {
	out := flag.String("o", "endings.gz", "the `file` to write")
	showVersion := flag.Bool("version", false, "print the version")
	flag.Parse()
	if *showVersion {
		fmt.Println("endgames", version.Number)
		return
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(solve(positions()))
	if err := errors.Join(err, writer.Close(), os.WriteFile(*out, packed.Bytes(), 0o644)); err != nil {
		log.Fatal(err)
	}
}

// node is a position in which Red attacks, with the indexes that its moves lead to.
type node struct {
	index     int
	redToMove bool
	next      []int32
}

// positions lists every position in which the defender cannot take the attacker.
func positions() (nodes []node) {
	red := func(k rules.Kind) rules.Piece { return rules.NewPiece(rules.Red, k) }
	advisor, elephant := rules.NewPiece(rules.Black, rules.Advisor), rules.NewPiece(rules.Black, rules.Elephant)
	for _, pieces := range [][]rules.Piece{
		{red(rules.Horse)},
		{red(rules.Horse), advisor},
		{red(rules.Horse), elephant},
		{red(rules.Chariot)},
		{red(rules.Chariot), elephant},
		{red(rules.Chariot), elephant, elephant},
	} {
		pieces = append(pieces, red(rules.General), rules.NewPiece(rules.Black, rules.General))
		arrange(rules.Setup{}, pieces, 0, func(setup rules.Setup) {
			for setup.Turn = range rules.Color(2) {
				if n, ok := nodeOf(setup); ok {
					nodes = append(nodes, n)
				}
			}
		})
	}
	return nodes
}

// arrange visits each way to add pieces, the first of them from a point on.
func arrange(setup rules.Setup, pieces []rules.Piece, from rules.Point, visit func(rules.Setup)) {
	if len(pieces) == 0 {
		visit(setup)
		return
	}
	for pt := from; pt < rules.NumPoints; pt++ {
		if setup.Board[pt] == rules.NoPiece && pieces[0].CanStand(pt) {
			placed, next := setup, rules.Point(0)
			placed.Board[pt] = pieces[0]
			if len(pieces) > 1 && pieces[1] == pieces[0] {
				next = pt
			}
			arrange(placed, pieces[1:], next, visit)
		}
	}
}

func nodeOf(setup rules.Setup) (node, bool) {
	position, err := setup.Position()
	if err != nil {
		return node{}, false
	}
	line := rules.NewLine(position)
	n := node{index: endgame.Index(line, rules.Red), redToMove: setup.Turn == rules.Red}
	for _, m := range position.LegalMoves() {
		line.Push(m)
		if !endgame.Covers(line, rules.Red) {
			return node{}, false
		}
		n.next = append(n.next, int32(endgame.Index(line, rules.Red)))
		line.Pop()
	}
	return n, true
}

// solve works back from the mates, a ply at a time. Black is to move at an even distance.
func solve(nodes []node) []byte {
	table := make([]byte, endgame.Size)
	for plies, found := 0, true; found; plies++ {
		found = false
		for _, n := range nodes {
			if n.redToMove == (plies%2 == 1) && table[n.index] == 0 && n.isWon(table) {
				table[n.index], found = byte(1+plies), true
			}
		}
	}
	return table
}

// isWon reports that some move of Red's, or every move of Black's, leads to a known win.
func (n node) isWon(table []byte) bool {
	for _, next := range n.next {
		if won := table[next] > 0; won == n.redToMove {
			return won
		}
	}
	return !n.redToMove
}
