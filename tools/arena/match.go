package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"

	"chuhe/rules"
	"chuhe/tools/internal/elo"
)

type match struct {
	specs           [2]spec
	limit           limit
	openings        []*rules.Game
	games, parallel int
	stalePlies      int
	test            elo.SPRT
	stopEarly, spsa bool
	report, records io.Writer

	mu      sync.Mutex
	started int // pairs
	failed  bool
	tally   elo.Tally
	endings map[string]int
	claims  [2]claimTally // by player
}

func (m *match) play() error {
	m.endings = map[string]int{}
	err := m.atEachTable(m.runTable)
	for _, ending := range slices.Sorted(maps.Keys(m.endings)) {
		fmt.Fprintf(m.report, "%5d %s\n", m.endings[ending], ending)
	}
	for i, tally := range m.claims {
		if tally.announced > 0 {
			fmt.Fprintf(m.report, "The %s player %v.\n", [...]string{"first", "second"}[i], tally)
		}
	}
	return err
}

// atEachTable runs as many tables at once as the match has. If one fails, the others stop.
func (m *match) atEachTable(run func(table uint64) error) error {
	if m.games < 1 || m.parallel < 1 {
		return errors.New("-games and -parallel must be at least 1")
	}
	errs := make([]error, m.parallel)
	var tables sync.WaitGroup
	for i := range errs {
		tables.Go(func() {
			errs[i] = run(uint64(i))
			m.mu.Lock()
			defer m.mu.Unlock()
			m.failed = m.failed || errs[i] != nil
		})
	}
	tables.Wait()
	return errors.Join(errs...)
}

// runTable plays pairs of games with two players of its own.
func (m *match) runTable(table uint64) (err error) {
	var players [2]player
	for i, s := range m.specs {
		if players[i], err = s.start(2*table + uint64(i)); err != nil {
			return err
		}
		defer players[i].close()
	}
	for _, opening := m.nextOpening(); opening != nil; _, opening = m.nextOpening() {
		pair, err := playPair(opening, players, m.stalePlies)
		if err != nil {
			return err
		}
		if err := m.add(pair); err != nil {
			return err
		}
	}
	return nil
}

// nextOpening returns the number of the next pair and its opening, which is nil once the match is over.
func (m *match) nextOpening() (int, *rules.Game) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failed || 2*m.started >= m.games || m.stopEarly && m.test.Verdict(&m.tally) != elo.Undecided {
		return 0, nil
	}
	m.started++
	return m.started, m.openings[(m.started-1)%len(m.openings)]
}

func (m *match) add(pair [2]finished) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	var scores [2]elo.Score
	for c, game := range pair {
		scores[c] = game.scoreOf(rules.Color(c))
		ending := []string{"lost", "drawn", "won"}[scores[c]] + ": " + game.reason
		m.endings[ending]++
		m.claims[0].add(game.claims[c], scores[c] == elo.Win)
		m.claims[1].add(game.claims[1-c], scores[c] == elo.Loss)
		if m.records != nil {
			if _, err := fmt.Fprintf(m.records, "%v;%s;%s\n", rules.Color(c), ending, moveList(game.moves)); err != nil {
				return err
			}
		}
	}
	m.tally.AddPair(scores[0], scores[1])
	fmt.Fprintf(m.report, "%d games: %v; %s\n", m.tally.Games(), &m.tally, m.test.Describe(&m.tally))
	return nil
}
