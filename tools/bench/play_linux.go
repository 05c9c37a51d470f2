package main

import (
	"errors"
	"math/rand/v2"
	"slices"

	"chuhe/internal/game"
	"chuhe/internal/probe"
	"chuhe/rules"
	"chuhe/tools/internal/phone"
)

// press taps each of the buttons as soon as it appears.
func press(app *phone.App, buttons ...string) error {
	for _, button := range buttons {
		if _, err := touch(app, phone.Button(button)); err != nil {
			return err
		}
	}
	return nil
}

func touch(app *phone.App, target probe.Target) (probe.Answer, error) {
	return app.Insist(probe.Question{Target: target, Touch: true})
}

// startGame installs the app, and presses the buttons that lead from its menu to a game.
func (b *bench) startGame(buttons []string, env ...string) (*phone.App, error) {
	app, err := b.install(b.probed, env...)
	if err != nil {
		return nil, err
	}
	return app, press(app, append(buttons, "newgame.start")...)
}

// anyMove picks a move that lets the game go on and needs no confirmation.
func anyMove(g *rules.Game, random *rand.Rand) (rules.Move, error) {
	moves := slices.DeleteFunc(g.Position().LegalMoves(), func(move rules.Move) bool {
		trial := g.Clone()
		return g.Warning(move) != rules.NoReason || trial.Play(move) != nil || trial.Outcome().Result != rules.Undecided
	})
	if len(moves) == 0 {
		return rules.NoMove, errors.New("every move ends the game")
	}
	return moves[random.IntN(len(moves))], nil
}

func playMove(app *phone.App, move rules.Move) error {
	if _, err := touch(app, phone.Point(move.From())); err != nil {
		return err
	}
	_, err := touch(app, phone.Point(move.To()))
	return err
}

// playComputer makes a number of moves in a new game, and waits for each answer.
func playComputer(app *phone.App, moves int) error {
	random, g := rand.New(rand.NewPCG(1, 1)), rules.NewGame(rules.Start())
	for n := 1; n <= moves; n++ {
		move, err := anyMove(g, random)
		if err != nil {
			return err
		}
		if err := playMove(app, move); err != nil {
			return err
		}
		saved, err := app.AwaitGame(2 * n)
		if err != nil {
			return err
		}
		g = saved.Board().(game.XiangqiBoard).Game
	}
	return nil
}
