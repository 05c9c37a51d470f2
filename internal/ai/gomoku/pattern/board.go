package pattern

import "chuhe/rules/gomoku"

// Board is a position that a search changes with Play and Undo, unchecked.
type Board struct {
	summary
	points     [NumCells]point
	position   gomoku.Position // the rules' own, which judges fouls
	weights    *Weights
	shapes     [2]*shapeTable
	entries    [2]*entryTable
	restricted [2]bool
	span       int // how far along a line a stone changes shapes
	frames     []frame
	changes    []change
	corrector  *corrector // nil without a network
}

// point packs Black's half of each field below White's, so one addition updates both.
type point struct {
	windows [4]uint32
	codes   uint32
	empty   bool
}

func (pt *point) code(p Player) code { return code(pt.codes >> (16 * p)) }

func (pt *point) window(p Player, direction int) uint16 {
	return uint16(pt.windows[direction] >> (16 * p))
}

// summary is all that Undo restores by copying.
type summary struct {
	key     uint64
	values  [2]int32 // what the empty points are worth to each player when it is to move
	counts  [2][numThreats]int16
	fours   [2]set
	empty   set
	near    set
	recent  [2]Cell // the last move, and the one before it
	mover   Player
	vacancy int16
}

type frame struct {
	summary
	move    Cell
	changes int
}

// change is a point's earlier state along one direction.
type change struct {
	cell      Cell
	direction uint8
	window    uint32
	after     uint32 // the window since
	codes     uint32
}

// Set copies a position, with the moves that led to it if they are known.
func (b *Board) Set(model *Model, position *gomoku.Position, history []gomoku.Point) {
	rule, spare := position.Rule(), b.corrector
	*b = Board{position: *position, weights: model.weights, span: reach, frames: b.frames[:0], changes: b.changes[:0]}
	if rule == gomoku.Freestyle {
		b.span-- // only an overline needs the fifth point
	}
	for p := range Player(2) {
		b.restricted[p] = rule.Restricts(p.stone())
		b.shapes[p] = shapesFor(rule, p.stone())
		b.entries[p] = model.entriesFor(b.restricted[p])
	}
	b.key = mix(uint64(rule)<<32 | uint64(position.Size())<<40)
	for pt, stone := range position.All() {
		if stone == gomoku.Empty {
			b.addEmpty(CellOf(pt))
		} else {
			b.addStone(CellOf(pt), Player(stone-gomoku.Black))
		}
	}
	if position.Turn() == gomoku.White {
		b.switchMover(NoCell)
	}
	for _, pt := range history[max(len(history)-2, 0):] {
		b.recent = [2]Cell{CellOf(pt), b.recent[0]}
	}
	// The network has learned nothing of forbidden points.
	if model.network != nil && !b.restricted[0] {
		b.corrector = spare
		if spare == nil {
			b.corrector = new(corrector)
		}
		b.corrector.set(model.network(), b)
	}
}

// addEmpty reads an empty point's windows from the position.
func (b *Board) addEmpty(c Cell) {
	pt := b.at(c)
	pt.empty = true
	for direction, step := range steps {
		for offset := -reach; offset <= reach; offset++ {
			neighbour := (c + Cell(offset)*step).Point()
			if !b.position.Contains(neighbour) {
				pt.windows[direction] += (blocked | blocked<<16) * uint32(digit(offset))
			} else if stone := b.position.At(neighbour); stone != gomoku.Empty {
				pt.windows[direction] += seen[stone-gomoku.Black] * uint32(digit(offset))
			}
		}
		pt.codes |= b.shapePair(pt.windows[direction]) << (4 * direction)
	}
	b.empty.add(c)
	b.vacancy++
	for p := range Player(2) {
		b.account(p, c, &entry{}, b.entry(p, c))
	}
}

// seen holds, for each player's stone, its digits in Black's window and in White's.
var seen = [2]uint32{own | blocked<<16, blocked | own<<16}

func (b *Board) shapePair(windows uint32) uint32 {
	return uint32(b.shapes[0][uint16(windows)]) | uint32(b.shapes[1][windows>>16])<<16
}

func (b *Board) addStone(c Cell, p Player) {
	b.key ^= mix(uint64(c)<<1 | uint64(p))
	around := &surroundings[c&(NumCells-1)]
	for i := range b.near {
		b.near[i] |= around[i]
	}
}

func (b *Board) switchMover(move Cell) {
	b.mover = b.mover.Other()
	b.key = ^b.key
	b.recent = [2]Cell{move, b.recent[0]}
}

