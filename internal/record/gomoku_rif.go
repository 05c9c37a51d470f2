package record

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"chuhe/internal/game"
	"chuhe/rules/gomoku"
)

// RIF is RenjuNet's XML. A game refers by number to the players, tournaments and rule sets that are listed before it.

var (
	rifRoot = regexp.MustCompile(`(?i)^<(database|games?)\b`)
	rifSign = regexp.MustCompile(`(?i)\bbresult\s*=|RenjuNet|<countries>`)
	// rifResults is keyed by Black's score.
	rifResults = map[float64]game.Result{1: game.FirstWins, 0.5: game.Draw, 0: game.SecondWins}
)

func isRIF(text string) bool { return rifRoot.MatchString(xmlRoot(text)) && rifSign.MatchString(text) }

type rifReader struct {
	players, events, dates, openings map[string]string
	notRenju                         map[string]bool
	game                             *gomokuDraft
}

func readRIF(text string, yield func(Reading) bool) {
	r := &rifReader{
		players: map[string]string{}, events: map[string]string{}, dates: map[string]string{}, openings: map[string]string{},
		notRenju: map[string]bool{}, game: &gomokuDraft{},
	}
	fault := readXML(text, func(e element, progress float64) bool {
		if e.name() != "game" {
			r.readElement(e)
			return true
		}
		reading := r.finish(e)
		reading.Progress = progress
		return yield(reading)
	})
	if fault != nil {
		r.game.stop = cmp.Or(r.game.stop, fault)
		yield(r.game.finish())
	}
}

func (r *rifReader) readElement(e element) {
	id, name := e.attribute("id"), e.attribute("name")
	switch e.name() {
	case "player":
		r.players[id] = Excerpt(trim(name + " " + e.attribute("surname")))
	case "tournament":
		r.events[id], r.dates[id] = Excerpt(name), Excerpt(cmp.Or(e.attribute("start"), e.attribute("year")))
	case "opening":
		r.openings[id] = Excerpt(name)
	case "rule":
		r.notRenju[id] = strings.Contains(strings.ToLower(name), "gomoku") || cmp.Or(e.attribute("category"), "1") != "1"
	case "info":
		r.game.root.comments = commentList(e.text)
	case "move":
		for _, word := range splitWords(foldString(e.text), ",;\n") {
			r.game.readPoint(word, e.line)
		}
	}
}

func (d *gomokuDraft) readPoint(word string, line int) {
	switch {
	case d.stopped():
	case pointsWord.MatchString(word):
		d.readPoints(line, word)
	default:
		d.stop = lineFault(UnreadableMove, line, word)
	}
}

func (r *rifReader) finish(e element) Reading {
	d := r.game
	r.game = &gomokuDraft{}
	d.tags.Set(TagEvent, r.events[e.attribute("tournament")])
	d.tags.Set(TagDate, r.dates[e.attribute("tournament")])
	d.tags.Set("Round", Excerpt(e.attribute("round")))
	d.tags.Set(TagFirst, r.players[e.attribute("black")])
	d.tags.Set(TagSecond, r.players[e.attribute("white")])
	d.tags.Set(TagOpening, r.openings[e.attribute("opening")])
	if score, err := strconv.ParseFloat(strings.Replace(e.attribute("bresult"), ",", ".", 1), 64); err == nil {
		d.result = rifResults[score]
	}
	if r.notRenju[e.attribute("rule")] {
		d.rule = gomoku.Standard.String()
	} else {
		d.likelyRenju = true // only likely, since a foul that nobody claims does not end a game
	}
	return d.finish()
}
