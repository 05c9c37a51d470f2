package room

import (
	"math/rand/v2"
	"slices"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
)

// challenge is between two free players. A player has made one at most.
type challenge struct {
	from, to *member
	terms    wire.Terms
	expires  time.Time
}

func (c *challenge) involves(m *member) bool { return c.from == m || c.to == m }

func (r *Room) challenge(from *member, name string, terms wire.Terms) error {
	to := r.members[wire.NicknameKey(name)]
	switch {
	case !from.free():
		return wire.YouAreBusy
	case to == nil || to == from:
		return wire.NoSuchPlayer
	case !to.free():
		return wire.PlayerBusy
	}
	if err := terms.Check(); err != nil {
		return err
	}
	terms = to.peer.known(from.peer.known(terms))
	if crossed := r.challengeBy(to); crossed != nil && crossed.to == from {
		return r.begin(crossed)
	}
	if from.declinedBy == to && r.now().Sub(from.declinedAt) < declineCooldown || !r.gate.mayChallenge(from.from) {
		return wire.TooSoon
	}
	r.withdraw(from)
	r.challenges = append(r.challenges, &challenge{from, to, terms, r.now().Add(ChallengeLife)})
	r.sendChallenges(from, to)
	return nil
}

// known leaves out of the terms what the peer's app does not know: nobody may lose by a rule that it cannot show.
func (p *peer) known(terms wire.Terms) wire.Terms {
	if !p.moveClocks {
		terms.Clock = terms.Clock.Plain()
	}
	if !p.lenientJudging {
		terms.Variant.Judging = game.Strict
	}
	return terms
}

func (r *Room) withdraw(m *member) {
	if c := r.challengeBy(m); c != nil {
		r.dropChallenge(c, "")
	}
}

// reply repeats the terms that it accepts, since the challenger may just have changed them.
func (r *Room) reply(to *member, request wire.Request) error {
	c := r.challengeBy(r.members[wire.NicknameKey(request.Player)])
	if c == nil || c.to != to || request.Accept && request.Terms != c.terms {
		return wire.NoSuchChallenge
	}
	if request.Accept {
		return r.begin(c)
	}
	c.from.declinedBy, c.from.declinedAt = to, r.now()
	r.dropChallenge(c, wire.ChallengeDeclined)
	return nil
}

func (r *Room) begin(c *challenge) error {
	side := c.terms.Side
	if c.terms.RandomSide {
		side = game.Side(rand.N(2))
	}
	var players [2]*member
	players[side], players[side.Other()] = c.from, c.to
	if _, err := r.startMatch(c.terms.Setup(c.from.name, c.to.name, side), players); err != nil {
		return err
	}
	r.dropChallenge(c, "")
	r.dropChallengesOf(c.from, wire.PlayerBusy)
	r.dropChallengesOf(c.to, wire.PlayerBusy)
	return nil
}

func (r *Room) challengeBy(m *member) *challenge {
	for _, c := range r.challenges {
		if c.from == m {
			return c
		}
	}
	return nil
}

// dropChallengesOf ends a member's challenges, and gives those who made them the reason.
func (r *Room) dropChallengesOf(m *member, reason wire.Reason) {
	r.withdraw(m)
	for _, c := range slices.Clone(r.challenges) {
		if c.to == m {
			r.dropChallenge(c, reason)
		}
	}
}

func (r *Room) dropChallenge(c *challenge, reason wire.Reason) {
	r.challenges = slices.DeleteFunc(r.challenges, func(other *challenge) bool { return other == c })
	r.sendChallenges(c.from, c.to)
	if reason != "" {
		c.from.send(wire.Update{Type: wire.Notice, Reason: reason, Player: c.to.name})
	}
}

func (r *Room) sendChallenges(members ...*member) {
	for _, m := range members {
		update := wire.Update{Type: wire.Challenges}
		for _, c := range r.challenges {
			if c.involves(m) {
				update.Challenges = append(update.Challenges, wire.Challenge{From: c.from.name, To: c.to.name, Terms: c.terms})
			}
		}
		m.send(update)
	}
}
