package opening

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"chuhe/rules"
)

//go:embed names.txt
var namesText string

// Key is an opening's stable name in snake case, and the key of its translations.
type Key string

// maxDeveloping is how many other moves a loose plan lets a side make.
const maxDeveloping = 4

// plan is what one side plays in an opening.
type plan struct {
	moves []rules.Move
	loose bool
}

type pattern struct {
	key   Key
	plans [2]plan
}

var patterns = sync.OnceValue(func() (all []pattern) {
	for _, row := range rows(namesText) {
		fields := strings.Split(row, ";")
		p := pattern{key: Key(fields[0])}
		for c := range p.plans {
			moves, loose := strings.CutSuffix(fields[1+c], "*")
			p.plans[c] = plan{mustParse(moves), loose}
		}
		all = append(all, p)
	}
	return all
})

// Keys returns the key of every opening that Name knows.
func Keys() (keys []Key) {
	for _, p := range patterns() {
		if !slices.Contains(keys, p.key) {
			keys = append(keys, p.key)
		}
	}
	return keys
}

// played is a move with the kind of piece that made it.
type played struct {
	move rules.Move
	kind rules.Kind
}

// Name returns the opening of a game, or "" if it has no name or the game did
// not begin from the usual start. The name grows more exact as the opening unfolds.
func Name(start rules.Position, moves []rules.Move) (key Key) {
	if start.Key() != rules.Start().Key() {
		return ""
	}
	moves = moves[:min(len(moves), 4*maxDeveloping)]
	longest := 0
	for _, image := range [][]rules.Move{moves, mirrored(moves)} {
		sides := bySide(start, image)
		for _, p := range patterns() {
			if length := len(p.plans[rules.Red].moves) + len(p.plans[rules.Black].moves); length > longest && p.fits(sides) {
				key, longest = p.key, length
			}
		}
	}
	return key
}

// bySide sorts moves by their player, as far as they are legal.
func bySide(start rules.Position, moves []rules.Move) (sides [2][]played) {
	line := rules.NewLine(start)
	for _, m := range moves {
		if !line.IsLegal(m) {
			break
		}
		sides[line.Turn()] = append(sides[line.Turn()], played{m, line.At(m.From()).Kind()})
		line.Push(m)
	}
	return sides
}

func (p pattern) fits(sides [2][]played) bool {
	return p.plans[rules.Red].followed(sides[rules.Red]) && p.plans[rules.Black].followed(sides[rules.Black]) &&
		sides[rules.Red][0].move == p.plans[rules.Red].moves[0]
}

func (p plan) followed(moves []played) bool {
	missing, developing := len(p.moves), 0
	for i := 0; i < len(moves) && missing > 0; i++ {
		switch m := moves[i]; {
		case slices.Contains(p.moves, m.move) && !slices.Contains(moves[:i], m):
			missing--
		case p.loose && developing < maxDeveloping && (m.kind == rules.Chariot || m.kind == rules.Horse || m.kind == rules.Soldier):
			developing++
		default:
			return false
		}
	}
	return missing == 0
}
