// Package rules is xiangqi: positions, legal moves, FEN, notation and the
// referee, which follows the World Xiangqi Federation's repetition rules.
// A [Judging] says how many cycles it allows, and what becomes of the offender.
//
// A [Setup] is any arrangement of pieces, and becomes a [Position] once it is
// found possible. A [Game] adds the history and validates every move. A [Line] is
// the same history without validation, fast enough for a search.
package rules
