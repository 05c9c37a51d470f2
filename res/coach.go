package res

import _ "embed"

var (
	//go:embed lessons.toml
	lessons string
	//go:embed puzzles.tsv
	puzzles string
)

// Lessons returns the beginner's course, in TOML.
func Lessons() string { return lessons }

// Puzzles returns the puzzles, one a line.
func Puzzles() string { return puzzles }
