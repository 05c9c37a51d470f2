package reviewpage

import (
	"chuhe/internal/coach"
	"chuhe/internal/game"
	"chuhe/internal/record"
)

// toggleLine plays the line behind the explanation, or goes back to the game.
func (p *Page) toggleLine() {
	index := p.subject()
	if p.shown != nil {
		p.replay.Cursor().GoTo(p.nodes[index])
		p.forgetLine()
		p.replay.GoTo(p.nodes[index])
	} else if m, _ := p.verdictAt(index); m.Claim.Kind != "" {
		p.playClaim(index, m.Claim)
	}
}

func (p *Page) playClaim(index int, claim coach.Claim) {
	node := p.nodes[index-1]
	p.explained, p.shown = index, []*record.Node{node}
	for _, move := range claim.Line {
		next := node.Find(game.Move(move.String()))
		if next == nil {
			next = node.Add(game.Move(move.String()))
		}
		node = next
		p.shown = append(p.shown, node)
	}
	if claim.Punishes() {
		p.replay.PlayThrough(p.shown[2:]) // the move itself is on the board already
	} else {
		p.replay.PlayThrough(p.shown)
	}
}

// forgetLine takes the shown line out of the record. The cursor must not be on it.
func (p *Page) forgetLine() {
	if branch := p.shown[len(p.shown)-1].Branch(); branch != nil {
		branch.Remove()
	} else if end := p.nodes[len(p.nodes)-1]; end.Next() != nil { // it went on from the game's last move
		end.Next().Remove()
	}
	p.shown = nil
}

// HandleBack goes from a line that is being shown back to the game.
func (p *Page) HandleBack() bool {
	showing := p.shown != nil
	if showing {
		p.toggleLine()
	}
	return showing
}
