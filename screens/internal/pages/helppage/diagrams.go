package helppage

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/rules"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// diagram is a position in the help. The dots and rings on it come from the rules.
type diagram struct {
	fen     string // empty is the usual start
	corners string // of the part that is shown, as in "a0i4"; empty is the whole board
	lifted  string // the point of the piece whose moves are shown
	faults  string // points that stop a move
	arrows  string // moves, one after another
}

var (
	startDiagram     = diagram{}
	checkDiagram     = diagram{fen: "3aka3/9/9/4R4/9/9/9/9/9/3K5 b", corners: "b6h9"}
	checkmateDiagram = diagram{fen: "3aka3/9/4C4/4C4/9/9/9/9/9/3K5 b", corners: "b6h9"}
	stalemateDiagram = diagram{fen: "3k5/2R6/5N3/9/9/9/9/9/9/5K3 b", corners: "b6h9", faults: "d8 e9"}
	facingDiagram    = diagram{fen: "3k5/9/9/9/9/9/9/9/9/4K4 w", lifted: "e0", faults: "d0"}
	perpetualDiagram = diagram{fen: "4k4/1R7/9/9/9/9/9/9/9/3K5 w", corners: "b6h9", arrows: "b8b9 e9e8"}
	notationDiagram  = diagram{arrows: "h2e2 h9g7 c3c4"}

	pieceDiagrams = [rules.NumKinds][]diagram{
		rules.General:  {{fen: "4k4/4a4/9/9/9/9/9/9/4K4/9 w", corners: "b0h3", lifted: "e1"}},
		rules.Advisor:  {{fen: "3k5/9/9/9/9/9/9/9/4A4/4K4 w", corners: "b0h3", lifted: "e1"}},
		rules.Elephant: {{fen: "3k5/9/9/9/9/9/5n3/4B4/9/4K4 w", corners: "b0h5", lifted: "e2", faults: "f3"}},
		rules.Horse:    {{fen: "3k5/9/9/9/9/9/4P4/4N4/6c2/4K4 w", corners: "b0h4", lifted: "e2", faults: "e3"}},
		rules.Chariot:  {{fen: "3k5/9/9/9/9/4P4/9/1n2R4/9/5K3 w", corners: "b0h4", lifted: "e2"}},
		rules.Cannon:   {{fen: "3k5/9/9/9/9/2p6/9/2C1B2r1/9/5K3 w", corners: "b0h4", lifted: "c2"}},
		rules.Soldier: {
			{fen: "3k5/9/9/9/9/9/4P4/9/9/5K3 w", corners: "d3f6", lifted: "e3"},
			{fen: "3k5/9/9/9/4P4/9/9/9/9/5K3 w", corners: "d3f6", lifted: "e5"},
		},
	}
)

// The diagrams are constants that a test checks, so their texts always parse.

func (d diagram) position() rules.Position {
	if position, err := rules.ParseFEN(d.fen); err == nil {
		return position
	}
	return rules.Start()
}

func (d diagram) moves() (moves []rules.Move) {
	for text := range strings.FieldsSeq(d.arrows) {
		move, _ := rules.ParseMove(text)
		moves = append(moves, move)
	}
	return moves
}

func diagramPoint(text string) rules.Point { return rules.NewPoint(int(text[0]-'a'), int(text[1]-'0')) }

func (h help) diagramView(d diagram) fyne.CanvasObject {
	const cell = 42
	view, files := xiangqiview.New(), rules.NumFiles
	style := xiangqi.Style(h.env)
	if d.corners != "" {
		from, to := diagramPoint(d.corners), diagramPoint(d.corners[2:])
		view.SetRegion(from, to)
		files, style.Coordinates = to.File()-from.File()+1, art.NoCoordinates
	}
	view.SetStyle(style)
	view.SetPosition(d.position(), rules.NoMove)
	var marks xiangqiview.Marks
	for text := range strings.FieldsSeq(d.faults) {
		marks.Faults = append(marks.Faults, diagramPoint(text))
	}
	for _, move := range d.moves() {
		marks.Arrows = append(marks.Arrows, xiangqiview.Arrow{Move: move})
	}
	view.SetMarks(marks)
	if d.lifted != "" {
		view.Select(diagramPoint(d.lifted))
	}
	return ui.Proportioned(float32(files)*cell, view.Aspect(), view)
}
