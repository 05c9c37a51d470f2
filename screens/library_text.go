package screens

import (
	"cmp"
	"slices"
	"strings"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
)

// cleanName makes one line of what was typed as a name.
func cleanName(typed string) string { return record.Excerpt(strings.Join(strings.Fields(typed), " ")) }

func (a *app) playersText(s library.Summary) string {
	if s.First == "" && s.Second == "" {
		return ""
	}
	return a.text("library.versus", cmp.Or(s.First, "?"), cmp.Or(s.Second, "?"))
}

// summaryTitle is the best name that a game has, on one line.
func (a *app) summaryTitle(s library.Summary) string {
	fallback := a.text("library.untitled")
	if s.Plies == 0 {
		fallback = a.text("library.position")
	}
	return cleanName(cmp.Or(s.Name, s.Title, a.playersText(s), s.Event, s.Opening, fallback))
}

// summaryDetails gives what the title leaves out of who played where, and then when and how the game went.
func (a *app) summaryDetails(s library.Summary) [2]string {
	who := slices.DeleteFunc([]string{a.playersText(s), s.Event}, func(part string) bool { return cleanName(part) == a.summaryTitle(s) })
	var result string
	if s.Result != game.Undecided {
		result = a.resultWords(s.Kind, s.Result)
	}
	var added string
	if s.Date == "" {
		added = a.text("library.added", s.Added.Local().Format(tagDate))
	}
	return [2]string{joinDetails(who...), joinDetails(s.Date, result, a.lengthText(s.Kind, s.Plies), added)}
}

func (a *app) lengthText(kind game.Kind, plies int) string {
	if plies == 0 {
		return a.text("library.no_moves")
	}
	return a.text("library.length_"+string(kind), a.kind(kind).moveNumber(game.First, plies-1))
}

// resultWords says who won, to someone who played neither side.
func (a *app) resultWords(kind game.Kind, result game.Result) string {
	if winner, won := result.Winner(); won {
		return a.text("game.side_wins", a.sideName(kind, winner))
	} else if result == game.Draw {
		return a.text("game.draw")
	}
	return a.text("library.no_result")
}
