package review

import (
	"encoding/json"
	"errors"
	"fmt"

	"chuhe/internal/coach"
	"chuhe/internal/store"
	"chuhe/rules"
)

// Attachment is the name under which a Review is kept with its game in the library.
const Attachment = "review"

const version = 2

// Stored is a Review as it is attached to a game.
type Stored struct {
	Version int `json:"version"`
	Review
}

// Stored returns the review ready to be attached.
func (r Review) Stored() Stored { return Stored{version, r} }

// Restore reads the attachment of a game with the given start and moves. With
// no attachment, and with any error, it returns the review of no moves. After
// a *store.NewerError the attachment must be left as it is.
func Restore(attachment json.RawMessage, start rules.Position, moves coach.Moves) (Review, error) {
	if attachment == nil {
		return New(start), nil
	}
	var head struct{ Version int }
	if err := json.Unmarshal(attachment, &head); err == nil && head.Version > version {
		return New(start), &store.NewerError{Name: Attachment, Version: head.Version}
	}
	var stored Stored
	err := json.Unmarshal(attachment, &stored)
	if err == nil {
		err = stored.check(start, moves)
	}
	if err != nil {
		return New(start), err
	}
	return stored.Review, nil
}

func (r Review) check(pos rules.Position, moves coach.Moves) error {
	if r.Start.Position != pos || len(r.Moves) > len(moves) {
		return errors.New("it is the review of another game")
	}
	for ply, m := range r.Moves {
		if m.Played.Move != moves[ply] || min(m.Before, m.After) < 0 || max(m.Before, m.After) > 1 {
			return fmt.Errorf("ply %d does not fit the game", ply+1)
		}
		if err := errors.Join(pos.Validate(m.Best.Move), m.Claim.Check(pos), checkLine(pos, m.Played, m.Answer), checkLine(pos, m.Best, m.Better)); err != nil {
			return fmt.Errorf("ply %d: %w", ply+1, err)
		}
		if line := m.Claim.Line; len(line) > 0 && (line[0] == m.Played.Move) != m.Claim.Punishes() {
			return fmt.Errorf("ply %d: the claim is about another move", ply+1)
		}
		pos, _ = pos.Play(m.Played.Move)
	}
	return nil
}

func checkLine(pos rules.Position, first coach.Move, line coach.Moves) error {
	if len(line) > 0 && line[0] != first.Move {
		return errors.New("a line is about another move")
	}
	_, err := line.PlayFrom(pos)
	return err
}
