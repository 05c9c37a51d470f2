package record

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

var (
	sgfTags = map[string]string{
		"GN": TagTitle, "EV": TagEvent, "RO": "Round", "DT": TagDate, "PC": TagSite, "PB": TagFirst, "PW": TagSecond,
		"ON": TagOpening, "AN": "Annotator", "US": "Author", "SO": "Source", "CP": "Copyright",
	}
	sgfStones = map[string]gomoku.Stone{"B": gomoku.Black, "W": gomoku.White, "AB": gomoku.Black, "AW": gomoku.White, "AE": gomoku.Empty}
	// sgfSettings are the properties that say which game is played.
	sgfSettings = []string{"GM", "SZ", "RU", "RE", "KM", "HA", "PL"}
)

// An sgfGame is the draft that an sgfReader is filling.
type sgfGame struct {
	gomokuDraft
	settings map[string]string
	setup    [26][26]gomoku.Stone // by column and row from the top
	current  *placed
	forks    []*placed // the move after which each open bracket began
	tooDeep  int       // brackets open beyond MaxNesting
	comments []string  // of this node, whose move may come later
	leading  bool      // no move has come since a later variation's bracket
}

func newSGFGame() *sgfGame {
	g := &sgfGame{settings: map[string]string{}}
	g.current = &g.root
	return g
}

func (g *sgfGame) openBranch(line int) {
	g.endNode()
	if len(g.forks) > MaxNesting {
		g.stopLine(&Error{Reason: TooDeep, Line: line})
		g.tooDeep++
		return
	}
	g.forks = append(g.forks, g.current)
	g.leading = len(g.current.next) > 0
}

func (g *sgfGame) closeBranch() {
	g.leading = false
	g.endNode()
	if g.tooDeep > 0 {
		g.tooDeep--
		return
	}
	g.current, g.forks = g.forks[len(g.forks)-1], g.forks[:len(g.forks)-1]
}

// endNode gives a node's comments to its move, or to the move before it.
// Those that introduce a variation wait for its first move.
func (g *sgfGame) endNode() {
	if !g.leading {
		g.current.comments, g.comments = append(g.current.comments, g.comments...), nil
	}
}

func (g *sgfGame) addMove(m *placed) {
	if g.current.fault != nil || g.count > MaxMoves {
		return
	}
	g.count++
	if g.count > MaxMoves {
		m.fault = &Error{Reason: TooManyMoves, Line: m.line}
	}
	g.current.next = append(g.current.next, m)
	g.current, g.leading = m, false
}

func (g *sgfGame) stopLine(fault *Error) { g.addMove(&placed{fault: fault}) }

func (g *sgfGame) addProperty(name, value string, line int) {
	stone, placesStone := sgfStones[name]
	switch {
	case placesStone && len(name) == 1:
		g.readMove(&placed{stone: stone, text: name + "[" + value + "]", line: line}, value)
	case placesStone && (g.count > 0 || len(g.forks) > 1):
		g.stopLine(&Error{Reason: StonesAdded, Line: line, Text: Excerpt(name + "[" + value + "]")})
	case placesStone:
		g.readSetup(stone, value, line)
	case name == "C" || name == "GC" || name == "N":
		g.comments = append(g.comments, commentList(value)...)
	case name == "":
		g.stopLine(&Error{Reason: UnreadableMove, Line: line, Text: Excerpt(value)})
	case sgfTags[name] != "":
		g.tags.Set(sgfTags[name], strings.Join(strings.Fields(value), " "))
	case slices.Contains(sgfSettings, name) && g.settings[name] == "":
		g.settings[name] = strings.ToLower(foldString(value))
	}
}

// sgfPoint reads a column and a row from the top.
func sgfPoint(value string) (point [2]int, ok bool) {
	value = strings.ToLower(withoutSpaces(value))
	if len(value) != 2 || skip(value, isLetter) != "" {
		return point, false
	}
	return [2]int{int(value[0] - 'a'), int(value[1] - 'a')}, true
}

