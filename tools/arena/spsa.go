package main

import (
	"errors"
	"fmt"
	"reflect"

	"chuhe/internal/ai"
	"chuhe/rules"
	"chuhe/tools/internal/elo"
	"chuhe/tools/internal/spsa"
)

const reportEvery = 100 // pairs

// settingsOf writes margins as a player's settings.
func settingsOf(margins ai.Tuning) string {
	text := builtInName
	for field, value := range reflect.ValueOf(margins).Fields() {
		text += fmt.Sprintf(",%s=%v", field.Name, value)
	}
	return text
}

// tune plays the match's games between variants of its first player, and reports the tuned margins.
func (m *match) tune() error {
	if m.specs[0].path != builtInName || m.specs[0].nodes == 0 {
		return errors.New("-spsa tunes the player " + builtInName + ", and needs -nodes")
	}
	start, err := newBuiltIn(m.specs[0])
	if err != nil {
		return err
	}
	tuner := spsa.New(start.engine.Tuning, (m.games+1)/2)
	err = m.atEachTable(func(uint64) error { return m.tuneAtTable(tuner) })
	fmt.Fprintf(m.report, "tuned: %s\n", settingsOf(tuner.Margins()))
	return err
}

func (m *match) tuneAtTable(tuner *spsa.Tuner[ai.Tuning]) error {
	a, b := &builtIn{spec: m.specs[0]}, &builtIn{spec: m.specs[0]}
	a.engine.HashMB, b.engine.HashMB = builtInHashMB, builtInHashMB
	for number, opening := m.nextOpening(); opening != nil; number, opening = m.nextOpening() {
		err := tuner.Step(func(plus, minus ai.Tuning) (int, error) {
			a.engine.Tuning, b.engine.Tuning = plus, minus
			pair, err := playPair(opening, [2]player{a, b}, m.stalePlies)
			return int(pair[0].scoreOf(rules.Red) + pair[1].scoreOf(rules.Black) - 2*elo.Draw), err
		})
		if err != nil {
			return err
		}
		if number%reportEvery == 0 {
			m.mu.Lock()
			fmt.Fprintf(m.report, "%d games: %s\n", 2*number, settingsOf(tuner.Margins()))
			m.mu.Unlock()
		}
	}
	return nil
}
