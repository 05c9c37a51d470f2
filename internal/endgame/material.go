// Package endgame knows the exact result of endings with few pieces. It solves them by
// working back from the mates, and judges perpetual check and chase as the referee does.
// It takes no account of the move limit.
package endgame

import (
	"fmt"
	"strings"

	"chuhe/rules"
)

// Army counts one side's pieces by kind. The general is not counted.
type Army [rules.NumKinds]uint8

// Material is the attacker's army, and then the defender's.
type Material [2]Army

// The tables take the attacker for Red.
const attacker, defender = rules.Red, rules.Black

// letters are those of a FEN, in the order in which an army is written.
var letters = [...]struct {
	kind   rules.Kind
	letter string
	most   uint8
}{
	{rules.Chariot, "R", 2},
	{rules.Horse, "N", 2},
	{rules.Cannon, "C", 2},
	{rules.Soldier, "P", 5},
	{rules.Advisor, "A", 2},
	{rules.Elephant, "B", 2},
}

// MaterialOf returns the material on a board, with one side as the attacker.
func MaterialOf(line *rules.Line, side rules.Color) (m Material) {
	for kind := rules.Advisor; kind <= rules.Soldier; kind++ {
		m[attacker][kind], m[defender][kind] = uint8(line.Count(side, kind)), uint8(line.Count(side.Other(), kind))
	}
	return m
}

// ParseMaterial reads the two armies in the letters of a FEN, such as "R-NAA" for a chariot against a horse and two advisors.
func ParseMaterial(text string) (m Material, err error) {
	first, second, found := strings.Cut(text, "-")
	counted := 0
	for side, army := range [...]string{first, second} {
		for _, l := range letters {
			count := min(strings.Count(army, l.letter), int(l.most))
			m[side][l.kind], counted = uint8(count), counted+count
		}
	}
	if !found || counted != len(first)+len(second) {
		return Material{}, fmt.Errorf("%q is not two armies, such as R-NAA", text)
	}
	return m, nil
}

func (m Material) String() string { return m[attacker].String() + "-" + m[defender].String() }

func (a Army) String() (text string) {
	for _, l := range letters {
		text += strings.Repeat(l.letter, int(a[l.kind]))
	}
	return text
}

// Attackers counts the pieces that can cross the river.
func (a Army) Attackers() int {
	return int(a[rules.Horse] + a[rules.Chariot] + a[rules.Cannon] + a[rules.Soldier])
}

// Attackers counts those of both sides.
func (m Material) Attackers() int { return m[attacker].Attackers() + m[defender].Attackers() }

func (m Material) swapped() Material { return Material{m[defender], m[attacker]} }

func (m Material) unguarded() Material {
	m[attacker][rules.Advisor], m[attacker][rules.Elephant] = 0, 0
	return m
}

func (m Material) without(piece rules.Piece) Material {
	m[piece.Color()][piece.Kind()]--
	return m
}

// afterCaptures lists what one capture can leave, if the attacker can still hope to win with it.
func (m Material) afterCaptures() (left []Material) {
	for side := range rules.Color(2) {
		for kind := rules.Advisor; kind <= rules.Soldier; kind++ {
			if m[side][kind] == 0 {
				continue
			}
			if rest := m.without(rules.NewPiece(side, kind)); rest[attacker].Attackers() > 0 {
				left = append(left, rest)
			}
		}
	}
	return left
}
