package ai

import (
	"strings"
	"testing"

	"chuhe/internal/testkit"
	"chuhe/rules"
)

// wonEndings have Red to move and win.
var wonEndings = map[string][]string{
	"chariot against two advisors": {
		"3aka3/9/9/9/9/9/9/9/9/R2K5 w", "4k4/4a4/3a5/9/9/9/9/9/9/5K2R w",
	},
	"chariot against two elephants": {
		"2b1k4/9/4b4/9/9/9/9/9/9/R2K5 w", "4k4/9/4b4/9/6b2/9/9/9/9/R4K3 w", "2b1k4/9/4b4/9/9/9/9/4B4/4A4/R2AK1B2 w",
	},
	"horse against one advisor": {
		"4k4/4a4/9/9/9/9/9/9/9/1N1K5 w", "3ak4/9/9/9/9/9/9/9/9/5K1N1 w", "9/3k5/5a3/9/9/9/N8/9/9/4K4 w", "4k4/4a4/9/9/9/9/9/4B4/4A4/1N1AK1B2 w",
	},
	"soldier against a bare general": {
		"4k4/9/9/9/9/9/P8/9/9/3K5 w", "9/7P1/3k5/9/9/9/9/9/9/5K3 w",
	},
}

// convert plays an ending out against a defender that searches some nodes.
func convert(tb testing.TB, fen string, level Level, defence int64) *rules.Game {
	game, random := gameOf(tb, fen, ""), seeded(1)
	attacker, defender := Player{Engine{HashMB: 4}}, Engine{HashMB: 4}
	for game.Outcome().Result == rules.Undecided {
		var m rules.Move
		if game.Position().Turn() == rules.Red {
			m = choose(tb, &attacker, game, level, random)
		} else {
			m = defender.Search(tb.Context(), Params{Line: game.Line(), Limits: Limits{Nodes: defence}}).Move()
		}
		if err := game.Play(m); err != nil {
			tb.Fatal(err)
		}
	}
	return game
}

func TestEvenTheWeakestLevelConvertsWonEndings(t *testing.T) {
	for name, fens := range wonEndings {
		for _, fen := range fens {
			if game := convert(t, fen, MinLevel, 1000); game.Outcome().Result != rules.RedWins {
				t.Errorf("%s, %s: %v after %v", name, fen, game.Outcome(), game.Moves())
			}
		}
	}
}

// BenchmarkEndings counts the won endings that a strong level converts against a strong defence.
func BenchmarkEndings(b *testing.B) {
	var played, won, longest int
	for b.Loop() {
		for _, fens := range wonEndings {
			for _, fen := range fens {
				game := convert(b, fen, 9, 100_000)
				played, won, longest = played+1, won+one(game.Outcome().Result == rules.RedWins), max(longest, len(game.Moves()))
			}
		}
	}
	b.ReportMetric(100*float64(won)/float64(played), "%won")
	b.ReportMetric(float64(longest), "most-plies")
}

func TestKnownDrawsScoreNearZero(t *testing.T) {
	for name, fen := range map[string]string{
		"chariot against all four guards": "2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w",
		"horse against an elephant":       "4k4/9/4b4/9/9/9/9/9/9/1N1K5 w",
		"cannon without an advisor":       "4k4/9/9/9/9/9/9/9/9/1C1K5 w",
		"soldier on the last rank":        "P8/4k4/9/9/9/9/9/9/9/3K5 w",
		"soldier against an advisor":      "4k4/4a4/9/P8/9/9/9/9/9/3K5 w",
		"chariot against chariot":         "4k4/4a4/9/4r4/9/9/9/R8/4A4/2BAK1B2 w",
	} {
		if score := search(t, gameOf(t, fen, ""), Limits{Depth: 6}).Score(); abs(score) > 120 {
			t.Errorf("%s scores %d", name, score)
		}
	}
}

func TestEndingsWithoutATableGetTheTextbooksVerdict(t *testing.T) {
	for fen, wins := range map[string]bool{
		"4ka3/4an3/9/9/4R4/9/9/9/9/4K4 w":          true,
		"2bak4/4a4/4b4/2P1P1P2/9/9/9/9/9/4K4 w":    true,
		"2bak4/4a4/4b4/9/2P1P1P2/9/9/9/9/4K4 w":    false, // the elephant attacks two of the soldiers
		"2b6/5k3/4b4/9/9/9/9/4K4/5C3/4C4 w":        false,
		"3k5/4PC3/4b4/9/9/9/9/9/9/4K4 w":           false,
		"4k4/9/9/9/2p1p1p2/9/9/4B4/4A4/2BAK4 b":    true,
		"2bak4/4a4/4b4/9/2N1P4/9/9/9/9/4K4 w":      false,
		"2bak4/4a4/9/9/2N1P4/9/9/4B4/4A4/3AK4 w":   true,
		"3k5/9/9/9/4R4/9/3r5/9/9/C3K4 w":           true,
		"4k4/9/9/9/R8/9/4r4/9/9/C2K5 w":            false,
		"2b1k4/9/4b4/9/9/9/9/4B4/4A4/C2AK1B2 w":    false,
		"2bak4/4a4/4b4/9/9/9/9/4B4/4A4/CC1AK1B2 w": true,
	} {
		if score := search(t, gameOf(t, fen, ""), Limits{Depth: 8}).Score(); wins && score < 300 || !wins && abs(score) > 150 {
			t.Errorf("%s scores %d", fen, score)
		}
	}
}

func TestTheRulesOfThumbAgreeWithTheUsualVerdicts(t *testing.T) {
	for _, row := range testkit.SharedRows(t, "xiangqi/endgame-verdicts.tsv", "\t")[1:] {
		us, them := armyFrom(row[0]+strings.Repeat("H", strings.Count(row[0], "P"))), armyFrom(row[1])
		if wins := row[2] == "win"; usuallyWins(us, them) != wins || usuallyDraws(us, them) == wins {
			t.Errorf("%s against %s is usually a %s", row[0], row[1], row[2])
		}
	}
}

func TestNoEndingIsBothAWinAndADraw(t *testing.T) {
	for _, win := range usualWins {
		if usuallyDraws(win.us, win.them) {
			t.Errorf("%x against %x", win.us, win.them)
		}
	}
}

func TestDoesNotTradeIntoADraw(t *testing.T) {
	// An exchange of horses leaves a chariot against all four guards.
	game := gameOf(t, "2bak4/4a4/2n1b4/9/3N5/9/9/4B4/4A4/R2AK1B2 w", "")
	trade := gameOf(t, "2bak4/4a4/4b4/9/9/9/9/4B4/4A4/R2AK1B2 w", "")
	if kept, traded := search(t, game, Limits{Depth: 6}).Score(), search(t, trade, Limits{Depth: 6}).Score(); kept < traded+200 {
		t.Errorf("with the horses on it scores %d, and without them %d", kept, traded)
	}
}
