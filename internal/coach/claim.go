package coach

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

// ClaimKind is what a claim says. Its value is stored, and is a translation key.
type ClaimKind string

// The first five kinds have a line that begins with the move that was played,
// and the others one that begins with the better move.
const (
	AllowsMate     ClaimKind = "allows_mate"   // proved, and none is quicker
	AllowsAttack   ClaimKind = "allows_attack" // the line ends in mate, too far off to prove
	LosesMaterial  ClaimKind = "loses"
	LetsWinGo      ClaimKind = "lets_win_go" // by the endgame tables
	LetsDrawGo     ClaimKind = "lets_draw_go"
	MissesMate     ClaimKind = "misses_mate"
	MissesAttack   ClaimKind = "misses_attack"
	MissesMaterial ClaimKind = "misses"
	Better         ClaimKind = "better" // nothing concrete can be shown
)

const (
	// provedMoves and proofLimit keep a proof to a fraction of a second.
	provedMoves = 5
	proofLimit  = 2_000_000
)

// Claim says why a move was bad, with the line that shows it.
type Claim struct {
	Kind ClaimKind `json:"kind"`
	// Line starts from the position before the move.
	Line Moves `json:"line"`
}

// Check refuses a stored claim that its line does not bear out from a position. The zero Claim passes.
func (c Claim) Check(before rules.Position) error {
	end, err := c.Line.PlayFrom(before)
	if err != nil {
		return err
	}
	var shown bool
	switch c.Kind {
	case "":
		shown = len(c.Line) == 0
	case Better, LetsWinGo, LetsDrawGo:
		shown = len(c.Line) > 0
	case LosesMaterial, MissesMaterial:
		shown = c.Gain(before) > 0
	case AllowsMate, AllowsAttack, MissesMate, MissesAttack:
		shown = len(c.Line) > 0 && end.Turn() != c.winner(before) && len(end.LegalMoves()) == 0
	}
	if !shown {
		return fmt.Errorf("the claim %q is unknown, or its line does not show it", c.Kind)
	}
	return nil
}

// MateIn returns the number of the winner's moves in a claim of mate.
func (c Claim) MateIn() int {
	if c.Punishes() {
		return mate.Length(c.Line[1:])
	}
	return mate.Length(c.Line)
}

// Punishes reports whether the line begins with the move that was played.
func (c Claim) Punishes() bool {
	return slices.Contains([]ClaimKind{AllowsMate, AllowsAttack, LosesMaterial, LetsWinGo, LetsDrawGo}, c.Kind)
}

// winner returns the side that comes out ahead in the line.
func (c Claim) winner(before rules.Position) rules.Color {
	if c.Punishes() {
		return before.Turn().Other()
	}
	return before.Turn()
}

// Trade returns the trade, over the line, of the side that comes out ahead.
func (c Claim) Trade(before rules.Position) Trade { return TradeOver(before, c.Line, c.winner(before)) }

// Gain returns the worth of what a claim of material says is lost or missed. For any other it is 0.
func (c Claim) Gain(before rules.Position) int {
	if c.Kind != LosesMaterial && c.Kind != MissesMaterial {
		return 0
	}
	return c.Trade(before).Gain()
}

// Explain compares the engine's lines for the best move and for a worse one,
// both from the game's present position. It fails only when ctx ends.
func Explain(ctx context.Context, game *rules.Game, best, played ai.Variation) (Claim, error) {
	best.Moves, played.Moves = Playable(game, best.Moves), Playable(game, played.Moves)
	if claim, err := mateClaim(ctx, game, best, played); err != nil || claim.Kind != "" {
		return claim, err
	}
	if mates, _ := played.Score.Mate(); mates > 0 {
		return Claim{Better, best.Moves[:1]}, nil // what it gives up on the way to mate is no loss
	}
	pos, mover := game.Position(), game.Position().Turn()
	lossLine, lost := Winnings(pos, played.Moves, mover.Other())
	_, lostAnyway := Winnings(pos, best.Moves, mover.Other())
	winLine, won := Winnings(pos, best.Moves, mover)
	_, wonAnyway := Winnings(pos, played.Moves, mover)
	switch loss, miss := lost-lostAnyway, won-wonAnyway; {
	case loss >= worth[rules.Soldier] && loss >= miss:
		return Claim{LosesMaterial, lossLine}, nil
	case miss >= worth[rules.Soldier]:
		return Claim{MissesMaterial, winLine}, nil
	}
	return Claim{Better, best.Moves[:1]}, nil
}

func mateClaim(ctx context.Context, game *rules.Game, best, played ai.Variation) (Claim, error) {
	bestMate, _ := best.Score.Mate()
	playedMate, _ := played.Score.Mate()
	switch {
	case playedMate < 0 && (bestMate >= 0 || bestMate < playedMate):
		return showMate(ctx, game, played.Moves, 1, -playedMate, AllowsMate, AllowsAttack)
	case bestMate > 0 && (playedMate <= 0 || playedMate > bestMate):
		claim, err := showMate(ctx, game, best.Moves, 0, bestMate, MissesMate, MissesAttack)
		if err != nil || claim.Kind == "" || asQuick(ctx, game.Position(), played.Moves[0], claim) {
			return Claim{}, ctx.Err()
		}
		return claim, nil
	}
	return Claim{}, nil
}

// asQuick reports whether a move may mate as soon as a claim's line does, though the engine missed it.
func asQuick(ctx context.Context, pos rules.Position, m rules.Move, claim Claim) bool {
	if claim.Kind != MissesMate {
		return false
	}
	after, _ := pos.Play(m)
	prover := mate.Prover{Limit: proofLimit}
	_, escapes, err := prover.Defend(ctx, after, claim.MateIn()-1, rules.NoMove)
	return err != nil || !escapes
}

// showMate proves the mate that the engine sees after the first plies of its
// line, or else settles for that line if it really ends in mate.
func showMate(ctx context.Context, game *rules.Game, line Moves, plies, within int, proved, shown ClaimKind) (Claim, error) {
	pos, _ := line[:plies].PlayFrom(game.Position())
	if within <= provedMoves {
		prover := mate.Prover{Limit: proofLimit}
		proof, err := prover.Shortest(ctx, pos, within)
		if err != nil && !errors.Is(err, mate.ErrTooHard) {
			return Claim{}, err
		}
		if whole := append(line[:plies:plies], proof...); proof != nil && EndsInMate(game, whole, pos.Turn()) {
			return Claim{proved, whole}, nil
		}
	}
	if EndsInMate(game, line, pos.Turn()) {
		return Claim{shown, line}, nil
	}
	return Claim{}, nil
}

// Playable cuts a line where the referee would stop it.
func Playable(game *rules.Game, line Moves) Moves {
	game = game.Clone()
	for i, m := range line {
		if game.Play(m) != nil {
			return line[:i]
		}
	}
	return line
}

// EndsInMate reports whether the referee lets a line be played out to a side's mate.
func EndsInMate(game *rules.Game, line Moves, winner rules.Color) bool {
	game = game.Clone()
	for _, m := range line {
		if game.Play(m) != nil {
			return false
		}
	}
	return mate.Ends(game.Outcome()) && game.Outcome().Result == rules.WinFor(winner)
}
