package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"text/tabwriter"

	"chuhe/internal/ai"
	"chuhe/internal/opening"
	"chuhe/rules"
	"chuhe/tools/internal/elo"
)

type seat struct {
	player ai.Player
	level  ai.Level
	plain  bool
	habits habits
}

func (s *seat) String() string {
	if s.plain {
		return fmt.Sprint(s.level, " plain")
	}
	return fmt.Sprint(s.level, " ", s.level.Leaning())
}

func (s *seat) move(line *rules.Line, limits ai.Limits, random *rand.Rand) rules.Move {
	if s.plain {
		return s.player.Think(context.Background(), ai.Params{Line: line, Limits: limits}, s.level, random).Move()
	}
	return s.player.Answer(context.Background(), line, limits, s.level, random).Move
}

type match struct {
	settings
	seats    [2]*seat
	tally    elo.Tally
	draws    map[string]int
	openings [2]map[string]int // by the first seat's colour
}

func (m *match) play() error {
	random := rand.New(rand.NewPCG(m.seed, uint64(m.seats[0].level)))
	m.draws, m.openings = map[string]int{}, [2]map[string]int{{}, {}}
	for m.tally.Games() < m.games {
		var scores [2]elo.Score
		for side := range rules.Color(2) {
			game, err := m.playGame(side, random)
			if err != nil {
				return err
			}
			m.openings[side][cmp.Or(string(opening.Classify(game.Start(), game.Moves())), "unnamed")]++
			switch outcome := game.Outcome(); outcome.Result {
			case rules.WinFor(side):
				scores[side] = elo.Win
			case rules.Draw:
				scores[side] = elo.Draw
				m.draws[outcome.Reason.String()]++
			}
		}
		m.tally.AddPair(scores[0], scores[1])
	}
	return nil
}

// playGame gives the first seat a side.
func (m *match) playGame(side rules.Color, random *rand.Rand) (*rules.Game, error) {
	for _, s := range m.seats {
		s.player.Clear()
	}
	game := rules.NewGame(rules.Start())
	for game.Outcome().Result == rules.Undecided {
		s := m.seats[game.Position().Turn()^side]
		move := s.move(game.Line(), ai.Limits{Nodes: m.nodes}, random)
		before := game.Line()
		if err := game.Play(move); err != nil {
			return nil, fmt.Errorf("level %v after %v: %w", s, game.Moves(), err)
		}
		s.habits.add(before, move)
	}
	return game, nil
}

func (m *match) write(report io.Writer) {
	fmt.Fprintf(report, "%v against %v: %v\n", m.seats[0], m.seats[1], &m.tally)
	table := tabwriter.NewWriter(report, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "  in 100 moves%s\n", habitsHeader())
	for _, s := range m.seats {
		fmt.Fprintf(table, "  %v%v\n", s, &s.habits)
	}
	table.Flush()
	fmt.Fprintf(report, "  as Red:%s\n  as Black:%s\n  draws:%s\n",
		commonest(m.openings[rules.Red]), commonest(m.openings[rules.Black]), commonest(m.draws))
}

func commonest(counts map[string]int) (text string) {
	const shown = 4
	names := slices.Sorted(maps.Keys(counts))
	slices.SortStableFunc(names, func(a, b string) int { return counts[b] - counts[a] })
	for _, name := range names[:min(len(names), shown)] {
		text += fmt.Sprintf(" %s %d", name, counts[name])
	}
	return text
}
