package review_test

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/cause"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/review"
	"chuhe/rules"
)

var games = flag.Int("games", 12, "how many games TestEveryClaimIsTrue reviews")

var checks = mate.Prover{Checks: true}

// playGame has two of the weak levels play, for at most so many plies.
func playGame(tb testing.TB, player *ai.Player, seed uint64, levels [2]ai.Level, plies int) coach.Moves {
	random := rand.New(rand.NewPCG(seed, 0))
	game := rules.NewGame(rules.Start())
	for ply := 0; ply < plies && game.Outcome().Result == rules.Undecided; ply++ {
		m, err := player.Choose(tb.Context(), game, levels[ply%2], random, ai.Clock{})
		if err != nil || game.Play(m) != nil {
			tb.Fatal(m, err)
		}
	}
	return game.Moves()
}

func TestEveryClaimIsTrue(t *testing.T) {
	player := &ai.Player{Engine: ai.Engine{HashMB: 1}}
	seen, causes, grades := map[coach.ClaimKind]int{}, map[cause.Kind]int{}, map[review.Grade]int{}
	explained, bare := 0, 0
	// Whatever the engine plays, the first game has a mate that is allowed and one that is missed.
	played := []coach.Moves{coachtest.Moves(t, "b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 a3a4")}
	for seed := range *games {
		played = append(played, playGame(t, player, uint64(seed), [2]ai.Level{ai.Level(1 + seed%6), ai.Level(1 + (seed+seed/6)%6)}, 90))
	}
	for _, moves := range played {
		game, r := rules.NewGame(rules.Start()), reviewOf(t, rules.Start(), moves)
		stored, _ := json.Marshal(r.Stored())
		if _, err := review.Restore(stored, rules.Start(), moves); err != nil {
			t.Errorf("%s: its own review is refused: %v", moves, err)
		}
		for _, m := range r.Moves {
			if fault := untrue(t, game, m); fault != "" {
				t.Errorf("%s: %+v: %s", game.Position().FEN(), m, fault)
			}
			seen[m.Claim.Kind]++
			grades[m.Grade()]++
			if why := m.Cause(game.Position()); m.Claim.Kind != "" {
				explained++
				if causes[why.Kind]++; m.Claim.Kind == coach.Better && why.Kind == cause.None {
					bare++
				}
			}
			_ = game.Play(m.Played.Move)
		}
	}
	t.Log(seen, causes, grades)
	if t.Logf("%d of %d explanations only name a better move", bare, explained); 10*bare >= explained {
		t.Error("that is too many")
	}
	for _, kind := range []coach.ClaimKind{coach.AllowsMate, coach.LosesMaterial, coach.MissesMate, coach.MissesMaterial, coach.Better} {
		if seen[kind] == 0 {
			t.Errorf("no game called for the claim %s", kind)
		}
	}
}

// untrue says what is wrong with a verdict, by the referee and by counting the pieces.
func untrue(t *testing.T, game *rules.Game, m review.Move) string {
	claim, before := m.Claim, game.Position()
	if claim.Kind == "" {
		if grade := m.Grade(); grade != review.Great && grade != review.Best && grade != review.Good {
			return "a bad move has no explanation"
		}
		after := coachtest.After(t, before, coach.Moves{m.Played.Move})
		if line, _ := checks.Shortest(t.Context(), after, 5); line != nil && m.Grade() == review.Good {
			return "a move that allows a short mate is called good"
		}
		return ""
	}
	first, winner := m.Best.Move, before.Turn()
	if claim.Punishes() {
		first, winner = m.Played.Move, winner.Other()
	}
	end := game.Clone()
	if claim.Line[0] != first || m.Best == m.Played || slices.ContainsFunc(claim.Line, func(m rules.Move) bool { return end.Play(m) != nil }) {
		return "its line is of another move, or cannot be played"
	}
	switch claim.Kind {
	case coach.Better, coach.LetsWinGo, coach.LetsDrawGo:
		return ""
	case coach.LosesMaterial, coach.MissesMaterial:
		return untrueTrade(before, end.Position(), winner, claim.Trade(before))
	}
	if !mate.Ends(end.Outcome()) || end.Outcome().Result != rules.WinFor(winner) {
		return "its line does not end in mate"
	}
	return untrueMate(t, before, m)
}

func untrueTrade(before, after rules.Position, winner rules.Color, trade coach.Trade) string {
	var lead [rules.NumKinds]int
	for kind := range rules.Kind(rules.NumKinds) {
		for sign, l := range map[int]*rules.Line{1: rules.NewLine(after), -1: rules.NewLine(before)} {
			lead[kind] += sign * (l.Count(winner, kind) - l.Count(winner.Other(), kind))
		}
	}
	for _, kind := range trade.Won {
		lead[kind]--
	}
	for _, kind := range trade.Given {
		lead[kind]++
	}
	if lead != [rules.NumKinds]int{} || trade.Gain() <= 0 {
		return "the pieces on the board tell another story"
	}
	if after.Turn() != winner && coach.CanWinMaterial(rules.NewLine(after)) {
		return "the line stops just before a recapture"
	}
	return ""
}

func untrueMate(t *testing.T, before rules.Position, m review.Move) string {
	n, after := m.Claim.MateIn(), coachtest.After(t, before, coach.Moves{m.Played.Move})
	switch {
	case m.Claim.Kind == coach.AllowsMate && (!mates(t, after, n) || mates(t, after, n-1)):
		return "that is not the length of the mate"
	case m.Claim.Kind == coach.MissesMate && (!mates(t, before, n) || mates(t, before, n-1) || isMated(t, after, n-1)):
		return "no mate of that length was missed"
	}
	return ""
}

// mates is plain minimax where that is quick, and so does not depend on the prover.
func mates(t *testing.T, pos rules.Position, within int) bool {
	if within > 2 {
		line, _ := new(mate.Prover).Shortest(t.Context(), pos, within)
		return line != nil
	}
	return within > 0 && slices.ContainsFunc(pos.LegalMoves(), func(m rules.Move) bool {
		next, _ := pos.Play(m)
		return isMated(t, next, within-1)
	})
}

func isMated(t *testing.T, pos rules.Position, within int) bool {
	return !slices.ContainsFunc(pos.LegalMoves(), func(m rules.Move) bool {
		next, _ := pos.Play(m)
		return !mates(t, next, within)
	})
}

// BenchmarkReview80Plies reviews beginners' games, whose many mistakes all get a second look.
func BenchmarkReview80Plies(b *testing.B) {
	var long []coach.Moves
	for seed := uint64(0); len(long) < 5; seed++ {
		if moves := playGame(b, new(ai.Player), seed, [2]ai.Level{2, 2}, 80); len(moves) == 80 {
			long = append(long, moves)
		}
	}
	for i := 0; b.Loop(); i++ {
		full := review.Analyst{Engine: new(ai.Engine), Nodes: review.DefaultNodes}
		if _, err := full.Finish(b.Context(), review.New(rules.Start()), long[i%len(long)], func(review.Review) {}); err != nil {
			b.Fatal(err)
		}
	}
}
