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
	test            elo.SPRT
	stopEarly       bool
	report, records io.Writer

	mu      sync.Mutex
	started int // pairs
	failed  bool
	tally   elo.Tally
	endings map[string]int
}

func (m *match) play() error {
	if m.games < 1 || m.parallel < 1 {
		return errors.New("-games and -parallel must be at least 1")
	}
	m.endings = map[string]int{}
	errs := make([]error, m.parallel)
	var tables sync.WaitGroup
	for i := range errs {
		tables.Go(func() {
			errs[i] = m.runTable(uint64(i))
			m.mu.Lock()
			defer m.mu.Unlock()
			m.failed = m.failed || errs[i] != nil
		})
	}
	tables.Wait()
	for _, ending := range slices.Sorted(maps.Keys(m.endings)) {
		fmt.Fprintf(m.report, "%5d %s\n", m.endings[ending], ending)
	}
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
	for opening := m.nextOpening(); opening != nil; opening = m.nextOpening() {
		var pair [2]finished // by the first player's colour
		for c := range pair {
			if pair[c], err = playGame(opening, [2]player{players[c], players[1-c]}); err != nil {
				return err
			}
		}
		if err := m.add(pair); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) nextOpening() *rules.Game {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failed || 2*m.started >= m.games || m.stopEarly && m.test.Verdict(&m.tally) != elo.Undecided {
		return nil
	}
	m.started++
	return m.openings[(m.started-1)%len(m.openings)]
}

func (m *match) add(pair [2]finished) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	var scores [2]elo.Score
	for c, game := range pair {
		switch game.result {
		case rules.WinFor(rules.Color(c)):
			scores[c] = elo.Win
		case rules.Draw:
			scores[c] = elo.Draw
		}
		ending := []string{"lost", "drawn", "won"}[scores[c]] + ": " + game.reason
		m.endings[ending]++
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
