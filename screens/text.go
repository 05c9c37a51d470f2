package screens

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"chuhe/internal/prefs"
	"chuhe/res"
	"chuhe/rules"
)

// missingText marks a key without a translation, which the screen tests look for.
const missingText = "¿"

// text translates a key of res/text, and puts the values in place of {1}, {2} and so on.
func (a *app) text(key string, values ...any) string {
	text, ok := a.language.Text(key)
	if !ok {
		return missingText + key
	}
	if len(values) == 0 {
		return text
	}
	if count, isCount := values[0].(int); isCount {
		text, _ = a.language.Plural(key, count)
	}
	// One pass, so that braces in a player's own text stay as they are.
	pairs := make([]string, 0, 2*len(values))
	for i, value := range values {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", fmt.Sprint(value))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// joinDetails makes one line of the parts that are not empty.
func joinDetails(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}

func (a *app) notation() prefs.Notation {
	switch chosen := a.settings.Notation; {
	case chosen == prefs.Chinese || chosen == prefs.WXF || chosen == prefs.ICCS:
		return chosen
	case a.language == res.English:
		return prefs.WXF
	default:
		return prefs.Chinese
	}
}

// moveText writes a legal move in the player's notation.
func (a *app) moveText(position rules.Position, move rules.Move) string {
	return a.moveTextIn(a.notation(), position, move)
}

func (a *app) moveTextIn(notation prefs.Notation, position rules.Position, move rules.Move) string {
	switch {
	case notation == prefs.ICCS:
		return move.String()
	case notation == prefs.WXF:
		return position.WXF(move)
	case a.language == res.Traditional:
		return position.ChineseTraditional(move)
	default:
		return position.Chinese(move)
	}
}

// lineText writes legal moves that follow one another.
func (a *app) lineText(position rules.Position, moves []rules.Move) []string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = a.moveText(position, move)
		position, _ = position.Play(move)
	}
	return texts
}

// refusalText says why a move is illegal.
func (a *app) refusalText(refusal *rules.MoveError) string {
	if refusal.Reason == rules.WrongShape {
		return a.text("refusal.shape_" + refusal.Piece.Kind().String())
	}
	return a.text("refusal." + refusal.Reason.String())
}

// clockText writes whole seconds as 4:05 or 1:04:05.
func clockText(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
