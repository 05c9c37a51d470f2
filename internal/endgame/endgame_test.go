package endgame

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/store"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

var large = flag.String("solve", "", "also solve and check these `endings`, such as R-NAA,NP-AAB")

func lineOf(t testing.TB, fen string) *rules.Line {
	t.Helper()
	position, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return rules.NewLine(position)
}

func open(t testing.TB, m Material) *Set {
	t.Helper()
	s, err := Open(t.Context(), m, store.Folder(t.TempDir()), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// eachEnding visits the built-in endings, and any that the flag names.
func eachEnding(t *testing.T, visit func(m Material, s *Set)) {
	names := slices.SortedFunc(maps.Keys(builtIn()), func(a, b Material) int { return strings.Compare(a.String(), b.String()) })
	for _, m := range names {
		visit(m, nil)
	}
	for name := range strings.FieldsFuncSeq(*large, func(r rune) bool { return r == ',' }) {
		m := must(ParseMaterial(name))
		visit(m, open(t, m))
	}
}

// scatter places the pieces without the tables' numbering, with either colour as the attacker.
func scatter(m Material, random *rand.Rand) *rules.Line {
	for {
		setup, swap := rules.Setup{Turn: rules.Color(random.IntN(2))}, rules.Color(random.IntN(2))
		for side, army := range m {
			army[rules.General] = 1
			for kind, count := range army {
				for piece := rules.NewPiece(rules.Color(side)^swap, rules.Kind(kind)); count > 0; {
					if pt := rules.Point(random.IntN(rules.NumPoints)); piece.CanStand(pt) && setup.Board[pt] == rules.NoPiece {
						setup.Board[pt], count = piece, count-1
					}
				}
			}
		}
		if position, err := setup.Position(); err == nil {
			return rules.NewLine(position)
		}
	}
}

// A table in which each mate follows from those a move later is right about mates.
func TestEachVerdictFollowsFromTheRules(t *testing.T) {
	random, results := rand.New(rand.NewPCG(1, 0)), map[rules.Result]int{}
	eachEnding(t, func(m Material, s *Set) {
		for range 100 + 5000*min(len(*large), 1) {
			line := scatter(m, random)
			got, ok := s.Probe(line)
			choices, known := s.Choices(line)
			want := Verdict{Result: rules.WinFor(line.Turn().Other())}
			if len(choices) > 0 {
				want = choices[0].Verdict
			}
			if ok && known && (got.Result != want.Result || want.Mates() && got != want) || !ok && s == nil {
				t.Fatalf("%s: %+v (%v), want %+v", line.Position().FEN(), got, ok, want)
			}
			results[got.Result]++
		}
	})
	if min(results[rules.RedWins], results[rules.BlackWins], results[rules.Draw]) < 500 {
		t.Errorf("too few of some result: %v", results)
	}
}

// playOut has the winner play the first of the best moves, and the loser any that holds out as long or, at times, any at all.
func playOut(s *Set, line *rules.Line, winner rules.Result, random *rand.Rand) rules.Outcome {
	careless := random.IntN(4) == 0
	for line.Outcome().Result == rules.Undecided {
		choices, ok := s.Choices(line)
		if !ok {
			return rules.Outcome{Result: winner} // it has come near an unclear position
		}
		moves := Best(choices)
		if rules.WinFor(line.Turn()) == winner {
			moves = moves[:1]
		} else if careless {
			moves = line.Position().LegalMoves()
		}
		line.Push(moves[random.IntN(len(moves))])
	}
	return line.Outcome()
}

func startsFor(m Material, s *Set, random *rand.Rand) (lines []*rules.Line) {
	for range 6 {
		lines = append(lines, scatter(m, random))
	}
	// Wins by the rules of repetition are too rare to meet by chance.
	table, byRules := s.table(m), []int(nil)
	for index, r := range table.ranks[attacker] {
		if r >= byRule && r < unclear {
			byRules = append(byRules, index)
		}
	}
	for range min(len(byRules), 200) {
		var p position
		table.set(&p, byRules[random.IntN(len(byRules))])
		if position, err := table.setup(&p.at, attacker).Position(); err == nil {
			lines = append(lines, rules.NewLine(position))
		}
	}
	return lines
}

func TestTheRefereeAwardsEachWin(t *testing.T) {
	random, reasons := rand.New(rand.NewPCG(2, 0)), map[rules.Reason]int{}
	eachEnding(t, func(m Material, s *Set) {
		for _, line := range startsFor(m, s, random) {
			if v, ok := s.Probe(line); ok && v.Result != rules.Draw {
				outcome := playOut(s, line, v.Result, random)
				if outcome.Result != v.Result && (outcome.Reason != rules.MoveLimit || s == nil) || v.Mates() && line.Len() > v.Plies {
					t.Fatalf("%s is %+v, but %v ends in %+v", line.Start().FEN(), v, line.Moves(), outcome)
				}
				reasons[outcome.Reason]++
			}
		}
	})
	t.Log(reasons)
	if reasons[rules.Checkmate] == 0 || reasons[rules.Stalemate] == 0 || reasons[rules.PerpetualCheck]+reasons[rules.PerpetualChase] == 0 {
		t.Errorf("the games ended by %v", reasons)
	}
}

func TestKnownPositions(t *testing.T) {
	for fen, want := range map[string]rules.Result{
		"4k4/4a4/9/9/9/9/9/9/9/1N1K5 w":          rules.RedWins,
		"3k5/9/9/9/9/9/4p4/9/9/4K4 b":            rules.BlackWins,
		"2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w":       rules.Draw,
		"P8/4k4/9/9/9/9/9/9/9/3K5 w":             rules.Draw,
		"3k5/4PC3/4b4/9/9/9/9/9/9/4K4 w":         rules.Draw,
		"4ka3/4an3/9/9/4R4/9/9/9/9/4K4 w":        rules.RedWins,
		"2b6/5k3/4b4/9/9/9/9/4K4/5C3/4C4 w":      rules.Draw,
		"4k4/9/9/9/9/9/9/9/4A4/1C2K4 w":          rules.RedWins,
		"3k5/9/9/9/9/9/9/4n4/9/R3K4 b - - 0 1":   rules.BlackWins,
		"3k5/9/9/9/9/9/9/4n4/9/R3K4 w - - 0 1":   rules.RedWins,
		"3ak4/4a4/9/9/9/9/9/9/9/1N1K5 w - - 0 1": rules.Draw,
	} {
		line := lineOf(t, fen)
		var s *Set
		if m := MaterialOf(line, rules.Red); !s.Has(m) {
			if *large == "" {
				continue
			}
			s = open(t, m)
		}
		if v, ok := s.Probe(line); !ok || v.Result != want {
			t.Errorf("%s: %+v (%v), want %v", fen, v, ok, want)
		}
	}
}

// The share of a table's quiet positions that the attacker wins tells a general win from a general draw.
func TestTheUsualVerdictsHold(t *testing.T) {
	usual := map[Material][]string{}
	for _, row := range testkit.SharedRows(t, "xiangqi/endgame-verdicts.tsv", "\t")[1:] {
		usual[must(ParseMaterial(row[0]+"-"+row[1]))] = row[2:]
	}
	random := rand.New(rand.NewPCG(3, 0))
	eachEnding(t, func(m Material, s *Set) {
		row := usual[m]
		if row == nil {
			return
		}
		won, quiet := 0, 0
		for quiet < 500 {
			if line := scatter(m, random); MaterialOf(line, line.Turn().Other()) == m && len(line.AppendCaptures(nil)) == 0 {
				v, _ := s.Probe(line)
				if quiet++; v.Result == rules.WinFor(line.Turn().Other()) {
					won++
				}
			}
		}
		t.Logf("%v, a %s (%s): %d%% won", m, row[0], row[1], won/5)
		if row[1] == "" && (row[0] == "win") != (won > quiet/2) || row[0] == "win" && won < quiet/4 || row[0] == "draw" && won == quiet {
			t.Errorf("%v is usually a %s", m, row[0])
		}
	})
}

func TestTheBuiltInTablesAreWhatTheSolverGives(t *testing.T) {
	folder := store.Folder(t.TempDir())
	if err := Build(t.Context(), []Material{must(ParseMaterial("R-N")), must(ParseMaterial("CA-A"))}, folder); err != nil {
		t.Fatal(err)
	}
	names := must(folder.List(""))
	for _, name := range names {
		m := must(ParseMaterial(strings.TrimSuffix(name, extension)))
		got, want := must(decode(m, must(folder.Read(name)))), builtIn()[m]()
		if !bytes.Equal(got.ranks[0], want.ranks[0]) || !bytes.Equal(got.ranks[1], want.ranks[1]) {
			t.Errorf("%v differs: run go generate", m)
		}
	}
	stored, unpacked := 0, indexesOf(slices.Collect(maps.Keys(builtIn())))*2
	for m := range builtIn() {
		stored += len(must(embedded.ReadFile("tables/" + fileName(m))))
	}
	if len(names) != 8 || stored > 2_000_000 || unpacked > 24<<20 {
		t.Errorf("built %v; the built-in tables take %d bytes, and %d unpacked", names, stored, unpacked)
	}
}

type countingDisk struct {
	store.Disk
	writes int
	full   bool
}

func (d *countingDisk) Write(name string, data []byte) error {
	if d.writes++; d.full {
		return errors.New("no room")
	}
	return d.Disk.Write(name, data)
}

func TestOpenSolvesOnlyWhatTheCacheLacks(t *testing.T) {
	m, line := must(ParseMaterial("CA-B")), lineOf(t, "2b1k4/9/9/9/9/9/9/9/4A4/1C2K4 w")
	cache := &countingDisk{Disk: store.Folder(t.TempDir())}
	damage := func() {
		file := must(cache.Read(fileName(m)))
		file[len(file)-6]++
		_ = cache.Disk.Write(fileName(m), file)
	}
	for i, stage := range []struct {
		prepare func()
		writes  int
	}{{func() { cache.full = true }, 1}, {func() { cache.full = false }, 2}, {func() {}, 2}, {damage, 3}} {
		stage.prepare()
		opened.Clear()
		var reports []float64
		s, err := Open(t.Context(), m, cache, func(done float64) { reports = append(reports, done) })
		if v, _ := s.Probe(line); err != nil || v.Result != rules.RedWins || cache.writes != stage.writes {
			t.Fatalf("stage %d: %+v after %d writes: %v", i, v, cache.writes, err)
		}
		if !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
			t.Errorf("stage %d: the progress was %v", i, reports)
		}
	}
}

func TestOpenStopsWhenCancelledAndRefusesWhatIsTooLarge(t *testing.T) {
	opened.Clear()
	ctx, cancel := context.WithCancel(t.Context())
	cache := &countingDisk{Disk: store.Folder(t.TempDir())}
	_, err := Open(ctx, must(ParseMaterial("CA-B")), cache, func(done float64) {
		if done > 0.7 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || cache.writes > 0 {
		t.Errorf("cancelled, it gave %v after %d writes", err, cache.writes)
	}
	for _, name := range []string{"NP-AABB", "RR-RAABB", "RRNNCCPPPPPAABB-RRNNCCPPPPPAABB"} {
		if _, err := Open(t.Context(), must(ParseMaterial(name)), cache, nil); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSetsShareTheirTables(t *testing.T) {
	m := must(ParseMaterial("CA-B"))
	if first, second := open(t, m), open(t, m); first.table(m) != second.table(m) {
		t.Error("it is held twice")
	}
}

func TestOnlyEndingsThatAreInDoubtAreLacking(t *testing.T) {
	for fen, want := range map[string]string{
		"4ka3/4an3/9/9/4R4/9/9/9/9/4K4 w": "R-NAA", "4k4/9/9/9/2n1p4/9/9/4B4/4A4/3AK4 b": "NP-AAB",
		"2bak4/4a4/9/9/2N1P4/9/9/4B4/4A4/3AK4 w": "NP-AAB", // Red's guards are left out
		"4k4/4a4/9/9/9/9/9/9/9/RN1K5 w":          "", "4k4/4a4/9/9/9/9/9/9/9/NNCK5 w": "", "4k4/4a4/9/9/9/9/9/9/9/R2K5 w": "", "2bak4/4a4/4b4/9/2N1P4/9/9/9/9/4K4 w": "",
	} {
		if m, lacks := (*Set)(nil).Lacks(lineOf(t, fen)); lacks != (want != "") || lacks && m.String() != want {
			t.Errorf("%s: got %v, %v", fen, m, lacks)
		}
	}
}

func FuzzParseMaterial(f *testing.F) {
	for _, text := range []string{"R-NAA", "-", "RRR-A", "R", "R-n", "R-A-A", "AR-"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := ParseMaterial(text)
		if sorted := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }; err == nil && !bytes.Equal(sorted(m.String()), sorted(text)) {
			t.Errorf("%q reads as %v", text, m)
		}
	})
}

// BenchmarkOpen solves the largest endings from nothing.
func BenchmarkOpen(b *testing.B) {
	for _, name := range []string{"NP-ABB", "NC-AAB", "R-CAB", "RAB-R"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				opened.Clear()
				open(b, must(ParseMaterial(name)))
			}
		})
	}
}
