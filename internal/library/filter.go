package library

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"chuhe/internal/game"
	"chuhe/internal/opening"
)

// Filter narrows a list. A field that is zero lets every game through.
type Filter struct {
	Player     string // on either side and in either script, with or without a team before it
	Outcome    Outcome
	Openings   []opening.Code // any of them
	Year       int            // in which the game was played
	Kind       game.Kind
	Favourites bool
}

// Outcome is a way for a game to have ended.
type Outcome string

// The outcomes. Won and Lost are for the filter's player or, if it has none, for the library's owner.
const (
	Won        Outcome = "won"
	Lost       Outcome = "lost"
	RedWon     Outcome = "red"
	BlackWon   Outcome = "black"
	WhiteWon   Outcome = "white"
	Drawn      Outcome = "drawn"
	Unfinished Outcome = "unfinished"
)

// Outcomes lists them all.
var Outcomes = []Outcome{Won, Lost, RedWon, BlackWon, WhiteWon, Drawn, Unfinished}

// Conditions counts the fields that are set.
func (f Filter) Conditions() (count int) {
	for _, set := range []bool{f.Player != "", f.Outcome != "", len(f.Openings) > 0, f.Year != 0, f.Kind != "", f.Favourites} {
		if set {
			count++
		}
	}
	return count
}

// A sieve applies a filter. Names recur, so it spells each for comparison only once.
type sieve struct {
	Filter
	spellings map[string]string
}

func (f Filter) apply(entries []*indexEntry) (passed []*indexEntry) {
	s := sieve{f, map[string]string{}}
	for _, entry := range entries {
		if s.passes(entry) {
			passed = append(passed, entry)
		}
	}
	return passed
}

func (s sieve) passes(e *indexEntry) bool {
	if s.Favourites && !e.Favourite || s.Kind != "" && e.Kind != s.Kind || s.Year != 0 && e.played.year() != s.Year {
		return false
	}
	if len(s.Openings) > 0 && !slices.Contains(s.Openings, e.ECCO) {
		return false
	}
	if _, plays := s.side(e); s.Player != "" && !plays {
		return false
	}
	return s.Outcome == "" || s.ended(e, s.Outcome)
}

func (s sieve) spelling(name string) string {
	spelt, known := s.spellings[name]
	if !known {
		spelt = Searchable(name)
		s.spellings[name] = spelt
	}
	return spelt
}

// side is that of the player for whom a game counts as won or lost.
func (s sieve) side(e *indexEntry) (side game.Side, known bool) {
	if s.Player == "" {
		return e.Own.Side()
	}
	player := s.spelling(s.Player)
	if isPlayer(s.spelling(e.First), player) {
		return game.First, true
	}
	return game.Second, isPlayer(s.spelling(e.Second), player)
}

// isPlayer allows for the team that Chinese records often put before a name, as in 广东吕钦.
func isPlayer(name, player string) bool {
	team, ends := strings.CutSuffix(name, player)
	if !ends || team == "" {
		return ends
	}
	first, _ := utf8.DecodeRuneInString(player)
	return unicode.Is(unicode.Han, first) && utf8.RuneCountInString(team) >= 2 && utf8.RuneCountInString(player) >= 2
}

func (s sieve) ended(e *indexEntry, outcome Outcome) bool {
	winner, decided := e.Result.Winner()
	switch outcome {
	case Drawn:
		return e.Result == game.Draw
	case Unfinished:
		return e.Result == game.Undecided
	case Won, Lost:
		side, known := s.side(e)
		return decided && known && (side == winner) == (outcome == Won)
	}
	colours := [...]Outcome{RedWon, BlackWon}
	if e.Kind == game.Gomoku {
		colours = [...]Outcome{BlackWon, WhiteWon}
	}
	return decided && colours[winner] == outcome
}

// Count is a value for a filter, and the number of games that it would let through.
type Count[T any] struct {
	Value T
	Games int
}

// Choices are the values worth offering for each field of a filter, while the other fields stay as they are.
type Choices struct {
	Games    int                   // that the query finds
	Players  []Count[string]       // the busiest first
	Openings []Count[opening.Code] // by code
	Years    []Count[int]          // the latest first
	Outcomes []Outcome
	Kinds    []game.Kind
}

// Choices returns what a query could be changed to.
func (l *Library) Choices(q Query) (c Choices) {
	all := l.candidates(q)
	without := func(clear func(*Filter)) []*indexEntry {
		f := q.Filter
		clear(&f)
		return f.apply(all)
	}
	c.Games = len(q.Filter.apply(all))
	c.Players = countPlayers(without(func(f *Filter) { f.Player, f.Outcome = "", "" }))
	c.Openings = countBy(without(func(f *Filter) { f.Openings = nil }), func(e *indexEntry) opening.Code { return e.ECCO })
	c.Years = countBy(without(func(f *Filter) { f.Year = 0 }), func(e *indexEntry) int { return e.played.year() })
	slices.Reverse(c.Years)
	for _, kind := range slices.Backward(countBy(all, func(e *indexEntry) game.Kind { return e.Kind })) {
		c.Kinds = append(c.Kinds, kind.Value)
	}
	s, games := sieve{q.Filter, map[string]string{}}, without(func(f *Filter) { f.Outcome = "" })
	for _, outcome := range Outcomes {
		if outcome == q.Outcome || slices.ContainsFunc(games, func(e *indexEntry) bool { return s.ended(e, outcome) }) {
			c.Outcomes = append(c.Outcomes, outcome)
		}
	}
	return c
}

// countBy leaves out the zero value, and sorts the rest.
func countBy[T cmp.Ordered](entries []*indexEntry, valueOf func(*indexEntry) T) (counts []Count[T]) {
	games := map[T]int{}
	for _, entry := range entries {
		games[valueOf(entry)]++
	}
	delete(games, *new(T))
	for value, count := range games {
		counts = append(counts, Count[T]{value, count})
	}
	slices.SortFunc(counts, func(a, b Count[T]) int { return cmp.Compare(a.Value, b.Value) })
	return counts
}

// countPlayers takes the spellings of a name together, under the commonest. A name also
// counts the games in which a team stands before it.
func countPlayers(entries []*indexEntry) (players []Count[string]) {
	spellings := map[string]int{}
	for _, entry := range entries {
		spellings[entry.First]++
		if entry.Second != entry.First {
			spellings[entry.Second]++
		}
	}
	delete(spellings, "")
	var names []Count[string]
	for name, games := range spellings {
		names = append(names, Count[string]{name, games})
	}
	busiestFirst := func(a, b Count[string]) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Value, b.Value)) }
	slices.SortFunc(names, busiestFirst)
	places := map[string]int{}
	for _, name := range names {
		spelt := Searchable(name.Value)
		if i, known := places[spelt]; known {
			players[i].Games += name.Games
		} else {
			places[spelt], players = len(players), append(players, name)
		}
	}
	alone := slices.Clone(players)
	for name, i := range places {
		for start := range name {
			if j, known := places[name[start:]]; known && j != i && isPlayer(name, name[start:]) {
				players[j].Games += alone[i].Games
			}
		}
	}
	slices.SortFunc(players, busiestFirst)
	return players
}
