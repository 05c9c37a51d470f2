// Package endgame holds the exact distance to mate in the basic endings that
// are too long for a quick search: a horse against at most one guard, and a
// chariot against at most two elephants. The attacker's own guards are ignored.
package endgame

//go:generate go run chuhe/tools/endgames -o endings.gz

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"sync"

	"chuhe/rules"
)

const (
	palacePoints = 9
	// The defences are numbered: against the horse none, an advisor on one of 5
	// points or an elephant on one of 7, and against the chariot 0 to 2 elephants.
	horseDefences   = 1 + 5 + 7
	chariotDefences = 1 + 7 + 21

	// Size is the number of indexes.
	Size = (horseDefences + chariotDefences) * 2 * palacePoints * palacePoints * rules.NumPoints
)

// packed holds a byte for each index: 1 + the plies to mate, or 0 for a draw.
//
//go:embed endings.gz
var packed []byte

var table = sync.OnceValue(func() []byte {
	plain := make([]byte, Size)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		_, err = io.ReadFull(reader, plain)
	}
	if err != nil {
		panic(err)
	}
	return plain
})

// ordinals numbers, from 0, the points on which each piece can stand.
var ordinals = func() (n [16][rules.NumPoints]int) {
	for piece := range n {
		next := 0
		for pt := range rules.Point(rules.NumPoints) {
			n[piece][pt] = next
			if rules.Piece(piece).CanStand(pt) {
				next++
			}
		}
	}
	return n
}()

// Covers reports whether a side's attack, and the defence against it, is one of the endings.
func Covers(line *rules.Line, attacker rules.Color) bool {
	defender := attacker.Other()
	for kind := rules.Horse; kind <= rules.Soldier; kind++ {
		if line.Count(defender, kind) > 0 || kind >= rules.Cannon && line.Count(attacker, kind) > 0 {
			return false
		}
	}
	horses, advisors := line.Count(attacker, rules.Horse), line.Count(defender, rules.Advisor)
	if horses+line.Count(attacker, rules.Chariot) != 1 {
		return false
	}
	return horses == 1 && advisors+line.Count(defender, rules.Elephant) <= 1 || horses == 0 && advisors == 0
}

// Index numbers a position that is covered, turned so that Red attacks.
func Index(line *rules.Line, attacker rules.Color) int {
	var generals [2]int
	var hunter, advisor int
	var elephants [2]int // from 1, the higher first
	for pt := range rules.Point(rules.NumPoints) {
		piece := line.At(pt)
		if attacker == rules.Black {
			piece = line.At(rules.NumPoints - 1 - pt)
		}
		side, kind := piece.Color()^attacker, piece.Kind()
		switch ordinal := ordinals[rules.NewPiece(side, kind)&15][pt]; {
		case kind == rules.General:
			generals[side] = ordinal
		case kind == rules.Horse || kind == rules.Chariot:
			hunter = int(pt)
		case side == rules.Red: // the attacker's guards are ignored
		case kind == rules.Advisor:
			advisor = 1 + ordinal
		case kind == rules.Elephant:
			elephants = [2]int{1 + ordinal, elephants[0]}
		}
	}
	defence := defenceOf(line.Count(attacker, rules.Horse) > 0, advisor, elephants)
	turn := int(line.Turn() ^ attacker)
	return (((defence*2+turn)*palacePoints+generals[0])*palacePoints+generals[1])*rules.NumPoints + hunter
}

func defenceOf(horse bool, advisor int, elephants [2]int) int {
	switch high, low := elephants[0], elephants[1]; {
	case horse && high == 0:
		return advisor
	case horse:
		return 5 + high
	case high == 0:
		return horseDefences
	default:
		return horseDefences + 1 + high*(high-1)/2 + low
	}
}

// Probe returns the plies in which the attacker mates, in a position that is covered.
func Probe(line *rules.Line, attacker rules.Color) (plies int, won bool) {
	stored := int(table()[Index(line, attacker)])
	return stored - 1, stored > 0
}
