package endgame

import (
	"slices"

	"chuhe/rules"
)

// Set is the built-in tables, and those of one larger ending. A nil *Set has the built-in ones alone.
// It never changes, so goroutines may share it.
type Set struct {
	tables map[Material]*table
	// redOnly knows only whether Red wins, and calls any other result a draw.
	redOnly bool
}

func (s *Set) table(m Material) *table {
	if s != nil && s.tables[m] != nil {
		return s.tables[m]
	}
	if unpack := builtIn()[m]; unpack != nil {
		return unpack()
	}
	return nil
}

// attacks returns the material from the view of each side whose wins the set tells, Red's first.
func (s *Set) attacks(m Material) (views [2]Material) {
	views[0] = m
	if s == nil || !s.redOnly {
		views[1] = m.swapped()
	}
	return views
}

// Has reports whether the set knows an ending, whichever side wins it.
func (s *Set) Has(m Material) bool {
	for _, attack := range s.attacks(m) {
		if attack[attacker].Attackers() > 0 && builtIn()[attack] == nil && (s == nil || s.tables[attack] == nil) {
			return false
		}
	}
	return true
}

// needed lists the tables of an ending, each after those that its captures lead to.
func (s *Set) needed(m Material) (all []Material) {
	var add func(Material)
	add = func(m Material) {
		if m[attacker].Attackers() > 0 && !slices.Contains(all, m) {
			for _, rest := range m.afterCaptures() {
				add(rest)
			}
			all = append(all, m)
		}
	}
	for _, attack := range s.attacks(m) {
		add(attack)
	}
	return all
}

const (
	maxAttackers = 3
	// maxIndexes bounds all the tables of an ending together. Each index takes two bytes.
	maxIndexes = 40_000_000
)

func (s *Set) canSolve(m Material) bool {
	return m.Attackers() <= maxAttackers && indexesOf(s.needed(m)) <= maxIndexes
}

func indexesOf(all []Material) (sum int64) {
	for _, m := range all {
		sum += newLayout(m).count()
	}
	return sum
}

// Lacks returns the ending that Open should be asked for, if the set lacks the one on a board and it is in doubt and can be solved.
// If it is too large only for the guards of a side that is not attacked, it is the ending for ProbeUnguarded.
func (s *Set) Lacks(line *rules.Line) (m Material, lacks bool) {
	if m = MaterialOf(line, rules.Red); m[attacker].Attackers() == 0 {
		m = m.swapped()
	}
	if !s.canSolve(m) && m[defender].Attackers() == 0 && m[attacker][rules.Cannon] == 0 {
		m = m.unguarded()
	}
	return m, !s.Has(m) && !isRout(m) && !isRout(m.swapped()) && s.canSolve(m)
}

// isRout reports an ending that the attacker wins so plainly that it is not worth the wait.
func isRout(m Material) bool {
	us := m[attacker]
	return us[rules.Chariot] > 0 && us.Attackers() > 1 && m[defender][rules.Chariot] == 0 || us.Attackers() > 2 && us[rules.Soldier] < 2
}
