// Package puzzle reads the puzzle collection, chooses what to ask next, and
// keeps the solver's rating and their own mistakes.
package puzzle

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"chuhe/internal/coach"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/problem"
	"chuhe/rules"
)

// Header is the first line of a collection.
const Header = "# FEN\tsolution\tthemes\testimated rating"

// Puzzle is a position with a solution for the side to move.
type Puzzle struct {
	Position rules.Position
	Solution coach.Moves // the moves of both sides; the solver's comes last
	Themes   []Theme     // the first is one of the Goals
	Rating   int
	// ID is the same for a position and its mirror images, in every release.
	ID string
}

// New returns the unrated puzzle of a position and a legal solution.
func New(pos rules.Position, solution coach.Moves) Puzzle {
	return Puzzle{Position: pos, Solution: solution, Themes: ThemesOf(pos, solution), ID: idOf(pos)}
}

// NewDefence returns the unrated puzzle of a position in which one move alone stops a mate.
func NewDefence(pos rules.Position, m rules.Move) Puzzle {
	return Puzzle{Position: pos, Solution: coach.Moves{m}, Themes: []Theme{Defence}, ID: idOf(pos)}
}

func idOf(pos rules.Position) string {
	var views [2]string
	for mirrored := range views {
		var text []byte
		for pt := range rules.Point(rules.NumPoints) {
			text = append(text, letterFromMoversSide(pos, pt, mirrored == 1))
		}
		views[mirrored] = string(text)
	}
	hash := fnv.New64a()
	hash.Write([]byte(min(views[0], views[1])))
	return strconv.FormatUint(hash.Sum64()>>16, 36)
}

func letterFromMoversSide(pos rules.Position, pt rules.Point, mirrored bool) byte {
	if mirrored {
		pt = pt.Mirror()
	}
	if pos.Turn() == rules.Black {
		pt = rules.NumPoints - 1 - pt
	}
	switch piece := pos.At(pt); {
	case piece == rules.NoPiece:
		return '.'
	case piece.Color() == pos.Turn():
		return "KABNRCP"[piece.Kind()]
	default:
		return "kabnrcp"[piece.Kind()]
	}
}

// MateIn returns the number of moves in which to mate, or 0 if the goal is another.
func (p Puzzle) MateIn() int {
	if p.Themes[0] == Material || p.Themes[0] == Defence {
		return 0
	}
	return mate.Length(p.Solution)
}

// Exercise returns the judge of the solver's moves.
func (p Puzzle) Exercise(engine coach.Engine) coach.Exercise {
	switch n := p.MateIn(); {
	case n > longestMate:
		return problem.Problem{From: p.Position, Goal: problem.Mate, Line: p.Solution}.Proved(engine)
	case n > 0:
		return coach.Mating{Engine: engine, From: p.Position, Within: n, Known: p.Solution}
	case p.Themes[0] == Defence:
		return coach.Script{Engine: engine, From: p.Position, Line: p.Solution, Fault: coach.Mated}
	}
	return coach.Script{Engine: engine, From: p.Position, Line: p.Solution}
}

// String returns the puzzle's line in a collection.
func (p Puzzle) String() string {
	themes := make([]string, len(p.Themes))
	for i, theme := range p.Themes {
		themes[i] = string(theme)
	}
	return fmt.Sprintf("%s\t%s\t%s\t%d", p.Position.FEN(), p.Solution, strings.Join(themes, " "), p.Rating)
}

// Collection is a list of puzzles.
type Collection []Puzzle

// String returns the text that Parse reads.
func (c Collection) String() string {
	var text strings.Builder
	text.WriteString(Header + "\n")
	for _, p := range c {
		text.WriteString(p.String() + "\n")
	}
	return text.String()
}

// Parse reads a collection, one puzzle a line. It passes over blank lines and those that start with #.
func Parse(text string) (Collection, error) {
	var puzzles Collection
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		p, err := parseLine(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func parseLine(line string) (p Puzzle, err error) {
	fields := strings.Split(line, "\t")
	if len(fields) != 4 {
		return p, fmt.Errorf("it has %d fields, not 4", len(fields))
	}
	if p.Position, err = rules.ParseFEN(fields[0]); err != nil {
		return p, err
	}
	if p.Solution, err = coach.ParseMoves(fields[1]); err != nil {
		return p, err
	}
	if _, err = p.Solution.PlayFrom(p.Position); err != nil {
		return p, err
	}
	for theme := range strings.FieldsSeq(fields[2]) {
		p.Themes = append(p.Themes, Theme(theme))
	}
	if len(p.Solution)%2 == 0 || len(p.Themes) == 0 {
		return p, errors.New("it needs a theme, and a solution that the solver ends")
	}
	p.ID = idOf(p.Position)
	p.Rating, err = strconv.Atoi(fields[3])
	return p, err
}

// WithTheme returns the puzzles that have a theme.
func (c Collection) WithTheme(theme Theme) (found Collection) {
	for _, p := range c {
		if slices.Contains(p.Themes, theme) {
			found = append(found, p)
		}
	}
	return found
}

// IDs returns those of the puzzles, in order.
func (c Collection) IDs() []string {
	ids := make([]string, len(c))
	for i, p := range c {
		ids[i] = p.ID
	}
	return ids
}

// ByLength divides a collection that is in the order of its mates' lengths.
func (c Collection) ByLength() (parts []Collection) {
	for i, p := range c {
		if i == 0 || p.MateIn() != c[i-1].MateIn() {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], p)
	}
	return parts
}
