package coach

import (
	"cmp"
	"context"
	"slices"

	"chuhe/internal/ai"
	"chuhe/internal/coach/mate"
	"chuhe/rules"
)

const (
	// quickNodes is a search that feels instant on a phone.
	quickNodes = 60_000
	// plainMate is the longest mate that makes a plainer refutation than a lost piece does.
	plainMate = 2
)

// Exercise is something to do on the board, at one moment. It never changes,
// so it may be asked from any goroutine. Its methods fail only when ctx ends.
type Exercise interface {
	Position() rules.Position
	// Try judges a legal move.
	Try(ctx context.Context, m rules.Move) (Answer, error)
	// Hint returns a move that Try accepts.
	Hint(ctx context.Context) (rules.Move, error)
}

// Verdict is what an exercise thinks of a move.
type Verdict uint8

// A Wrong move is taken back, and a Right one leaves more to do.
const (
	Wrong Verdict = iota
	Right
	Solved
)

// Fault says why a move is wrong. Its value is a translation key.
type Fault string

// The faults that lessons and puzzles share.
const (
	NotAsked Fault = "not_asked"
	NotBest  Fault = "not_best"
	NoMate   Fault = "no_mate"
	SlowMate Fault = "slow_mate"
	// NotYetMate is either of those two, where the move itself had to mate.
	NotYetMate Fault = "not_yet_mate"
	// Mated fails to stop a mate.
	Mated Fault = "mated"
	// Repeats would end the game against its player by the rules of repetition.
	Repeats Fault = "repeats"
)

// Answer is the response to a move.
type Answer struct {
	Verdict Verdict
	// Reply follows the move: the opponent's answer, or a wrong move's refutation.
	Reply Moves
	Next  Exercise // after a Right move and its reply
	Fault Fault
	// Claim, if it has a kind, says what a Wrong move costs.
	Claim Claim
}

// Refute answers a wrong move with the engine's reply, and with as much more of
// its line as shows a mate or a loss of material.
func Refute(ctx context.Context, engine Engine, game *rules.Game, m rules.Move, fault Fault) (Answer, error) {
	answer := Answer{Fault: fault}
	played, _, err := Search(ctx, engine, ai.Params{Line: game.Line(), Moves: []rules.Move{m}, Limits: ai.Limits{Nodes: quickNodes}})
	line := Playable(game, played.Moves)
	if err != nil || len(line) < 2 {
		return answer, err
	}
	moves, _ := played.Score.Mate()
	loss, _ := Winnings(game.Position(), line, game.Position().Turn().Other())
	switch {
	case moves > 0 && fault == NoMate:
		answer.Fault = SlowMate
	case moves < 0 && (-moves <= plainMate || loss == nil || fault == Mated):
		answer.Claim, err = showMate(ctx, game, line, 1, -moves, AllowsMate, AllowsAttack)
	case moves <= 0 && loss != nil:
		answer.Claim = Claim{LosesMaterial, loss}
	}
	answer.Reply = line[1:2]
	if answer.Claim.Kind != "" {
		answer.Reply = answer.Claim.Line[1:]
	}
	return answer, err
}

// BestMove returns the engine's choice after a quick search.
func BestMove(ctx context.Context, engine Engine, game *rules.Game) (rules.Move, error) {
	result := engine.Search(ctx, ai.Params{Line: game.Line(), Limits: ai.Limits{Nodes: quickNodes}})
	return result.Move(), ctx.Err()
}

// Mating asks for mate within a number of moves, and accepts any move that keeps to it.
type Mating struct {
	Engine Engine
	From   rules.Position
	Within int
	// Known is a solution, if there is one at hand. Following it needs no proof.
	Known Moves
}

// Position implements Exercise.
func (e Mating) Position() rules.Position { return e.From }

// Hint implements Exercise.
func (e Mating) Hint(ctx context.Context) (rules.Move, error) {
	if len(e.Known) > 0 {
		return e.Known[0], nil
	}
	line, err := new(mate.Prover).Shortest(ctx, e.From, e.Within)
	if line == nil {
		return rules.NoMove, err
	}
	return line[0], nil
}

// Try implements Exercise.
func (e Mating) Try(ctx context.Context, m rules.Move) (Answer, error) {
	after, _ := e.From.Play(m)
	if len(after.LegalMoves()) == 0 {
		return Answer{Verdict: Solved}, nil
	}
	if len(e.Known) > 2 && e.Known[0] == m {
		return e.goOn(after, e.Known[1], e.Known[2:]), nil
	}
	refutation, err := Refute(ctx, e.Engine, rules.NewGame(e.From), m, NoMate)
	if err != nil {
		return Answer{}, err
	}
	natural := rules.NoMove
	if len(refutation.Reply) > 0 {
		natural = refutation.Reply[0]
	}
	defence, escapes, err := new(mate.Prover).Defend(ctx, after, e.Within-1, natural)
	switch {
	case err != nil:
		return Answer{}, err
	case !escapes:
		return e.goOn(after, defence, nil), nil
	case defence != natural:
		return Answer{Fault: NoMate, Reply: Moves{defence}}, nil
	case e.Within == 1:
		refutation.Fault = NotYetMate
	}
	return refutation, nil
}

func (e Mating) goOn(after rules.Position, defence rules.Move, known Moves) Answer {
	e.From, _ = after.Play(defence)
	e.Within, e.Known = e.Within-1, known
	return Answer{Verdict: Right, Reply: Moves{defence}, Next: e}
}

// Script asks for the moves of one line, and plays the opponent's.
type Script struct {
	Engine Engine
	From   rules.Position
	Line   Moves
	// Also holds other first moves that solve the exercise.
	Also Moves
	// Gentle leaves a wrong move unanswered unless it costs something.
	Gentle bool
	// Fault is that of any other move; empty is NotBest.
	Fault Fault
}

// Position implements Exercise.
func (e Script) Position() rules.Position { return e.From }

// Hint implements Exercise.
func (e Script) Hint(context.Context) (rules.Move, error) { return e.Line[0], nil }

// Try implements Exercise.
func (e Script) Try(ctx context.Context, m rules.Move) (Answer, error) {
	after, _ := e.From.Play(m)
	switch {
	case m == e.Line[0] && len(e.Line) <= 2:
		return Answer{Verdict: Solved, Reply: e.Line[1:]}, nil
	case m == e.Line[0]:
		reply := e.Line[1:2]
		e.From, _ = reply.PlayFrom(after)
		e.Line, e.Also = e.Line[2:], nil
		return Answer{Verdict: Right, Reply: reply, Next: e}, nil
	case slices.Contains(e.Also, m):
		return Answer{Verdict: Solved}, nil
	case !e.Gentle && len(after.LegalMoves()) == 0:
		return Answer{Verdict: Solved}, nil
	}
	answer, err := Refute(ctx, e.Engine, rules.NewGame(e.From), m, cmp.Or(e.Fault, NotBest))
	if e.Gentle && !answer.CostsPiece(e.From) {
		return Answer{Fault: NotAsked}, err
	}
	return answer, err
}

// CostsPiece reports whether a wrong move, played in a position, is mated or loses more than an advisor.
func (a Answer) CostsPiece(before rules.Position) bool {
	if a.Claim.Kind == LosesMaterial {
		return a.Claim.Gain(before) > worth[rules.Advisor]
	}
	return a.Claim.Kind != ""
}