// mix is the SplitMix64 hash, which stands in for a table of random keys.
func mix(x uint64) uint64 {
	x = (x + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (b *Board) at(c Cell) *point { return &b.points[c&(NumCells-1)] }

func (b *Board) entry(p Player, c Cell) *entry { return &b.entries[p&1][b.at(c).code(p&1)] }

// account brings the summary up to date when a point's entry for a player changes.
func (b *Board) account(p Player, c Cell, was, now *entry) {
	p &= 1
	b.values[p] += int32(now.moving - was.moving)
	b.values[p^1] += int32(now.waiting - was.waiting)
	if was.threat == now.threat {
		return
	}
	b.counts[p][was.threat&7]--
	b.counts[p][now.threat&7]++
	if now.threat >= Four {
		b.fours[p].add(c)
	} else {
		b.fours[p].remove(c)
	}
}

// Play puts the mover's stone on an empty cell. NoCell passes the move.
func (b *Board) Play(c Cell) {
	b.frames = append(b.frames, frame{b.summary, c, len(b.changes)})
	p := b.mover
	b.switchMover(c)
	if c == NoCell {
		return
	}
	b.position.Put(c.Point(), p.stone())
	b.addStone(c, p)
	b.at(c).empty = false
	b.empty.remove(c)
	b.vacancy--
	b.account(0, c, b.entry(0, c), &entry{})
	b.account(1, c, b.entry(1, c), &entry{})
	for direction := range steps {
		b.updateLine(c, direction, seen[p&1])
	}
}

// updateLine adds a new stone to the windows of the empty points along one line. Points with
// stones are left alone, since they are emptied only after this one is.
func (b *Board) updateLine(stone Cell, direction int, digits uint32) {
	direction &= 3
	step, shift := steps[direction], 4*direction
	c := stone - Cell(b.span)*step
	for offset := b.span; offset >= -b.span; offset, c = offset-1, c+step {
		pt := b.at(c)
		if !pt.empty {
			continue
		}
		was, after := pt.codes, pt.windows[direction]+digits*uint32(digit(offset))
		b.changes = append(b.changes, change{c, uint8(direction), pt.windows[direction], after, was})
		pt.windows[direction] = after
		now := was&^(0xf000f<<shift) | b.shapePair(after)<<shift
		pt.codes = now
		if code(was) != code(now) {
			b.account(0, c, &b.entries[0][code(was)], &b.entries[0][code(now)])
		}
		if was>>16 != now>>16 {
			b.account(1, c, &b.entries[1][was>>16], &b.entries[1][now>>16])
		}
	}
}

// Undo takes back the latest Play.
func (b *Board) Undo() {
	f := &b.frames[len(b.frames)-1]
	for _, old := range b.changes[f.changes:] {
		pt := b.at(old.cell)
		pt.windows[old.direction&3], pt.codes = old.window, old.codes
	}
	if f.move != NoCell {
		b.at(f.move).empty = true
		b.position.Put(f.move.Point(), gomoku.Empty)
	}
	b.summary = f.summary
	b.changes, b.frames = b.changes[:f.changes], b.frames[:len(b.frames)-1]
	if b.corrector != nil {
		b.corrector.keep(len(b.frames))
	}
}

// Mover returns the player to move.
func (b *Board) Mover() Player { return b.mover & 1 }

// Key returns a hash of the position, its size and its rule set.
func (b *Board) Key() uint64 { return b.key }

// Last returns the latest move, which is NoCell after a pass.
func (b *Board) Last() Cell { return b.recent[0] }

// Vacancy returns the number of empty points.
func (b *Board) Vacancy() int { return int(b.vacancy) }

// Restricted reports whether a player has forbidden points.
func (b *Board) Restricted(p Player) bool { return b.restricted[p&1] }

// Forbidden reports whether the mover would lose by playing on an empty cell.
func (b *Board) Forbidden(c Cell) bool {
	return b.entry(b.mover, c).suspect && b.position.Foul(c.Point()) != gomoku.NoReason
}

// AppendEmpty adds every empty point.
func (b *Board) AppendEmpty(cells []Cell) []Cell { return b.empty.appendTo(cells) }

// AppendNear adds the empty points near a stone.
func (b *Board) AppendNear(cells []Cell) []Cell {
	near := b.near
	for i := range near {
		near[i] &= b.empty[i]
	}
	return near.appendTo(cells)
}
