package record

import (
	"strings"

	"chuhe/rules"
)

// vietnamese is a move such as P2-5, Xt/1 or "Mã 8 tấn 7". It counts as WXF does, but its letters and signs differ.
type vietnamese struct {
	relative
	// asWXF is the other meaning of a spelling that WXF has too, or nil. P2.4 is a
	// cannon's advance in one and a soldier's sidestep in the other, so the game's other moves decide.
	asWXF spelling
	// wordLike is set for V1.2, which is more often a version's number.
	wordLike bool
}

func (m vietnamese) candidates(pos *rules.Position, d dialect, moves []rules.Move) []rules.Move {
	switch {
	case d.vietnamese:
		return m.relative.candidates(pos, d, moves)
	case m.asWXF != nil:
		return m.asWXF.candidates(pos, d, moves)
	}
	return moves
}

// A term is one meaning, with its spellings. One that begins another comes after it.
type term[T any] struct {
	meaning   T
	spellings []string
}

var (
	vietnamesePieces = []term[rules.Kind]{
		{rules.General, strings.Fields("tướng soái tg")},
		{rules.Soldier, strings.Fields("binh tốt tot chốt chot b c")},
		{rules.Elephant, strings.Fields("tượng t v")},
		{rules.Advisor, strings.Fields("sĩ sỹ si s")},
		{rules.Horse, strings.Fields("mã ma m")},
		{rules.Chariot, strings.Fields("xe x")},
		{rules.Cannon, strings.Fields("pháo phao p")},
	}
	vietnamesePlaces = []term[place]{
		{placeFront, strings.Fields("trước truoc t")},
		{placeMiddle, strings.Fields("giữa giua g")},
		{placeRear, strings.Fields("sau s")},
	}
	vietnameseDirections = []term[int]{
		{1, strings.Fields(". tấn tiến tan tien")},
		{-1, strings.Fields("/ thoái thối lùi thoai")},
		{0, strings.Fields("- bình binh")},
	}
)

func cutTerm[T any](s string, terms []term[T]) (meaning T, rest string, ok bool) {
	first, _ := peek(s)
	for _, t := range terms {
		for _, spelling := range t.spellings {
			if rune(spelling[0]) != lower(first) {
				continue
			}
			if rest, ok := cutWord(s, spelling); ok {
				return t.meaning, rest, true
			}
		}
	}
	return meaning, s, false
}

// cutVietnamese reads a piece, its file or its place or both, a direction and a number.
func cutVietnamese(s string) (m vietnamese, rest string, ok bool) {
	first, size := peek(s)
	if !isLetter(first) || !strings.ContainsRune("bcmpstvx", lower(first)) {
		return m, s, false
	}
	if m.kind, rest, ok = cutTerm(s, vietnamesePieces); !ok {
		return m, s, false
	}
	// Spaces stand only between whole words.
	gap := func(s string) string { return s }
	if len(s)-len(rest) > size {
		gap = skipSpaces
	}
	m.file, rest = cutDigit(gap(rest))
	if _, _, isDirection := cutTerm(gap(rest), vietnameseDirections); !isDirection {
		m.place, rest, _ = cutTerm(gap(rest), vietnamesePlaces)
	}
	if m.file == 0 {
		m.file, rest = cutDigit(gap(rest))
	}
	m.direction, rest, ok = cutTerm(gap(rest), vietnameseDirections)
	m.number, rest = cutDigit(gap(rest))
	m.wordLike = lower(first) == 'v'
	return m, rest, ok && m.number > 0 && (m.file > 0 || m.place != placeAny)
}

// cutDigit reads 1 to 9, or gives 0.
func cutDigit(s string) (digit int, rest string) {
	if r, size := peek(s); r >= '1' && r <= '9' {
		return int(r - '0'), s[size:]
	}
	return 0, s
}

// isPossible rules out the moves that no position allows: a soldier's retreat and an elephant's sidestep.
func (m relative) isPossible() bool {
	return (m.kind != rules.Soldier || m.direction >= 0) && (m.kind != rules.Elephant || m.direction != 0)
}
