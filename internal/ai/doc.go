// Package ai is the xiangqi engine. An [Engine] searches positions, for hints
// and analysis, and a [Player] uses one to play at a [Level].
package ai
