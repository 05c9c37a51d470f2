package art

import (
	"strconv"

	"chuhe/rules"
)

// Coordinates says what is written in the margins of a xiangqi board.
type Coordinates uint8

// FileNumbers is what a real board has.
const (
	FileNumbers   Coordinates = iota // from each side's right: Red's in Chinese, Black's in digits
	FileDigits                       // the same, all in digits, as WXF notation has them
	ICCS                             // files a to i and ranks 0 to 9
	NoCoordinates                    // for small diagrams
)

// Xiangqi is the surface of a xiangqi board.
type Xiangqi struct {
	Coordinates Coordinates
	Material    Material
}

const (
	lastFile  = rules.NumFiles - 1
	lastRank  = rules.NumRanks - 1
	lineWidth = 0.024
	borderGap = 0.11 // between the two lines of the border
)

var chineseNumerals = []rune("一二三四五六七八九")

// Points returns 9 and 10.
func (Xiangqi) Points() (files, ranks int) { return rules.NumFiles, rules.NumRanks }

// Bounds has margins just wide enough for the pieces and the coordinates.
func (x Xiangqi) Bounds() Box {
	across, down := 0.6, 0.92
	switch x.Coordinates {
	case ICCS:
		across = 0.84
	case NoCoordinates:
		down = across
	}
	return Box{-across, -down, lastFile + across, lastRank + down}
}

func (x Xiangqi) finish() finish { return finishes[x.Material] }

func (x Xiangqi) drawLines(s *sheet, flipped bool) {
	f := x.finish()
	s.stainOutside(Box{0, 0, lastFile, lastRank}.grown(borderGap), f.margin)
	// A pale copy just below each line is the lit wall of its groove.
	drawXiangqiGrid(s, max(lineWidth*0.8, 1/s.scaleY), f.lip)
	drawXiangqiGrid(s, 0, f.line)
	drawRiverWord(s, "楚", "河", 2, f)
	drawRiverWord(s, "漢", "界", 6, f)
	x.drawCoordinates(s, flipped)
}

// drawRiverWord writes two characters either side of a file, unless a diagram's edge would cut them.
func drawRiverWord(s *sheet, first, second string, column float64, f finish) {
	if s.box.Left > column-1 || s.box.Right < column+1 || s.box.Top > 4 || s.box.Bottom < 5 {
		return
	}
	for i, character := range []string{first, second} {
		word := s.letter(lettering{text: character, size: 0.66, weight: 0.006}, column-0.5+float64(i), 4.5)
		s.engrave(word, f.line.faded(0.78), 0.014, f.lip.a*f.lip.g*1.2)
	}
}

func drawXiangqiGrid(s *sheet, shift float64, p paint) {
	rule := func(line Box) { s.rule(line.moved(shift, shift), lineWidth, p) }
	for row := 1.0; row < lastRank; row++ {
		rule(Box{0, row, lastFile, row})
	}
	for column := 1.0; column < lastFile; column++ {
		rule(Box{column, 0, column, 4})
		rule(Box{column, 5, column, lastRank})
	}
	grid := Box{0, 0, lastFile, lastRank}.moved(shift, shift)
	s.frame(grid, lineWidth, p)
	s.frame(grid.grown(borderGap), lineWidth*1.9, p)

	cross := stroke(vertex{}, vertex{1, 1}, lineWidth*0.9).mirrored()
	for _, row := range []float64{1, 8} {
		s.fill(square(1).moved(4, row), cross.moved(4, row+shift), p)
	}
	for _, row := range []float64{2, 7} {
		drawPost(1, row, rule)
		drawPost(7, row, rule)
	}
	for column := 0.0; column <= lastFile; column += 2 {
		drawPost(column, 3, rule)
		drawPost(column, 6, rule)
	}
}

// drawPost rules the corner marks of a point on which a cannon or a soldier starts.
func drawPost(column, row float64, rule func(Box)) {
	const gap, reach = 0.085, 0.23
	for _, dx := range []float64{-1, 1} {
		if column+dx < 0 || column+dx > lastFile {
			continue
		}
		for _, dy := range []float64{-1, 1} {
			x, y, farX, farY := column+dx*gap, row+dy*gap, column+dx*reach, row+dy*reach
			rule(Box{min(x, farX), y, max(x, farX), y})
			rule(Box{x, min(y, farY), x, max(y, farY)})
		}
	}
}

func (x Xiangqi) drawCoordinates(s *sheet, flipped bool) {
	if x.Coordinates == NoCoordinates {
		return
	}
	const size, away = 0.29, 0.68
	for column := range rules.NumFiles {
		for row, y := range map[int]float64{0: -away, lastRank: lastRank + away + 0.015} {
			s.label(x.fileName(fromBottom(x, flipped, column, row)), size, float64(column), y, x.finish().line)
		}
	}
	if x.Coordinates != ICCS {
		return
	}
	for row := range rules.NumRanks {
		_, rank := fromBottom(x, flipped, 0, row)
		s.label(strconv.Itoa(rank), size, -0.63, float64(row), x.finish().line)
		s.label(strconv.Itoa(rank), size, lastFile+0.63, float64(row), x.finish().line)
	}
}

// fileName returns what is written beyond a point of either back rank.
func (x Xiangqi) fileName(file, rank int) string {
	switch {
	case x.Coordinates == ICCS:
		return string(rune('a' + file))
	case rank == lastRank:
		return strconv.Itoa(file + 1)
	case x.Coordinates == FileDigits:
		return strconv.Itoa(rules.NumFiles - file)
	}
	return string(chineseNumerals[lastFile-file])
}
