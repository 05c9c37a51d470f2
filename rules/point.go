package rules

// The size of the board.
const (
	NumFiles  = 9
	NumRanks  = 10
	NumPoints = NumFiles * NumRanks
)

// Point is an intersection, numbered 9×rank + file from Red's left corner.
type Point uint8

// NewPoint returns the point on a file (0-8, from Red's left) and a rank (0-9,
// from Red's side). Both must be on the board.
func NewPoint(file, rank int) Point { return Point(rank*NumFiles + file) }

// File returns 0 to 8, from Red's left.
func (pt Point) File() int { return int(pt % NumFiles) }

// Rank returns 0 to 9, from Red's side.
func (pt Point) Rank() int { return int(pt / NumFiles) }

// Mirror returns the point with left and right exchanged.
func (pt Point) Mirror() Point { return NewPoint(NumFiles-1-pt.File(), pt.Rank()) }

// String returns the point in ICCS, such as "e2".
func (pt Point) String() string {
	return string([]byte{'a' + byte(pt.File()), '0' + byte(pt.Rank())})
}

// offset returns the point some files and ranks away, if there is one.
func (pt Point) offset(files, ranks int) (Point, bool) {
	file, rank := pt.File()+files, pt.Rank()+ranks
	return NewPoint(file, rank), file >= 0 && file < NumFiles && rank >= 0 && rank < NumRanks
}

// rankFor counts the rank from a side's own edge.
func (pt Point) rankFor(c Color) int {
	if c == Black {
		return NumRanks - 1 - pt.Rank()
	}
	return pt.Rank()
}

// half returns the side on whose bank of the river the point lies.
func (pt Point) half() Color { return Color(pt / halfPoints) }

func (pt Point) inPalace(c Color) bool {
	return pt.File() >= 3 && pt.File() <= 5 && pt.rankFor(c) <= 2
}