// rows is the board's height, which is known before the first move.
func (g *sgfGame) rows() int {
	width, _, _ := strings.Cut(g.settings["SZ"], ":")
	rows, _ := strconv.Atoi(trim(width))
	return cmp.Or(rows, gomoku.DefaultSize)
}

// readMove skips a pass. If play goes on after it, the next move is the wrong colour's, and a fault.
func (g *sgfGame) readMove(m *placed, value string) {
	point, ok := sgfPoint(value)
	switch {
	case value == "" || value == "tt" && g.rows() < 20:
		return
	case !ok:
		m.fault = &Error{Reason: UnreadableMove, Line: m.line, Text: Excerpt(m.text)}
	}
	m.point = gomoku.Point{Col: point[0], Row: g.rows() - 1 - point[1]}
	g.addMove(m)
}

// readSetup reads a point, or a rectangle such as aa:cc.
func (g *sgfGame) readSetup(stone gomoku.Stone, value string, line int) {
	corner, opposite, _ := strings.Cut(value, ":")
	from, fromOK := sgfPoint(corner)
	to, toOK := sgfPoint(cmp.Or(opposite, corner))
	if value != "" && (!fromOK || !toOK) {
		g.stopLine(&Error{Reason: BadPosition, Line: line, Text: Excerpt(value)})
	}
	if !fromOK || !toOK {
		return
	}
	for col := min(from[0], to[0]); col <= max(from[0], to[0]); col++ {
		for row := min(from[1], to[1]); row <= max(from[1], to[1]); row++ {
			g.setup[col][row] = stone
		}
	}
}

var (
	goRules = regexp.MustCompile(`^(japanese|chinese|korean|aga|nz|ing|goe)`)
	goScore = regexp.MustCompile(`^[bw]\+\d`)
)

// isOtherGame tells Go by what only Go has, since gomoku's programs write GM[1] and GM[5] as well as GM[4].
// Go's editors are used for gomoku too, so the usual board outweighs the rest.
func (g *sgfGame) isOtherGame() bool {
	s := g.settings
	if !slices.Contains([]string{"", "1"}, s["GM"]) {
		return s["GM"] != "4" && s["GM"] != "5"
	}
	komi, _ := strconv.ParseFloat(s["KM"], 64)
	handicap, _ := strconv.Atoi(s["HA"])
	return s["SZ"] != "15" && (komi != 0 || handicap > 1 || goRules.MatchString(s["RU"]) || goScore.MatchString(s["RE"]))
}

func sgfResult(value string) game.Result {
	switch {
	case strings.HasPrefix(value, "b+"):
		return game.FirstWins
	case strings.HasPrefix(value, "w+"):
		return game.SecondWins
	case value == "0" || value == "draw":
		return game.Draw
	}
	return gomokuResults[value]
}

func (g *sgfGame) finish() Reading {
	if g.isOtherGame() {
		return failure(&Error{Reason: NotGomoku})
	}
	g.size, g.result = strings.Replace(g.settings["SZ"], ":", "x", 1), sgfResult(g.settings["RE"])
	rule := g.settings["RU"]
	g.likelyRenju = strings.Contains(rule, "renju") || rule == "rif"
	if rule == gomoku.Freestyle.String() || rule == gomoku.Standard.String() {
		g.rule = rule
	}
	if start, err := gomoku.NewPosition(g.rows(), gomoku.Freestyle); err == nil { // a bad size is reported below
		if fault := g.setUp(start); fault != nil {
			return failure(fault)
		}
	}
	return g.gomokuDraft.finish()
}

func (g *sgfGame) setUp(start *gomoku.Position) *Error {
	for col := range g.setup {
		for row, stone := range g.setup[col] {
			if point := (gomoku.Point{Col: col, Row: start.Size() - 1 - row}); start.Contains(point) {
				start.Put(point, stone)
			} else if stone != gomoku.Empty {
				return &Error{Reason: OffBoard}
			}
		}
	}
	if player := g.settings["PL"]; player == "w" || player == "" && start.Count(gomoku.Black) > start.Count(gomoku.White) {
		start.SetTurn(gomoku.White)
	}
	g.start = start.FEN()
	return nil
}
