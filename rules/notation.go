package rules

// Chinese writes m in simplified Chinese notation, such as 炮二平五. Three or more
// soldiers that share files are numbered, so no two legal moves read alike.
// It returns "" if no piece stands where m starts.
func (p Position) Chinese(m Move) string { return p.notate(m, &simplifiedScript) }

// ChineseTraditional is [Position.Chinese] in traditional characters, such as 馬８進７.
func (p Position) ChineseTraditional(m Move) string { return p.notate(m, &traditionalScript) }

// WXF writes m in the World Xiangqi Federation's notation, such as C2.5. Soldiers
// that [Position.Chinese] numbers are lettered Pa to Pe.
// It returns "" if no piece stands where m starts.
func (p Position) WXF(m Move) string { return p.notate(m, &wxfScript) }

// A script holds the signs of one notation. Pairs are Red's, then Black's.
type script struct {
	pieces     [2][]rune // by Kind
	numbers    [2][]rune
	directions []rune // back, sideways, forward
	places     []rune // front, middle, rear, then first to fifth
	placeFirst bool
}

var (
	simplifiedScript = script{
		pieces:     [2][]rune{[]rune("帅仕相马车炮兵"), []rune("将士象马车炮卒")},
		numbers:    [2][]rune{[]rune("一二三四五六七八九"), []rune("１２３４５６７８９")},
		directions: []rune("退平进"),
		places:     []rune("前中后一二三四五"),
		placeFirst: true,
	}
	traditionalScript = script{
		pieces:     [2][]rune{[]rune("帥仕相馬車炮兵"), []rune("將士象馬車炮卒")},
		numbers:    simplifiedScript.numbers,
		directions: []rune("退平進"),
		places:     []rune("前中後一二三四五"),
		placeFirst: true,
	}
	wxfScript = script{
		pieces:     [2][]rune{[]rune("KAEHRCP"), []rune("KAEHRCP")},
		numbers:    [2][]rune{[]rune("123456789"), []rune("123456789")},
		directions: []rune("-.+"),
		places:     []rune("+.-abcde"),
	}
)

// Indexes into script.places.
const (
	placeFront = iota
	placeMiddle
	placeRear
	placeFirstNumbered
	placeNone = -1
)

func (p Position) notate(m Move, s *script) string {
	if m == NoMove || p.At(m.From()) == NoPiece {
		return ""
	}
	piece := p.At(m.From())
	side := 0
	if piece.Color() == Black {
		side = 1
	}
	fromFile, fromRank := seenBy(piece.Color(), m.From())
	toFile, toRank := seenBy(piece.Color(), m.To())
	number := toFile
	if toFile == fromFile && toRank != fromRank {
		number = max(toRank-fromRank, fromRank-toRank) - 1
	}

	signs := [4]rune{
		s.pieces[side][piece.Kind()],
		s.numbers[side][fromFile],
		s.directions[min(max(toRank-fromRank, -1), 1)+1],
		s.numbers[side][number],
	}
	if place := p.placeOnFile(m.From()); place != placeNone {
		signs[1] = s.places[place]
		if s.placeFirst {
			signs[0], signs[1] = signs[1], signs[0]
		}
	}
	return string(signs[:])
}

// seenBy gives a point as c counts it: files from its own right and ranks from
// its own back rank, both from 0.
func seenBy(c Color, pt Point) (file, rank int) {
	if c == Red {
		return 8 - pt.File(), pt.Rank()
	}
	return pt.File(), 9 - pt.Rank()
}

// placeOnFile returns the place, such as front or rear, that tells the piece on pt
// from like pieces on its file.
// Advisors and elephants need no place, since only the rear one can advance.
func (p Position) placeOnFile(pt Point) int {
	piece := p.At(pt)
	if piece.Kind() == Advisor || piece.Kind() == Elephant {
		return placeNone
	}
	onFile, ahead := p.likePiecesOnFile(pt.File(), pt)
	if onFile == 1 {
		return placeNone
	}
	stacked, toTheRight := onFile, 0
	for file := range 9 {
		n, _ := p.likePiecesOnFile(file, pt)
		if file == pt.File() || n < 2 {
			continue
		}
		stacked += n
		if (file > pt.File()) == (piece.Color() == Red) {
			toTheRight += n
		}
	}
	switch {
	case stacked > 3:
		return placeFirstNumbered + toTheRight + ahead
	case ahead == 0:
		return placeFront
	case ahead == onFile-1:
		return placeRear
	}
	return placeMiddle
}

// likePiecesOnFile counts the pieces on a file that are like the one on pt, and how
// many of them are nearer the enemy than it.
func (p Position) likePiecesOnFile(file int, pt Point) (count, ahead int) {
	piece := p.At(pt)
	for rank := range 10 {
		if p.At(NewPoint(file, rank)) != piece {
			continue
		}
		count++
		if rank != pt.Rank() && (rank > pt.Rank()) == (piece.Color() == Red) {
			ahead++
		}
	}
	return count, ahead
}
