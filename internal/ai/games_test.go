package ai

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"chuhe/rules"
)

var wholeGames = flag.Int("games", 0, "play this many whole games at each level, with the level's own limits")

// checkLine reports a line that is illegal, or that claims a mate in which it does not end.
func checkLine(game *rules.Game, v Variation) error {
	replay := game.Clone()
	for _, m := range v.Moves {
		if err := replay.Play(m); err != nil {
			return fmt.Errorf("the line %v: %w", v, err)
		}
	}
	winner := game.Position().Turn() ^ rules.Color(one(v.Score < 0))
	if _, claimed := v.Score.Mate(); claimed && (!mated(replay, winner) || len(v.Moves) != int(mate-abs(v.Score))) {
		return fmt.Errorf("the line %v does not end in the mate that it claims", v)
	}
	return nil
}

func mated(game *rules.Game, winner rules.Color) bool {
	outcome := game.Outcome()
	return outcome.Result == rules.WinFor(winner) && (outcome.Reason == rules.Checkmate || outcome.Reason == rules.Stalemate)
}

// seat is a level in a game, with what it has announced there.
type seat struct {
	player    Player
	level     Level
	nodes     int64 // a tighter limit than the level's, or 0
	mateIn    int   // the latest mate that it announced, or 0
	badLines  []error
	lostMates []error
}

func (s *seat) move(tb testing.TB, game *rules.Game, seed uint64) rules.Move {
	check := func(r Result) {
		if err := checkLine(game, r.Variations[0]); err != nil {
			s.badLines = append(s.badLines, fmt.Errorf("%s: %w", game.Position().FEN(), err))
		}
	}
	params := Params{Line: game.Line(), Progress: check}
	if s.mateIn == 0 {
		params.Nodes = s.nodes
	}
	result := s.player.Think(tb.Context(), params, s.level, seeded(seed))
	check(result)
	mateIn, _ := result.Score().Mate()
	if s.mateIn > 0 && (mateIn <= 0 || mateIn >= s.mateIn) {
		s.lostMates = append(s.lostMates, fmt.Errorf("%s: %v after a mate in %d", game.Position().FEN(), result.Variations, s.mateIn))
	}
	s.mateIn = max(mateIn, 0)
	return result.Move()
}

// playWholeGame plays to the referee's verdict. It reports whether the first seat announced a mate.
func playWholeGame(tb testing.TB, seats [2]*seat, first rules.Color, seed uint64) (game *rules.Game, announced bool) {
	game, random := rules.NewGame(rules.Start()), seeded(seed)
	for game.Outcome().Result == rules.Undecided {
		if err := game.Play(seats[game.Position().Turn()^first].move(tb, game, random.Uint64())); err != nil {
			tb.Fatal(err)
		}
		announced = announced || seats[0].mateIn > 0
	}
	return game, announced
}

func TestEveryLevelDeliversTheMatesThatItAnnounces(t *testing.T) {
	for level := MinLevel; level <= MaxLevel; level++ {
		t.Run(fmt.Sprint("level=", level), func(t *testing.T) {
			games, nodes, rival := *wholeGames, int64(0), min(level-2, 6)
			if games == 0 {
				games, nodes, rival = 1+2*one(level <= 6), 2500, min(rival, 3)
			}
			var announcing, thrown, notWon, falseLines int
			for i := 0; i < games; i++ {
				ours := &seat{player: Player{Engine{HashMB: 4}}, level: level, nodes: nodes}
				theirs := &seat{player: Player{Engine{HashMB: 4}}, level: rival}
				side := rules.Color(i % 2)
				game, announced := playWholeGame(t, [2]*seat{ours, theirs}, side, uint64(1000*int(level)+i))
				announcing, notWon = announcing+one(announced), notWon+one(announced && game.Outcome().Result != rules.WinFor(side))
				thrown, falseLines = thrown+one(len(ours.lostMates) > 0), falseLines+one(len(ours.badLines) > 0)
				if faults := slices.Concat(ours.badLines, ours.lostMates, theirs.badLines, theirs.lostMates); len(faults) > 0 {
					t.Errorf("game %d has %d faults, the first at %v", i, len(faults), faults[0])
				}
				if announcing == 0 && games < 10 {
					games = max(games, i+2) // level 1 has no weaker rival, and may lose its first few
				}
			}
			t.Logf("%d games, %d with a mate announced: %d let it slip, and %d were not won; %d had a bad line", games, announcing, thrown, notWon, falseLines)
			if announcing == 0 || notWon > 0 {
				t.Fail()
			}
		})
	}
}

// The mate begins with a move other than the retreat that a level is reluctant to make.
func TestReluctanceLeavesAMateAlone(t *testing.T) {
	game := gameOf(t, startFEN, `
		h2e2 b9c7 h0g2 h9g7 i0h0 i9h9 c3c4 g6g5 h0h6 g7f5 b0c2 c9e7 b2a2 g5g4 h6h5 g4g3 a0b0 a9b9 g2e1 f5d6 b0b4 d6e8 c2d4 e8g7
		h5h6 f9e8 h6g6 g3f3 g6g7 f3e3 e2i2 h7h0 i3i4 h9h4 d4c2 b7a7 b4b9 c7b9 c2e3 a7g7 i2i6 h4i4 i6h6 i4e4 h6h9 e8f9 e3f1 h0h4
		f1h2 b9c7 c0e2 g7h7 h9h4 h7h2 a2h2 e4h4 h2f2 h4f4 f2h2 e6e5 e1g2 f4f3 h2h7 c7e6 g2h4 f3a3 h4g6 e6g5 g6f8`)
	player := Player{Engine{HashMB: 1}}
	result := player.Think(t.Context(), Params{Line: game.Line()}, 8, seeded(1))
	if moves, _ := result.Score().Mate(); moves <= 1 || checkLine(game, result.Variations[0]) != nil {
		t.Errorf("got %v", result.Variations)
	}
}

func TestEveryLevelVariesOutOfTheBook(t *testing.T) {
	for level := MinLevel; level <= MaxLevel; level++ {
		games := map[string]bool{}
		for seed := range uint64(4) {
			game, random := gameOf(t, benchPositions[3], ""), seeded(seed)
			player := Player{Engine{HashMB: 1}}
			for len(game.Moves()) < 14 && game.Outcome().Result == rules.Undecided {
				params := Params{Line: game.Line(), Limits: Limits{Depth: 5}}
				if err := game.Play(player.Think(t.Context(), params, level, random).Move()); err != nil {
					t.Fatal(err)
				}
			}
			games[fmt.Sprint(game.Moves())] = true
		}
		if len(games) < 2 {
			t.Errorf("level %d always plays %v", level, games)
		}
	}
}
