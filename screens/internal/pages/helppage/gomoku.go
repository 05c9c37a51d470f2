package helppage

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/rules/gomoku"
	"chuhe/screens/internal/gomokuview"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/ui"
)

// stoneDiagram is a position in the help. Its winning row and forbidden points come from the rules.
type stoneDiagram struct {
	rule         gomoku.Rule
	black, white string
	hints        string
	corners      string // of the part that is shown
}

var (
	fiveDiagram        = stoneDiagram{black: "f6 g7 h8 i9 j10 h7", white: "g8 i7 i8 h9 f7", corners: "d5 l11"}
	fourDiagram        = stoneDiagram{black: "f8 g8 h8 i8", white: "e8 g7 h9", hints: "j8", corners: "d7 l9"}
	threeDiagram       = stoneDiagram{black: "g8 h8 i8", white: "g7 h9", hints: "f8 j8", corners: "d7 l9"}
	forkDiagram        = stoneDiagram{black: "f7 g7 h7 i8 i9", white: "e7 g8 h9 f9 k8", hints: "i7", corners: "d6 l10"}
	swap2Diagram       = stoneDiagram{black: "f7 j9", white: "h8", corners: "d6 l10"}
	doubleThreeDiagram = stoneDiagram{rule: gomoku.Renju, black: "g7 h7 i8 i9", white: "g8 h9 f9 k8", corners: "d6 l10"}
	doubleFourDiagram  = stoneDiagram{rule: gomoku.Renju, black: "f7 g7 h7 i8 i9 i10", white: "e7 g8 h9 i11 h8 g9", corners: "d6 l11"}
	overlineDiagram    = stoneDiagram{rule: gomoku.Renju, black: "e8 f8 g8 i8 j8", white: "f7 g9 i7 j9 h7", corners: "d7 l9"}
)

// The diagrams are constants that a test checks, so their texts always parse.

func diagramPoints(text string) (points []gomoku.Point) {
	for name := range strings.FieldsSeq(text) {
		pt, _ := gomoku.ParsePoint(name)
		points = append(points, pt)
	}
	return points
}

func (d stoneDiagram) position() *gomoku.Position {
	position, _ := gomoku.NewPosition(gomoku.DefaultSize, d.rule)
	for stone, points := range map[gomoku.Stone]string{gomoku.Black: d.black, gomoku.White: d.white} {
		for _, pt := range diagramPoints(points) {
			position.Put(pt, stone)
		}
	}
	return position
}

func (h help) stones(d stoneDiagram) fyne.CanvasObject {
	const cell = 32
	view, corners := gomokuview.New(gomoku.NewGame(d.position())), diagramPoints(d.corners)
	view.SetStyle(gomokuview.Style{Material: kinds.Material(h.env.Settings().Board)})
	view.SetRegion(corners[0], corners[1])
	view.SetHints(diagramPoints(d.hints)...)
	return ui.Proportioned(float32(corners[1].Col-corners[0].Col+1)*cell, view.Aspect(), view)
}

func (h help) gomokuSection() fyne.CanvasObject {
	return h.section("gomoku.name",
		topic{ui.IconStones, "gomoku_help.aim_title", func() []fyne.CanvasObject {
			return []fyne.CanvasObject{h.prose("gomoku_help.aim"), h.stones(fiveDiagram), h.prose("gomoku_help.rule_sets")}
		}},
		topic{ui.IconHint, "gomoku_help.threats_title", func() []fyne.CanvasObject {
			return []fyne.CanvasObject{
				h.prose("gomoku_help.four"), h.stones(fourDiagram),
				h.prose("gomoku_help.three"), h.stones(threeDiagram),
				h.prose("gomoku_help.fork"), h.stones(forkDiagram),
			}
		}},
		topic{ui.IconWarning, "gomoku_help.forbidden_title", func() []fyne.CanvasObject {
			return []fyne.CanvasObject{
				h.prose("gomoku_help.double_three"), h.stones(doubleThreeDiagram),
				h.prose("gomoku_help.double_four"), h.stones(doubleFourDiagram),
				h.prose("gomoku_help.overline"), h.stones(overlineDiagram),
				h.prose("gomoku_help.allowed"),
			}
		}},
		topic{ui.IconFlip, "gomoku_help.swap2_title", func() []fyne.CanvasObject {
			return []fyne.CanvasObject{h.prose("gomoku_help.swap2"), h.stones(swap2Diagram), h.prose("gomoku_help.swap2_choice")}
		}},
		h.proseTopic(ui.IconPlay, "gomoku_help.using"),
	)
}
