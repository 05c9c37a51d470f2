package puzzle_test

import (
	"context"
	"flag"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/ai"
	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/mate"
	"chuhe/internal/coach/puzzle"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

var (
	prove  = flag.Int("prove", 2, "prove again every puzzle of mate in up to this many moves")
	nodes  = flag.Int64("nodes", 0, "search each move of every material puzzle again, for this many nodes")
	engine = &ai.Engine{HashMB: 1}
)

func collection(tb testing.TB) puzzle.Collection {
	puzzles, err := puzzle.Parse(testkit.Text(tb, "res/puzzles.tsv"))
	if err != nil {
		tb.Fatal(err)
	}
	return puzzles
}

func TestTheCollectionIsLargeVariedAndHasNoTwins(t *testing.T) {
	puzzles, seen := collection(t), map[string]bool{}
	for _, p := range puzzles {
		if seen[p.ID] || p.Themes[0] != puzzle.Defence && !slices.Equal(p.Themes, puzzle.ThemesOf(p.Position, p.Solution)) || p.Rating < 300 || p.Rating > 3000 {
			t.Errorf("a twin, or wrongly described: %s", p)
		}
		seen[p.ID] = true
	}
	count := func(test func(puzzle.Puzzle) bool) int {
		return len(puzzles) - len(slices.DeleteFunc(slices.Clone(puzzles), test))
	}
	hard, bare := count(func(p puzzle.Puzzle) bool { return p.Rating >= 1600 }), count(func(p puzzle.Puzzle) bool { return puzzle.CountPieces(p.Position) <= 8 })
	if t.Log(len(puzzles), hard, bare); len(puzzles) < 5000 || hard < 1500 || bare < 150 || len(puzzles.WithTheme(puzzle.Defence)) < 300 {
		t.Error("too few in all, or too few that are hard, bare or defences")
	}
	for least, themes := range map[int][]puzzle.Theme{50: puzzle.Goals(), 5: slices.Concat(puzzle.Tactics(), puzzle.Patterns())} {
		for _, theme := range themes {
			if n := len(puzzles.WithTheme(theme)); n < least {
				t.Errorf("%s has %d puzzles", theme, n)
			}
		}
	}
}

func TestEverySolutionReachesItsGoal(t *testing.T) {
	prover, checks := mate.Prover{}, mate.Prover{Checks: true}
	for i, p := range collection(t) {
		end, sampled := coachtest.Solve(t, p.Exercise(engine)), *prove >= 5 || i%40 == 0
		switch n := p.MateIn(); {
		case p.Themes[0] == puzzle.Defence:
			if sampled && !isOnlyDefence(t, p, &prover, &checks) {
				t.Errorf("another move is not mated, or this one is: %s", p)
			}
		case n == 0:
			if !coach.NetsAtLeast(p.Position, p.Solution, 300) {
				t.Errorf("it wins too little, or it is taken back: %s", p)
			}
		case !end.InCheck() || len(end.LegalMoves()) > 0:
			t.Errorf("it is not checkmate: %s", p)
		case n > 5 && sampled:
			if line, _ := checks.Shortest(t.Context(), p.Position, n); mate.Length(line) != n {
				t.Errorf("the quickest mate by checks is %v: %s", line, p)
			}
		case n <= *prove:
			if !isQuickest(t, p, &prover) {
				t.Errorf("it is not the quickest forced mate: %s", p)
			}
		}
	}
}

func isQuickest(t *testing.T, p puzzle.Puzzle, prover *mate.Prover) bool {
	shorter, _ := prover.Shortest(t.Context(), p.Position, p.MateIn()-1)
	_, escapes, _ := prover.Defend(t.Context(), coachtest.After(t, p.Position, p.Solution[:1]), p.MateIn()-1, rules.NoMove)
	return shorter == nil && !escapes
}

func isOnlyDefence(t *testing.T, p puzzle.Puzzle, prover, checks *mate.Prover) bool {
	return !slices.ContainsFunc(p.Position.LegalMoves(), func(m rules.Move) bool {
		after := coachtest.After(t, p.Position, coach.Moves{m})
		line, _ := checks.Shortest(t.Context(), after, 7)
		if line == nil && m != p.Solution[0] {
			line, _ = prover.Shortest(t.Context(), after, 3)
		}
		return (line == nil) != (m == p.Solution[0])
	})
}

// The miner asks for a gap of 220. Another search may make it smaller, but must not close it.
func TestEveryMaterialSolutionStandsClearOfTheOtherMoves(t *testing.T) {
	const leastGap = 100
	if *nodes == 0 {
		t.Skip("it takes a minute: run it with -nodes 150000 when the collection or the engine has changed")
	}
	for _, p := range collection(t).WithTheme(puzzle.Material) {
		for ply := 0; ply < len(p.Solution); ply += 2 {
			engine.Clear() // so that no verdict depends on the puzzles before it
			line := rules.NewLine(coachtest.After(t, p.Position, p.Solution[:ply]))
			best := engine.Search(t.Context(), ai.Params{Line: line, MultiPV: 2, Limits: ai.Limits{EnoughNodes: *nodes}}).Variations
			if best[0].Moves[0] != p.Solution[ply] || best[0].Score-best[1].Score < leastGap {
				t.Errorf("%s: at ply %d the engine has %v", p, ply, best)
			}
		}
	}
}

// quickEngine spends next to nothing, as no verdict on a mate may depend on the engine.
type quickEngine struct{ *ai.Engine }

func (e quickEngine) Search(ctx context.Context, params ai.Params) ai.Result {
	params.Limits = ai.Limits{Depth: 2}
	return e.Engine.Search(ctx, params)
}

func TestExactlyTheQuickestMatesAreAcceptedAndTheRestRefuted(t *testing.T) {
	var prover mate.Prover
	for _, p := range collection(t).WithTheme(puzzle.MateIn(2))[:12] {
		keys, _ := prover.Keys(t.Context(), p.Position, 2)
		for _, m := range p.Position.LegalMoves() {
			answer, err := p.Exercise(quickEngine{engine}).Try(t.Context(), m)
			if err != nil || (answer.Verdict == coach.Right) != slices.Contains(keys, m) || len(answer.Reply) == 0 {
				t.Fatalf("%s: %s got %+v, %v", p, m, answer, err)
			}
			mating, _ := prover.Shortest(t.Context(), coachtest.After(t, p.Position, coach.Moves{m, answer.Reply[0]}), 1)
			if (mating != nil) != (answer.Verdict == coach.Right) {
				t.Errorf("%s: after %s %s, the mate is %v", p, m, answer.Reply[0], mating)
			}
		}
	}
}

func TestAMaterialPuzzleHasOneAnswer(t *testing.T) {
	p := collection(t).WithTheme(puzzle.Fork)[0]
	for _, m := range p.Position.LegalMoves() {
		answer, _ := p.Exercise(quickEngine{engine}).Try(t.Context(), m)
		if (answer.Verdict == coach.Wrong) == (m == p.Solution[0]) || len(answer.Reply) == 0 {
			t.Errorf("%s: %s got %+v", p, m, answer)
		}
	}
}

func TestMirrorImagesShareAnID(t *testing.T) {
	id := func(fen string) string {
		pos, err := rules.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		return puzzle.New(pos, pos.LegalMoves()[:1]).ID
	}
	const want = "w9nuptniv" // players' records hold it
	for _, fen := range []string{"3k5/9/9/9/9/9/9/9/9/1R2K4 w", "5k3/9/9/9/9/9/9/9/9/4K2R1 w - - 9 9", "1r2k4/9/9/9/9/9/9/9/9/3K5 b"} {
		if got := id(fen); got != want {
			t.Errorf("%s has the ID %s", fen, got)
		}
	}
	if id("3k5/9/9/9/9/9/9/9/9/1R2K4 b") == want {
		t.Error("the side to move makes no difference")
	}
}

func TestThemesNameTheTactic(t *testing.T) {
	for _, c := range []struct{ pieces, solution, want string }{
		{"Ke0 Ae1 Rb1 ke9 ae8 nb6", "b1b6", "material free_piece"},
		{"Ke0 Ae1 Nb6 ke9 ad9 af9 re5", "b6d7 e9e8 d7e5", "material fork"},
		{"Kd0 Ce2 Re4 ke9 ae8 rh7", "e4h4 e9f9 h4h7", "material discovered_check"},
		{"Ke0 Ae1 Rb4 ke9 ae8 na9", "b4b9 e8d9 b9a9", "material fork"},
		{"Ke0 Ae1 Rb4 ke9 ae8 na8", "b4b8 e9f9 b8a8", "material trap"},
		{"Ke0 Ae1 Rb4 ke9 ae8 ng6", "b4g4 e9f9 g4g6", "material"}, // the horse could have fled
		{"Kd0 Rh4 Ng5 Pe7 ke9 ad9 ae8 pi6", "h4h9 e8f9 g5f7", "mate_in_2 corner_horse"},
		{"Kd0 Rf4 Ng5 Pe7 Cf0 ke9 ad9 ae8 pi6", "f4f9 e8f9 g5f7", "mate_in_2 corner_horse sacrifice"},
	} {
		p := puzzle.New(coachtest.Position(t, c.pieces), coachtest.Moves(t, c.solution))
		if got := strings.Split(p.String(), "\t")[2]; got != c.want {
			t.Errorf("%s: got %q, want %q", c.pieces, got, c.want)
		}
	}
}

func TestABadLineIsNamed(t *testing.T) {
	const fen = "3k5/9/9/9/9/9/9/9/9/1R2K4 w\t"
	for _, line := range []string{"3k5\tb0d0\tx\t1", fen + "b0d0", fen + "b0c1\tx\t1", fen + "b0b1 d9d8\tx\t1", fen + "b0d0\tx\thard", fen + "b0d0\t\t1"} {
		if _, err := puzzle.Parse(puzzle.Header + "\r\n" + line); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
			t.Errorf("%q: got %v", line, err)
		}
	}
}

// BenchmarkAnswerWrongMove is the wait for the refutation of a wrong first move in a mate in 5.
func BenchmarkAnswerWrongMove(b *testing.B) {
	puzzles := collection(b).WithTheme(puzzle.MateIn(5))
	for i := 0; b.Loop(); i++ {
		p := puzzles[i%len(puzzles)]
		wrong := slices.DeleteFunc(p.Position.LegalMoves(), func(m rules.Move) bool { return m == p.Solution[0] })
		if _, err := p.Exercise(engine).Try(b.Context(), wrong[i%len(wrong)]); err != nil {
			b.Fatal(err)
		}
	}
}
