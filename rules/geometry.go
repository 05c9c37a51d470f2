package rules

// The tables have a row for every value of a Point, which spares the bounds
// checks. Only the first NumPoints rows are used.
const pointValues = 256

var (
	// pointBit holds the set of one point.
	pointBit [pointValues]bitboard
	places   [pointValues]place
	// lines holds the other points of a point's rank and file.
	lines [pointValues]bitboard
	// steps holds a piece's destinations on an empty board, and origins the
	// points from which it arrives. Chariots and cannons use slides instead.
	steps, origins [16][NumPoints]bitboard
	// leaps holds a horse's destinations for each pattern of blocked legs.
	leaps [NumPoints][16]bitboard
	// between holds the points that can block a move: those along a line, the
	// horse's leg or the elephant's eye.
	between [NumPoints][NumPoints]bitboard
	// surroundings holds every point whose occupant can matter to a check.
	surroundings [pointValues]bitboard
	// slides is indexed by a place on a line, then by the line's occupancy.
	slides [NumRanks][1 << NumRanks]slide
	// zobrist holds the random numbers from which position keys are made.
	zobrist [16][NumPoints]uint64
)

const blackToMoveKey = 0x9e3779b97f4a7c15

// slide is what a piece sees along one line, a bit for each place.
type slide struct {
	open   uint16 // up to and including the first piece each way
	behind uint16 // the second piece each way
}

type delta struct{ files, ranks int }

var (
	// straight is in the order of the bits of a pattern of blocked legs.
	straight = []delta{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}
	diagonal = []delta{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
)

func init() {
	for pt := range Point(NumPoints) {
		initPlace(pt)
	}
	for pt := range Point(NumPoints) {
		initLines(pt)
		initHorse(pt)
		for _, c := range []Color{Red, Black} {
			initDefenders(c, pt)
			initSoldier(c, pt)
		}
	}
	for at := range slides {
		for occupied := range slides[at] {
			slides[at][occupied] = newSlide(at, occupied)
		}
	}
	initZobrist()
}

func initPlace(pt Point) {
	at := place{file: uint8(pt.File()), rank: uint8(pt.Rank()), redShift: halfPoints, blackShift: halfPoints}
	if pt.half() == Red {
		pointBit[pt].red = 1 << pt
		at.redShift = at.rank * NumFiles
	} else {
		pointBit[pt].black = 1 << (pt - halfPoints)
		at.blackShift = (at.rank - halfRanks) * NumFiles
	}
	places[pt] = at
}

func initLines(from Point) {
	for _, d := range straight {
		var passed bitboard
		for to, ok := from.offset(d.files, d.ranks); ok; to, ok = to.offset(d.files, d.ranks) {
			between[from][to] = passed
			passed = passed.or(pointBit[to])
		}
		lines[from] = lines[from].or(passed)
	}
	surroundings[from] = surroundings[from].or(lines[from])
}

func addStep(piece Piece, from, to Point) {
	steps[piece][from] = steps[piece][from].or(pointBit[to])
	origins[piece][to] = origins[piece][to].or(pointBit[from])
}

func initHorse(from Point) {
	for i, d := range straight {
		leg, _ := from.offset(d.files, d.ranks)
		for _, side := range []int{-1, 1} {
			to, ok := from.offset(2*d.files+side*d.ranks, 2*d.ranks+side*d.files)
			if !ok {
				continue
			}
			addStep(NewPiece(Red, Horse), from, to)
			addStep(NewPiece(Black, Horse), from, to)
			between[from][to] = pointBit[leg]
			surroundings[to] = surroundings[to].or(pointBit[from]).or(pointBit[leg])
			for blocked := range leaps[from] {
				if blocked>>i&1 == 0 {
					leaps[from][blocked] = leaps[from][blocked].or(pointBit[to])
				}
			}
		}
	}
}

func initDefenders(c Color, from Point) {
	for _, d := range straight {
		if to, ok := from.offset(d.files, d.ranks); ok && to.inPalace(c) {
			addStep(NewPiece(c, General), from, to)
		}
	}
	for _, d := range diagonal {
		near, ok := from.offset(d.files, d.ranks)
		if ok && near.inPalace(c) {
			addStep(NewPiece(c, Advisor), from, near)
		}
		if to, ok := from.offset(2*d.files, 2*d.ranks); ok {
			between[from][to] = pointBit[near]
			if to.half() == c {
				addStep(NewPiece(c, Elephant), from, to)
			}
		}
	}
}

func initSoldier(c Color, from Point) {
	for _, d := range straight {
		to, ok := from.offset(d.files, d.ranks)
		if ok && (to.rankFor(c) > from.rankFor(c) || d.ranks == 0 && from.half() != c) {
			addStep(NewPiece(c, Soldier), from, to)
		}
	}
}

// newSlide walks both ways along a line of ten places.
func newSlide(at, occupied int) (s slide) {
	for _, step := range []int{-1, 1} {
		passed := 0
		for i := at + step; i >= 0 && i < NumRanks && passed < 2; i += step {
			piece := occupied >> i & 1
			if passed == 0 {
				s.open |= 1 << i
			} else {
				s.behind |= uint16(piece) << i
			}
			passed += piece
		}
	}
	return s
}

// initZobrist uses SplitMix64, so that keys are the same in every release.
func initZobrist() {
	var state uint64
	for piece := 1; piece < len(zobrist); piece++ {
		for pt := range zobrist[piece] {
			state += 0x9e3779b97f4a7c15
			z := (state ^ state>>30) * 0xbf58476d1ce4e5b9
			z = (z ^ z>>27) * 0x94d049bb133111eb
			zobrist[piece][pt] = z ^ z>>31
		}
	}
}
