package sharepage

import (
	"cmp"
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/record"
	"chuhe/screens/internal/kinds"
	"chuhe/screens/internal/poster"
	"chuhe/screens/internal/words"
)

// describe words the poster of a game's position.
func describe(w *words.Words, kind kinds.Kind, entry library.Entry, at *record.Cursor, diagram kinds.Diagram) poster.Poster {
	s := entry.Summary()
	title := cmp.Or(s.Name, s.Title, realEvent(w, s), w.Text("share.game_"+string(kind.ID())))
	about := slices.DeleteFunc([]string{s.Event, kind.VariantText(entry.Record.Variant), s.Opening, s.Date}, func(part string) bool { return part == title })
	if at.Node().Branch() != nil {
		s.Result = game.Undecided // it is the main line's
	}
	p := poster.Poster{
		Title: words.OneLine(title), Subtitle: words.OneLine(words.Join(about...)), Board: diagram.Draw, Maker: w.Text("menu.name"),
		Far: player(w, s, diagram, diagram.Near.Other()), Near: player(w, s, diagram, diagram.Near),
	}
	p.Standing, p.Detail = standing(w, kind, at)
	return p
}

// realEvent leaves out what the app writes for its own games, such as "Level 3", which makes a poor title.
func realEvent(w *words.Words, s library.Summary) string {
	if _, own := s.Own.Side(); own || s.Event == w.Text("menu.two_players") {
		return ""
	}
	return s.Event
}

func player(w *words.Words, s library.Summary, diagram kinds.Diagram, side game.Side) poster.Player {
	p := poster.Player{Token: diagram.Tokens[side], Name: words.OneLine(cmp.Or([2]string{s.First, s.Second}[side], w.Side(s.Kind, side)))}
	if own, played := s.Own.Side(); played && own == side && p.Name == w.Text("game.you") {
		p.Name = w.Text("share.me") // the picture is for someone else
	}
	if winner, won := s.Result.Winner(); won && winner == side {
		p.Award = w.Text("share.won")
	} else if s.Result == game.Draw {
		p.Award = w.Text("share.drew")
	}
	return p
}

// standing gives the result where the game ends, and otherwise whose move it is.
func standing(w *words.Words, kind kinds.Kind, at *record.Cursor) (headline, detail string) {
	r, node, turn := at.Record(), at.Node(), at.Board().Turn()
	outcome := kind.Ending(at.Board())
	if node.Next() == nil && node.Branch() == nil && r.Result != game.Undecided {
		if outcome.Result != r.Result {
			outcome = game.Outcome{Result: r.Result}
		}
		outcome.Reason = cmp.Or(outcome.Reason, game.Reason(r.Tags.Get(record.TagTermination)))
	}
	plies, first := len(node.Moves()), turn
	if plies%2 == 1 {
		first = turn.Other()
	}
	id := string(kind.ID())
	switch {
	case outcome.Over() && plies > 0:
		detail = w.Text("share.length_"+id, kind.MoveNumber(first, plies-1))
	case plies > 0:
		detail = w.Text("share.move_"+id, kind.MoveNumber(first, plies))
	}
	if !outcome.Over() {
		return w.Text("game.side_to_move", w.Side(kind.ID(), turn)), detail
	}
	return w.Result(kind.ID(), outcome.Result), words.Join(detail, w.Reason(kind.ID(), outcome))
}
