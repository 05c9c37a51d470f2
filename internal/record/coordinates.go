package record

import "chuhe/rules"

// coordinates is a move that names the point reached: h2e2 and H2-E2, or as in
// chess Che2, Hxg7, axa3, xa3 and g5. Ranks are as written, so they may be 1-10.
type coordinates struct {
	lead               rune // the first letter, which may be a piece or a file; 0 in g5 and xg5
	fromFile, fromRank int  // what follows the lead, or notGiven
	toFile, toRank     int
	mixedCase          bool // the lead is a capital and the last letter is not
}

// notGiven marks a part that is not written.
const notGiven = -1

func (w *window) coordinates() (spelling, int) {
	lead := w.signs[0]
	if lower(lead) == 'x' {
		return w.soldierTo(1)
	}
	_, isPiece := kindOf(lead)
	if !isLetter(lead) || !isPiece && fileOf(lead) == notGiven {
		return nil, 0
	}
	// The longest reading wins: Ra0a1 before Raa1, R0a1 and Ra1.
	for _, has := range [...]struct{ file, rank bool }{{true, true}, {false, true}, {true, false}, {}} {
		if m, n := w.afterLead(has.file, has.rank); n > 0 {
			return m, n
		}
	}
	return w.soldierTo(0)
}

// soldierTo reads a soldier's move that gives only the point reached, at sign i.
func (w *window) soldierTo(i int) (spelling, int) {
	if file, rank, n := w.point(i); n > 0 {
		return coordinates{fromFile: notGiven, fromRank: notGiven, toFile: file, toRank: rank}, n
	}
	return nil, 0
}

func (w *window) afterLead(hasFile, hasRank bool) (m coordinates, n int) {
	m = coordinates{lead: w.signs[0], fromFile: notGiven, fromRank: notGiven}
	i := 1
	if hasFile {
		if m.fromFile = fileOf(w.signs[i]); m.fromFile == notGiven {
			return m, 0
		}
		i++
	}
	if hasRank {
		if m.fromRank, i = w.rank(i); i == 0 {
			return m, 0
		}
	}
	if r := lower(w.signs[i]); r == 'x' || r == '-' {
		i++
	}
	m.mixedCase = isUpper(m.lead) && !isUpper(w.signs[i])
	m.toFile, m.toRank, n = w.point(i)
	return m, n
}

// point reads a point at sign i, and gives the index after it, or 0.
func (w *window) point(i int) (file, rank, next int) {
	if file = fileOf(w.signs[i]); file == notGiven {
		return 0, 0, 0
	}
	rank, next = w.rank(i + 1)
	return file, rank, next
}

func (w *window) rank(i int) (rank, next int) {
	switch {
	case w.signs[i] == '1' && w.signs[i+1] == '0':
		return 10, i + 2
	case isDigit(w.signs[i]):
		return int(w.signs[i] - '0'), i + 1
	}
	return 0, 0
}

func fileOf(r rune) int {
	if r = lower(r); r >= 'a' && r <= 'i' {
		return int(r - 'a')
	}
	return notGiven
}

// isPlain tells whether m has the form of ICCS.
func (m coordinates) isPlain() bool {
	return fileOf(m.lead) != notGiven && m.fromFile == notGiven && m.fromRank != notGiven
}

func (m coordinates) candidates(pos *rules.Position, d dialect, moves []rules.Move) []rules.Move {
	if m.lead == 0 {
		return m.movesOf(pos, d, rules.Soldier, notGiven, moves)
	}
	kind, isPiece := kindOf(m.lead)
	file := fileOf(m.lead)
	if m.isPlain() {
		if fromRank, toRank := m.fromRank-d.firstRank, m.toRank-d.firstRank; onBoard(file, fromRank) && onBoard(m.toFile, toRank) {
			moves = append(moves, rules.NewMove(rules.NewPoint(file, fromRank), rules.NewPoint(m.toFile, toRank)))
		}
		isPiece = isPiece && m.mixedCase && !d.caseBlind
	} else if m.leadCanBeFile(d) {
		moves = m.movesOf(pos, d, rules.Soldier, file, moves)
	}
	if isPiece && (d.caseBlind || isUpper(m.lead) || file == notGiven) {
		moves = m.movesOf(pos, d, kind, m.fromFile, moves)
	}
	return moves
}

// leadCanBeFile tells whether m can be a soldier's move like axa3.
func (m coordinates) leadCanBeFile(d dialect) bool {
	return fileOf(m.lead) != notGiven && m.fromFile == notGiven && (d.caseBlind || !isUpper(m.lead))
}

// movesOf appends the moves to m's point by pieces of a kind.
func (m coordinates) movesOf(pos *rules.Position, d dialect, kind rules.Kind, fromFile int, moves []rules.Move) []rules.Move {
	if !onBoard(m.toFile, m.toRank-d.firstRank) {
		return moves
	}
	piece, to := rules.NewPiece(pos.Turn(), kind), rules.NewPoint(m.toFile, m.toRank-d.firstRank)
	for file := range 9 {
		if fromFile != notGiven && file != fromFile {
			continue
		}
		for rank := range 10 {
			from := rules.NewPoint(file, rank)
			if pos.At(from) == piece && (m.fromRank == notGiven || m.fromRank-d.firstRank == rank) {
				moves = append(moves, rules.NewMove(from, to))
			}
		}
	}
	return moves
}
