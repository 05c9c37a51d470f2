package reviewpage

import (
	"cmp"

	"chuhe/internal/coach"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/rules"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/words"
)

func (r *reviewed) progress() string {
	key := "review.working"
	if solved := r.session.Solving(); solved > 0 {
		return r.env.Text("review.solving", int(100*solved))
	} else if r.stopped {
		key = "review.stopped"
	}
	return r.env.Text(key, len(r.session.Result().Moves), len(r.session.Moves()))
}

func (r *reviewed) accuracies() string {
	var parts []string
	for _, side := range []rules.Color{rules.Red, rules.Black} {
		if percent, ok := r.session.Played().Accuracy(side); ok {
			parts = append(parts, r.env.Text("review.side_accuracy", r.env.Words.Color(side), percent))
		}
	}
	return r.env.Text("review.accuracies", words.Join(parts...))
}

// result says who won, to the player if they were one of the two.
func (r *reviewed) result() string {
	result := r.entry.Record.Result
	if end := r.session.Before(len(r.session.Moves())); len(end.LegalMoves()) == 0 {
		result = game.WinFor(game.SideOf(end.Turn().Other()))
	}
	winner, won := result.Winner()
	switch own, known := r.session.Own(); {
	case won && known && winner.Color() == own:
		return r.env.Text("review.won")
	case won && known:
		return r.env.Text("review.lost")
	}
	return r.env.Words.Result(game.Xiangqi, result)
}

// story says in a sentence how the game went.
func (r *reviewed) story() string {
	if ply, found := r.session.Result().Turning(); found && !r.session.Preset(ply) {
		key := "review.story_turned"
		if r.session.IsOwn(ply) {
			key += "_own"
		}
		return r.env.Text(key, r.moveNumber(ply), ui.Unbroken(r.moveText(ply)), r.env.Words.Color(r.session.Result().Mover(ply)))
	}
	if len(r.session.Moments()) == 0 {
		return r.env.Text("review.no_mistakes")
	}
	return r.env.Text("review.story_open")
}

// playerName calls the player's own side "You".
func (r *reviewed) playerName(side rules.Color) string {
	if own, known := r.session.Own(); known && own == side {
		return r.env.Text("coach.you")
	}
	return r.env.Words.Color(side)
}

func (r *reviewed) moverName(ply int) string {
	if r.session.IsOwn(ply) {
		return r.env.Text("coach.you")
	}
	return r.env.Words.Color(r.session.Result().Mover(ply))
}

func (r *reviewed) moveText(ply int) string {
	return r.env.Words.Move(r.session.Before(ply), r.session.Moves()[ply])
}

func (r *reviewed) verdictText(who, move string, m review.Move) string {
	return words.Join(who, r.env.Text("review.verdict", move, r.env.Text("review.grade_"+string(m.Grade()))))
}

// explanationAt says what is wrong with a move of the game and which was better, or else how the game stands.
func (r *reviewed) explanationAt(ply int) string {
	m, before := r.session.Result().Moves[ply], r.session.Before(ply)
	if m.Claim.Kind != "" {
		return r.env.Words.Explanation(m, before, r.moverName(ply))
	}
	return cmp.Or(r.env.Words.Mate(r.session.Before(0), r.session.Moves()[:ply+1]), r.env.Words.Praise(m, before), r.bookRemark(ply), r.chances(m, before))
}

// explainTried is explanationAt for the last of some moves beside the game. A good one is given its answer.
func (r *reviewed) explainTried(moves coach.Moves, m review.Move) string {
	w := r.env.Words
	before, _ := moves[:len(moves)-1].PlayFrom(r.session.Before(0))
	if m.Claim.Kind != "" {
		return w.Explanation(m, before, w.Color(before.Turn()))
	}
	text := cmp.Or(w.Mate(r.session.Before(0), moves), w.Praise(m, before), r.chances(m, before))
	if len(m.Answer) > 1 {
		after, _ := before.Play(m.Played.Move)
		text += "\n" + w.Text("review.reply", ui.Unbroken(w.Move(after, m.Answer[1])))
	}
	return text
}

func (r *reviewed) chances(m review.Move, before rules.Position) string {
	return r.env.Text("review.chances", r.env.Words.Color(before.Turn()), int(100*m.After+0.5))
}
