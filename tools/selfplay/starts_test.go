package main

import (
	"slices"
	"strings"
	"testing"

	"chuhe/rules"
)

func TestRecordsAreReadOrRefusedByLine(t *testing.T) {
	records, err := parseRecords("event\tmoves\r\nA match\th2e2 h9g7\r\n\r\n\t\t\tAnother\tb2e2\n")
	if err != nil || len(records) != 2 || len(records[0]) != 2 {
		t.Errorf("got %v, %v", records, err)
	}
	for text, cause := range map[string]string{"h2e2\nh2e2 h2e2": "line 2", "h2e2\n\nh2": "line 3", "moves\n": "no games"} {
		if _, err := parseRecords(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestStartsComeFromTheRecords(t *testing.T) {
	// The record takes whatever it can, and so soon reaches an ending.
	g, line := newGenerator(1, 20), rules.NewLine(rules.Start())
	late, early := map[uint64]bool{}, map[uint64]bool{}
	for materialOf(line) > endingMaterial/2 {
		moves := line.AppendCaptures(nil)
		if len(moves) == 0 {
			moves = line.Position().LegalMoves()
		}
		for _, m := range line.Position().LegalMoves() {
			next, _ := line.Position().Play(m)
			early[next.Key()] = early[next.Key()] || line.Len() < earlyPlies
		}
		line.Push(moves[g.random.IntN(len(moves))])
		late[line.Key()] = materialOf(line) <= endingMaterial
	}
	g.records = [][]rules.Move{line.Moves()}
	for range 20 {
		if position, _ := g.earlyInRecord(); !early[position.Key()] {
			t.Errorf("%s is not one move from the record's opening", position.FEN())
		}
		if position, ok := g.lateInRecord(); !ok || !late[position.Key()] {
			t.Errorf("%s is not from the record's ending", position.FEN())
		}
	}
}

func TestScatteringStopsWhenThereIsNoRoom(t *testing.T) {
	var setup rules.Setup
	advisor := rules.NewPiece(rules.Black, rules.Advisor)
	newGenerator(1, 1).scatter(&setup, advisor, 6)
	if got := len(slices.DeleteFunc(setup.Board[:], func(p rules.Piece) bool { return p != advisor })); got != 5 {
		t.Errorf("%d advisors stand on their five points", got)
	}
}
