package pattern

// code is a point's four shapes for one player, four bits to a direction.
type code uint16

func (c code) shape(direction int) shape { return shape(c >> (4 * direction) & 15) }

func (c code) with(direction int, s shape) code {
	return c&^(15<<(4*direction)) | code(s)<<(4*direction)
}

// Threat is what a stone on an empty point would make in all directions together.
type Threat uint8

// The threats, from the mildest.
const (
	NoThreat    Threat = iota
	Three              // an open three
	DoubleThree        // wins unless the opponent has fours to play
	Four               // a four that builds nothing else
	FourPlus           // a four, and a start on another line
	FourThree
	Winning // an open four, or two fours
	Five
	numThreats
)

// classify returns a code's threat, and whether it may be a foul for a
// restricted player. Only the rules can tell, so such a point gets a lower threat,
// from which the search never claims a win.
func (c code) classify(restricted bool) (threat Threat, suspect bool) {
	var n [numShapes]int
	for direction := range 4 {
		n[c.shape(direction)]++
	}
	fours, threes := n[closedFour]+n[openFour], n[openThree]+n[wideThree]
	switch {
	case n[five] > 0:
		return Five, false
	case restricted && (n[foul] > 0 || fours >= 2):
		return NoThreat, true
	case restricted && threes >= 2 && fours > 0:
		return FourPlus, true
	case restricted && threes >= 2:
		return Three, true
	}
	return threatOf(&n), false
}

func threatOf(n *[numShapes]int) Threat {
	threes := n[openThree] + n[wideThree]
	starts := n[closedThree] + n[roomyThree] + n[openTwo] + n[wideTwo] + n[widestTwo]
	switch {
	case n[openFour] > 0 || n[closedFour] >= 2:
		return Winning
	case n[closedFour] > 0 && threes > 0:
		return FourThree
	case n[closedFour] > 0 && starts > 0:
		return FourPlus
	case n[closedFour] > 0:
		return Four
	case threes >= 2:
		return DoubleThree
	case threes == 1:
		return Three
	default:
		return NoThreat
	}
}

// Count returns the number of points on which a player would make a threat.
func (b *Board) Count(p Player, threat Threat) int { return int(b.counts[p&1][threat]) }

// Threat returns what a player would make on an empty point.
func (b *Board) Threat(p Player, c Cell) Threat { return b.entry(p, c).threat }

// HasFours reports whether a player can make a four or better.
func (b *Board) HasFours(p Player) bool {
	n := &b.counts[p&1]
	return n[Four]|n[FourPlus]|n[FourThree]|n[Winning]|n[Five] != 0
}

// AppendFours adds the points on which a player makes a four or better.
func (b *Board) AppendFours(cells []Cell, p Player) []Cell { return b.fours[p&1].appendTo(cells) }

// Find returns a point on which a player makes exactly a threat of Four or better, or NoCell.
func (b *Board) Find(p Player, threat Threat) Cell {
	for c := range b.fours[p&1].all {
		if b.Threat(p, c) == threat {
			return c
		}
	}
	return NoCell
}

// AppendDefences adds the mover's answers to an open three or the like: the
// points that spoil every Winning point of the opponent, and its own fours.
func (b *Board) AppendDefences(cells []Cell) []Cell {
	attacker := b.Mover().Other()
	defences := b.empty
	for c := range b.fours[attacker].all {
		if b.Threat(attacker, c) == Winning {
			spoilers := b.spoilers(attacker, c)
			for row := range defences {
				defences[row] &= spoilers[row]
			}
		}
	}
	for row := range defences {
		defences[row] |= b.fours[b.Mover()][row]
	}
	return defences.appendTo(cells)
}

// spoilers returns the points on which a defender's stone leaves c less than Winning.
func (b *Board) spoilers(attacker Player, c Cell) (spoilers set) {
	spoilers.add(c)
	target := b.at(c)
	shapes := target.code(attacker)
	for direction, step := range steps {
		if shapes.shape(direction) < closedFour {
			continue
		}
		for offset := 1 - reach; offset < reach; offset++ {
			neighbour := c + Cell(offset)*step
			if offset == 0 || !b.at(neighbour).empty {
				continue
			}
			left := b.shapes[attacker][target.window(attacker, direction)+blocked*digit(offset)]
			if b.entries[attacker][shapes.with(direction, left)].threat < Winning {
				spoilers.add(neighbour)
			}
		}
	}
	return spoilers
}
