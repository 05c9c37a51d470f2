package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/internal/prefs"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/xiangqiview"
)

// helpTopic is one page of the help. The text key+"_title" names it.
type helpTopic struct {
	icon ui.Icon
	key  string
	body func() []fyne.CanvasObject
}

type helpPage struct{ *app }

func (a *app) openHelp() { a.open(helpPage{a}) }

func (k xiangqiKind) help() page { return helpPage(k) }

func (p helpPage) build() fyne.CanvasObject {
	return ui.Page(p.bar(p.text("help.title"), nil), ui.Column(18,
		ui.Group(ui.Link(ui.IconLesson, p.text("course.help_link"), "", p.openLessons)),
		ui.Section(p.text("help.rules"), p.links(
			helpTopic{ui.IconBoard, "help.aim", p.aim},
			helpTopic{ui.IconPuzzle, "help.pieces", p.pieces},
			helpTopic{ui.IconWarning, "help.endings", p.endings},
			helpTopic{ui.IconRestart, "help.repetition", p.repetition},
			helpTopic{ui.IconList, "help.notation", p.notationGuide},
		)),
		ui.Section(p.text("gomoku.name"), p.gomokuTopics()),
		ui.Section(p.text("help.app"), p.links(
			p.proseTopic(ui.IconPlay, "help.using"),
			p.recordsTopic(),
			p.nearbyHelp(),
			helpTopic{ui.IconInfo, "help.licences", p.licences},
		)),
	), nil)
}

func (p helpPage) links(topics ...helpTopic) fyne.CanvasObject {
	rows := make([]fyne.CanvasObject, len(topics))
	for i, topic := range topics {
		rows[i] = ui.Link(topic.icon, p.text(topic.key+"_title"), "", func() { p.openTopic(topic) })
	}
	return ui.Group(rows...)
}

func (a *app) openTopic(topic helpTopic) {
	a.open(pageFunc(func() fyne.CanvasObject {
		return ui.Page(a.bar(a.text(topic.key+"_title"), nil), ui.Column(18, topic.body()...), nil)
	}))
}

// proseTopic is a topic that is all text.
func (a *app) proseTopic(icon ui.Icon, key string) helpTopic {
	return helpTopic{icon, key, func() []fyne.CanvasObject { return []fyne.CanvasObject{a.prose(key)} }}
}

// prose sets out a text whose every line is a paragraph, or a heading if it starts with "# ".
func (a *app) prose(key string, values ...any) fyne.CanvasObject {
	column := ui.Column(8)
	for line := range strings.SplitSeq(strings.TrimSpace(a.text(key, values...)), "\n") {
		heading, isHeading := strings.CutPrefix(line, "# ")
		if !isHeading {
			column.Objects = append(column.Objects, ui.NewLabel(line, ui.Body))
			continue
		}
		if len(column.Objects) > 0 {
			column.Objects = append(column.Objects, ui.Space(2))
		}
		column.Objects = append(column.Objects, ui.NewLabel(heading, ui.Heading))
	}
	return column
}

func (p helpPage) aim() []fyne.CanvasObject {
	return []fyne.CanvasObject{p.prose("help.aim"), p.draw(startDiagram), p.prose("help.board")}
}

func (p helpPage) pieces() []fyne.CanvasObject {
	parts := []fyne.CanvasObject{ui.NewLabel(p.text("help.pieces_key"), ui.Body.In(ui.Muted))}
	for kind := range rules.Kind(rules.NumKinds) {
		title := ui.Line(2, 0, ui.NewLabel(p.text("xiangqi."+kind.String()), ui.Heading))
		for _, pictures := range []bool{false, true} {
			for _, color := range []rules.Color{rules.Red, rules.Black} {
				title.Add(xiangqiview.NewPiece(rules.NewPiece(color, kind), xiangqiview.Style{Pictures: pictures}, 36))
			}
		}
		diagrams := ui.Grid(0, ui.Gap)
		for _, d := range pieceDiagrams[kind] {
			diagrams.Add(p.draw(d))
		}
		parts = append(parts, ui.Card(ui.Column(ui.Gap, title, diagrams, p.prose("help.piece_"+kind.String()))))
	}
	return parts
}

func (p helpPage) endings() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		p.prose("help.check"), p.draw(checkDiagram),
		p.prose("help.checkmate"), p.draw(checkmateDiagram),
		p.prose("help.stalemate"), p.draw(stalemateDiagram),
		p.prose("help.facing"), p.draw(facingDiagram),
	}
}

func (p helpPage) repetition() []fyne.CanvasObject {
	return []fyne.CanvasObject{p.prose("help.repetition"), p.draw(perpetualDiagram), p.prose("help.draws")}
}

func (p helpPage) notationGuide() []fyne.CanvasObject {
	table := ui.Grid(3, 8)
	notations := []prefs.Notation{prefs.Chinese, prefs.WXF, prefs.ICCS}
	for _, notation := range notations {
		table.Add(ui.NewLabel(p.text("settings.notation_"+string(notation)), ui.Caption).Centered())
	}
	position := rules.Start()
	for _, move := range notationDiagram.moves() {
		for _, notation := range notations {
			table.Add(ui.NewLabel(p.moveTextIn(notation, position, move), ui.Strong).Centered())
		}
		position, _ = position.Play(move)
	}
	return []fyne.CanvasObject{p.prose("help.notation"), p.draw(notationDiagram), ui.Card(table), p.prose("help.notation_details")}
}
