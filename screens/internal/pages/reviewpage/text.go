package reviewpage

import (
	"chuhe/internal/coach"
	"chuhe/rules"
	"chuhe/screens/internal/words"
)

// In this file, a ply counts the game's moves from 0.

func (p *Page) accuracies() string {
	var parts []string
	for _, side := range []rules.Color{rules.Red, rules.Black} {
		if percent, ok := p.session.Played().Accuracy(side); ok {
			parts = append(parts, p.env.Text("review.side_accuracy", p.env.Words.Color(side), percent))
		}
	}
	return p.env.Text("review.accuracies", words.Join(parts...))
}

// playerName calls the player's own side "You".
func (p *Page) playerName(side rules.Color) string {
	if own, known := p.session.Own(); known && own == side {
		return p.env.Text("coach.you")
	}
	return p.env.Words.Color(side)
}

func (p *Page) moverName(ply int) string {
	if p.session.IsOwn(ply) {
		return p.env.Text("coach.you")
	}
	return p.env.Words.Color(p.session.Result().Mover(ply))
}

func (p *Page) verdictText(ply int) string {
	grade := p.env.Text("review.grade_" + string(p.session.Result().Moves[ply].Grade()))
	return words.Join(p.moverName(ply), p.env.Text("review.verdict", p.replay.MoveText(p.nodes[ply+1]), grade))
}

// explanation says what is wrong with a move and which was better, or else how the game stands.
func (p *Page) explanation(ply int) string {
	w, m, before := p.env.Words, p.session.Result().Moves[ply], p.session.Before(ply)
	if m.Claim.Kind == "" {
		after, _ := before.Play(m.Played.Move)
		if name := w.Mate(after); name != "" {
			return name
		}
		if remark := p.bookRemark(ply); remark != "" {
			return remark
		}
		return w.Text("review.chances", w.Color(before.Turn()), int(100*m.After+0.5))
	}
	sentence := w.Claim(m.Claim, before, p.moverName(ply))
	if m.Claim.Kind == coach.Better {
		return sentence
	}
	return w.Text("review.sentences", sentence, w.Better(before, m.Best.Move))
}
