package ai

import (
	"context"
	"math/rand/v2"
	"slices"

	"chuhe/internal/ai/effort"
	"chuhe/internal/book"
	"chuhe/internal/opening"
	"chuhe/rules"
)

// character is what a level adds to its skill as an opponent in the app.
type character struct {
	leaning Leaning
	// pull is the score that it gives up for a move of full appeal. It has to
	// stand out from the level's noise, so it is larger at the weak levels.
	pull Score
	// latitude is the score that it gives up to keep to its own opening, outside the book.
	latitude Score
}

var characters = [MaxLevel]character{
	{Soldiers, 90, 90},
	{Cannons, 60, 90},
	{Raids, 120, 80},
	{Horses, 75, 70},
	{Defence, 55, 60},
	{Exchanges, 60, 50},
	{Chariots, 25, 50},
	{Tension, 40, 40},
	{Attack, 45, 30},
	{Restriction, 5, 0},
}

func (l Level) character() character { return characters[l.index()] }

// Leaning returns the kind of move that the level prefers in [Player.Play].
func (l Level) Leaning() Leaning { return l.character().leaning }

// patientPlies is how long a leaning lasts without a capture. It fades over that
// time, or a level would make its pet moves until the move limit drew the game.
const patientPlies = 30

// bonus is added to the score of a move at the root, given the mover's last move.
func (c character) bonus(line *rules.Line, last, m rules.Move) Score {
	if c.pull == 0 {
		return 0
	}
	appeal := c.leaning.appeal(line, m)
	if last != rules.NoMove && last.To() == m.From() && line.At(m.To()) == rules.NoPiece {
		appeal = min(appeal, appeal/2) // one piece should not get all the moves
	}
	return c.pull * Score(appeal*max(patientPlies-line.LimitCount(), 0)) / (fullAppeal * patientPlies)
}

// Answer is an opponent's move, with the thought that it would have taken a person.
type Answer struct {
	Move rules.Move
	effort.Effort
}

// Play is Choose for an opponent in the app: the level also has its own openings and its leaning.
func (p *Player) Play(ctx context.Context, game *rules.Game, level Level, random *rand.Rand, clock Clock) (Answer, error) {
	if game.Outcome().Result != rules.Undecided {
		return Answer{}, ErrGameOver
	}
	answer := p.Answer(ctx, game.Line(), Limits{Clock: clock}, level, random)
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	return answer, nil
}

// Answer is Play within any tighter limits, for a game that is not over.
func (p *Player) Answer(ctx context.Context, line *rules.Line, limits Limits, level Level, random *rand.Rand) Answer {
	if m := p.ownOpening(ctx, line, level, random); m != rules.NoMove && !line.Refuses(m) {
		return Answer{m, effort.Effort{Kind: effort.Book}}
	}
	var course course
	mating := p.mates.recall(line.Key()).score > 0
	params := Params{Line: line, Limits: limits, Progress: course.follow, character: level.character()}
	result := p.Think(ctx, params, level, random)
	if mating {
		return Answer{result.Move(), effort.Effort{Kind: effort.Winning}}
	}
	return Answer{result.Move(), course.effortOf(line, result)}
}

// soundnessNodes is the search that vouches for a move of a level's own opening.
const soundnessNodes = 4000

// straying is the chance that a strong level sets its system aside for a move, after the first.
// It errs too little to vary in any other way.
const straying = 0.4

// ownOpening returns the next move of one of the level's systems, if the book or a
// search finds it sound, and else NoMove. So it keeps to a system against unusual moves too.
func (p *Player) ownOpening(ctx context.Context, line *rules.Line, level Level, random *rand.Rand) rules.Move {
	c := level.character()
	moves := opening.SystemMoves(string(c.leaning), line)
	inBook := func(m rules.Move) book.Move {
		found, _ := book.Find(line.Position(), m)
		return found
	}
	if level.skill().book.Careful {
		if len(moves) > 0 && line.Len() >= 2 && random.Float64() < straying {
			return rules.NoMove
		}
		moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return inBook(m).Unsound() })
	}
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if i := slices.IndexFunc(moves, func(m rules.Move) bool { return inBook(m).Sound }); i >= 0 {
		return moves[i]
	}
	if len(moves) == 0 || c.latitude == 0 {
		return rules.NoMove
	}
	params := Params{Line: line, Limits: Limits{Nodes: soundnessNodes}, noProver: true, salt: random.Uint64() | 1}
	best := p.Search(ctx, params).Score()
	params.Moves = moves
	if own := p.Search(ctx, params); own.Score() >= best-c.latitude {
		return own.Move()
	}
	return rules.NoMove
}
