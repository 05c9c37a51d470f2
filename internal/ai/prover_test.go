package ai

import (
	"testing"

	"chuhe/rules"
)

// proveFrom runs the prover alone, and returns the worker that holds its result.
func proveFrom(t *testing.T, e *Engine, game *rules.Game) (w *worker, proved bool) {
	e.Search(t.Context(), Params{Line: game.Line(), Limits: Limits{Depth: 1}, noProver: true})
	w = e.workers[0]
	w.halt.Store(false)
	w.prover.until = w.nodes + 3000
	root := &w.prover.tree[0]
	if w.growProof(root, never, never, 0); root.succeed == 0 {
		w.storeProof(root, 0)
	}
	return w, root.succeed == 0
}

func TestTheProversMatesAreForcedAndHaveTheirLines(t *testing.T) {
	engine, random, long := Engine{HashMB: 1}, seeded(1), 0
	for range 12 {
		game := rules.NewGame(rules.Start())
		for len(game.Moves()) < 120 && game.Outcome().Result == rules.Undecided {
			if pos := game.Position(); len(game.Moves()) >= 40 && len(game.Line().AppendChecks(nil)) > 1 {
				w, proved := proveFrom(t, &engine, rules.NewGame(pos))
				line := w.at(0).pv[:w.at(0).pvLength]
				if proved && (checkLine(rules.NewGame(pos), Variation{mate - Score(len(line)), line}) != nil ||
					len(line) <= 9 && !forcedByChecks(pos, len(line))) || !proved && forcedByChecks(pos, 3) {
					t.Fatalf("%s: proved %v, by %v", pos.FEN(), proved, line)
				}
				long += one(proved && len(line) > 3)
			}
			moves := game.Position().LegalMoves()
			if err := game.Play(moves[random.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
	if long == 0 {
		t.Error("no mate of three moves or more was found")
	}
}

const longMate = "3akab2/1P7/2CRb3R/2C6/2N6/9/9/1rr3cc1/3p1p3/4K4 w"

func TestTheProverKeepsToTheGivenMoves(t *testing.T) {
	game, limits := gameOf(t, longMate, ""), Limits{Nodes: 5000}
	first := search(t, game, limits).Move()
	for _, check := range game.Line().AppendChecks(nil) {
		got := (&Engine{HashMB: 1}).Search(t.Context(), Params{Line: game.Line(), Limits: limits, Moves: []rules.Move{check}})
		if got.Move() != check || check == first && got.Score() < mateBound {
			t.Errorf("given only %v: %v", check, got.Variations)
		}
	}
}

func TestALongMateByChecksIsFoundAndPlayedOut(t *testing.T) {
	params := Params{Line: gameOf(t, longMate, "").Line(), Limits: Limits{Nodes: 5000}, noProver: true}
	if score := (&Engine{HashMB: 1}).Search(t.Context(), params).Score(); score > maxEval {
		t.Fatalf("the main search finds it alone, with %d", score)
	}
	game := gameOf(t, longMate, "")
	attacker, defender := &seat{player: Player{Engine{HashMB: 1}}, level: MaxLevel, nodes: 5000}, &seat{level: 6}
	for winner := game.Position().Turn(); !mated(game, winner); {
		s := attacker
		if game.Position().Turn() != winner {
			s = defender
		}
		// Once it has a mate, the top level takes its time, so a clock that races keeps the test short.
		s.player.Now = ticking()
		if err := game.Play(s.move(t, game, 1)); err != nil || attacker.mateIn == 0 || len(attacker.badLines)+len(attacker.lostMates) > 0 {
			t.Fatalf("after %v: %v, %v, %v", game.Moves(), err, attacker.badLines, attacker.lostMates)
		}
	}
}
