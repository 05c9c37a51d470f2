package res

import _ "embed"

var (
	//go:embed lessons.toml
	lessons string
	//go:embed puzzles.tsv
	puzzles string
	//go:embed compositions.tsv
	compositions string
	//go:embed endings.toml
	endings string
)

// Lessons returns the beginner's course, in TOML.
func Lessons() string { return lessons }

// Puzzles returns the puzzles, one a line.
func Puzzles() string { return puzzles }

// Compositions returns the campaign's problems, in the format of the puzzles.
func Compositions() string { return compositions }

// Endings returns the endgame course, in TOML.
func Endings() string { return endings }
