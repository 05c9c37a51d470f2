package helppage

import (
	"fyne.io/fyne/v2"

	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

func (h help) xiangqiSection() fyne.CanvasObject {
	return h.section("help.rules",
		topic{ui.IconBoard, "help.aim_title", h.aim},
		topic{ui.IconPuzzle, "help.pieces_title", h.pieces},
		topic{ui.IconWarning, "help.endings_title", h.endings},
		topic{ui.IconRestart, "help.repetition_title", h.repetition},
		topic{ui.IconList, "help.notation_title", h.notationGuide},
	)
}

func (h help) aim() []fyne.CanvasObject {
	return []fyne.CanvasObject{h.prose("help.aim"), h.diagramView(startDiagram), h.prose("help.board")}
}

func (h help) pieces() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{ui.NewLabel(h.env.Text("help.pieces_key"), ui.Body.In(ui.Muted))}
	for kind := range rules.Kind(rules.NumKinds) {
		title := ui.HBox(2, ui.Grow(ui.NewLabel(h.env.Text("xiangqi."+kind.String()), ui.Heading)))
		for _, pictures := range []bool{false, true} {
			for _, color := range []rules.Color{rules.Red, rules.Black} {
				title.Add(xiangqiview.NewPiece(rules.NewPiece(color, kind), xiangqiview.Style{Pictures: pictures}, 36))
			}
		}
		diagrams := ui.Grid(0, ui.Gap)
		for _, d := range pieceDiagrams[kind] {
			diagrams.Add(h.diagramView(d))
		}
		parts = append(parts, ui.Card(ui.Column(ui.Gap, title, diagrams, h.prose("help.piece_"+kind.String()))))
	}
	return parts
}

func (h help) endings() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		h.prose("help.check"), h.diagramView(checkDiagram),
		h.prose("help.checkmate"), h.diagramView(checkmateDiagram),
		h.prose("help.stalemate"), h.diagramView(stalemateDiagram),
		h.prose("help.facing"), h.diagramView(facingDiagram),
	}
}

func (h help) repetition() []fyne.CanvasObject {
	return []fyne.CanvasObject{h.prose("help.repetition"), h.diagramView(perpetualDiagram), h.prose("help.draws")}
}

func (h help) notationGuide() []fyne.CanvasObject {
	notations := h.env.Words.Notations()
	table := ui.Grid(len(notations), 8)
	for _, notation := range notations {
		table.Add(ui.NewLabel(h.env.Text("settings.notation_"+string(notation)), ui.Caption).Centered())
	}
	position := rules.Start()
	for _, move := range notationDiagram.moves() {
		for _, notation := range notations {
			table.Add(ui.NewLabel(h.env.Words.MoveIn(notation, position, move), ui.Strong).Centered())
		}
		position, _ = position.Play(move)
	}
	return []fyne.CanvasObject{h.prose("help.notation"), h.diagramView(notationDiagram), ui.Card(table), h.prose("help.notation_details")}
}
