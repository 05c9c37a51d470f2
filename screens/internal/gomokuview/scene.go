package gomokuview

import (
	"cmp"
	"image"
	"slices"

	"chuhe/rules/gomoku"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/board"
)

// Picture draws a game as it stands, so many pixels wide. It needs no window,
// and may be called from any goroutine.
func Picture(game *gomoku.Game, numbered bool, style Style, width int) image.Image {
	s := state{position: *game.Position(), numbered: numbered, style: style}
	s.follow(game)
	return board.Picture(s.surface(), false, s.scene(), width)
}

// state is all that decides what the board shows.
type state struct {
	position gomoku.Position
	moves    []gomoku.Point
	won      []gomoku.Point // the winning row
	fouls    []board.Item   // Black's forbidden points, or the stone that lost on one
	numbered bool
	style    Style
	stamp    *board.Item // on a game that is won

	hints           []gomoku.Point
	finger, preview *gomoku.Point
}

var foulSigns = map[gomoku.Reason]art.Forbidden{gomoku.DoubleThree: "33", gomoku.DoubleFour: "44", gomoku.Overline: "6+"}

// follow works out the marks that a game itself gives.
func (s *state) follow(game *gomoku.Game) {
	s.moves, s.won, s.fouls = game.Moves(), nil, nil
	switch outcome := game.Outcome(); {
	case outcome.Reason == gomoku.FiveInARow:
		s.won = s.position.WinningRow()
	case foulSigns[outcome.Reason] != "":
		s.fouls = []board.Item{on(s.moves[len(s.moves)-1], foulSigns[outcome.Reason])}
	case !outcome.Over(): // on White's turn too, who wins by aiming at them
		for pt := range s.position.All() {
			if foul := s.position.Foul(pt); foul != gomoku.NoReason {
				s.fouls = append(s.fouls, on(pt, foulSigns[foul]))
			}
		}
	}
}

func on(pt gomoku.Point, sprite art.Sprite) board.Item {
	return board.Item{At: toBoard(pt), Sprite: sprite}
}

func (s *state) scene() board.Scene {
	scene := board.Scene{Pieces: s.stones(), Over: slices.Clone(s.fouls)}
	for _, pt := range s.won {
		scene.Under = append(scene.Under, on(pt, art.Halo))
	}
	if s.won != nil && !s.numbered { // numbered stones are ringed instead, since a line would strike the numbers out
		scene.Over = append(scene.Over, s.winningLine())
	}
	if s.stamp != nil {
		scene.Over = append(scene.Over, *s.stamp)
	}
	for _, pt := range s.hints {
		scene.Over = append(scene.Over, on(pt, art.Hint))
	}
	if ghost := cmp.Or(s.finger, s.preview); ghost != nil {
		s.addGhost(&scene, *ghost)
	}
	return scene
}

func (s *state) winningLine() board.Item {
	first, last := s.won[0], s.won[len(s.won)-1]
	return on(first, art.Line{Files: last.Col - first.Col, Ranks: last.Row - first.Row, Tone: art.Bad})
}

func (s *state) surface() art.Gomoku {
	return art.Gomoku{Size: s.position.Size(), Coordinates: true, Material: s.style.Material}
}

func (s *state) stone(white bool, pose art.Pose) art.Stone {
	return art.Stone{White: white, Pose: pose, Edged: !white && s.style.Material.Dark()}
}

// stones lists them from the top of the screen down, so that shadows fall behind the next.
func (s *state) stones() (items []board.Item) {
	var numbers [gomoku.MaxSize][gomoku.MaxSize]int
	for i, pt := range s.moves {
		numbers[pt.Row][pt.Col] = i + 1
	}
	for pt, stone := range s.position.All() {
		if stone == gomoku.Empty {
			continue
		}
		number := numbers[pt.Row][pt.Col]
		sprite := s.stone(stone == gomoku.White, art.Resting)
		sprite.Latest = number > 0 && number == len(s.moves)
		if s.numbered {
			sprite.Number, sprite.Latest = number, sprite.Latest || slices.Contains(s.won, pt)
		}
		items = append(items, on(pt, sprite))
	}
	slices.Reverse(items)
	return items
}

// addGhost draws cross-hairs from edge to edge, since a finger hides the point itself.
func (s *state) addGhost(scene *board.Scene, pt gomoku.Point) {
	tone, reach := art.Good, s.position.Size()-1
	free, white := s.position.At(pt) == gomoku.Empty, s.position.Turn() == gomoku.White
	switch foul := slices.IndexFunc(s.fouls, func(foul board.Item) bool { return foul.At == toBoard(pt) }); {
	case !free, foul >= 0 && !white:
		tone = art.Bad
	case foul >= 0: // White may play there
		scene.Over = slices.DeleteFunc(scene.Over, func(item board.Item) bool { return item == s.fouls[foul] })
	}
	scene.Under = append(scene.Under,
		on(gomoku.Point{Row: pt.Row}, art.Line{Files: reach, Tone: tone, Thin: true}),
		on(gomoku.Point{Col: pt.Col}, art.Line{Ranks: reach, Tone: tone, Thin: true}))
	if free {
		scene.Pieces = append(scene.Pieces, on(pt, s.stone(white, art.Ghost)))
	}
}
