// Package helppage is the rules of both games, the guide to the app, and the licences.
package helppage

import (
	"strings"

	"fyne.io/fyne/v2"

	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/shell"
	"chuhe/screens/internal/ui"
)

// help makes the pages.
type help struct{ env *shell.Env }

// topic is one page of the help.
type topic struct {
	icon     ui.Icon
	titleKey string
	body     func() []fyne.CanvasObject
}

// New returns the page for a topic.
func New(env *shell.Env, which shell.HelpTopic) shell.Page {
	h := help{env}
	switch which {
	case shell.GomokuHelp:
		return h.page(topic{titleKey: "help.title", body: func() []fyne.CanvasObject { return []fyne.CanvasObject{h.gomokuSection()} }})
	case shell.LibraryHelp:
		return h.page(h.libraryTopic())
	case shell.NearbyHelp:
		return h.page(h.nearbyTopic())
	case shell.OpeningsHelp:
		return h.page(h.openingsTopic())
	default:
		return h.page(topic{titleKey: "help.title", body: h.index})
	}
}

func (h help) page(t topic) shell.Page {
	return shell.Stateless(func() fyne.CanvasObject {
		return ui.Page(h.env.Bar(h.env.Text(t.titleKey), nil), ui.Column(18, t.body()...), nil)
	})
}

func (h help) index() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		h.noChinese(),
		ui.Group(ui.Link(ui.IconLesson, h.env.Text("course.help_link"), "", h.env.Go.Lessons)),
		h.xiangqiSection(),
		h.gomokuSection(),
		h.section("help.app",
			h.proseTopic(ui.IconPlay, "help.using"), h.proseTopic(ui.IconComputer, "help.opponents"),
			h.proseTopic(ui.IconPeople, "help.together"), h.nearbyTopic(),
			h.proseTopic(ui.IconLesson, "help.learning"), h.openingsTopic(),
			h.libraryTopic(), h.proseTopic(ui.IconBoard, "study.help"),
			h.proseTopic(ui.IconEye, "help.comfort"),
			topic{ui.IconInfo, "help.licences_title", h.licences}),
	}
}

// noChinese is nil for a player who is reading Chinese.
func (h help) noChinese() fyne.CanvasObject {
	if h.env.Words.ReadsChinese() {
		return nil
	}
	return ui.Column(8, ui.NewLabel(h.env.Text("help.no_chinese_title"), ui.Heading), h.prose("help.no_chinese"), xiangqi.PieceSetChoice(h.env))
}

func (h help) libraryTopic() topic { return h.proseTopic(ui.IconBook, "library.help") }

func (h help) openingsTopic() topic { return h.proseTopic(ui.IconBoard, "book.help") }

func (h help) nearbyTopic() topic { return h.proseTopic(ui.IconNetwork, "lan.help") }

func (h help) section(headingKey string, topics ...topic) fyne.CanvasObject {
	rows := make([]fyne.CanvasObject, len(topics))
	for i, t := range topics {
		rows[i] = ui.Link(t.icon, h.env.Text(t.titleKey), "", func() { h.env.Nav.Open(h.page(t)) })
	}
	return ui.Section(h.env.Text(headingKey), ui.Group(rows...))
}

// proseTopic is a topic that is all text. The key with "_title" after it names the topic.
func (h help) proseTopic(icon ui.Icon, key string) topic {
	return topic{icon, key + "_title", func() []fyne.CanvasObject { return []fyne.CanvasObject{h.prose(key)} }}
}

// prose sets out a text whose every line is a paragraph, or a heading if it starts with "# ".
func (h help) prose(key string) fyne.CanvasObject {
	column := ui.Column(8)
	for line := range strings.SplitSeq(strings.TrimSpace(h.env.Text(key)), "\n") {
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
