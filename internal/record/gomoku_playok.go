package record

import (
	"regexp"
	"strings"

	"chuhe/internal/game"
)

// PlayOK writes a Swap2 opening as "1. c3 e5 2. d6 white 3. -- d4". The choice
// of colour and the -- each take a player's turn in the numbering. The tags and
// the result speak of the seats, so its "Black" is whoever placed the first stone.

// marksSwap2 finds PlayOK's tags, or the opening itself. In other lists a colour is only a label.
var marksSwap2 = regexp.MustCompile(`(?i)\[(GameType|Site "PlayOK)|\b(white|black) +(\d+\. *)?--|^1\. *\w+ +\w+ +2\. *\w+ +(white|black) +3\.`)

// swap2 follows the turns in which no stone is placed.
type swap2 struct {
	inUse   bool
	skipped int
	// swapped is set when the first seat has White.
	swapped bool
}

// readTurn takes a word that fills a turn. stones is how many have been placed.
func (s *swap2) readTurn(word string, stones int) bool {
	word = strings.ToLower(word)
	if !s.inUse || stones == 0 || word != "white" && word != "black" && word != "--" {
		return false
	}
	if word != "--" {
		byFirstSeat := (stones+s.skipped)%2 == 0
		s.swapped = byFirstSeat == (word == "white")
	}
	s.skipped++
	return true
}

// placeStone lets the order of the turns confirm who has which colour.
func (s *swap2) placeStone() { s.swapped = s.skipped%2 == 1 }

// swapPlayers gives the names and the result to the other colours.
func (d *gomokuDraft) swapPlayers() {
	first, second := d.tags.Get(TagFirst), d.tags.Get(TagSecond)
	d.tags.Set(TagFirst, second)
	d.tags.Set(TagSecond, first)
	switch d.result {
	case game.FirstWins:
		d.result = game.SecondWins
	case game.SecondWins:
		d.result = game.FirstWins
	}
}
