package rules_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"chuhe/rules"
)

// Play a game from the usual start, write its moves down, and ask how it ended.
func Example() {
	game := rules.NewGame(rules.Start())
	for text := range strings.FieldsSeq("b2e2 b7e7 h2h4 e7e3 e2e6 a6a5 h4e4") {
		move, err := rules.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		// A move's name depends on the position before it.
		fmt.Println(game.Position().Chinese(move), game.Position().WXF(move))
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Outcome().Result, "by", game.Outcome().Reason)
	// Output:
	// 炮八平五 C8.5
	// 炮２平５ C2.5
	// 炮二进二 C2+2
	// 炮５进４ C5+4
	// 炮五进四 C5+4
	// 卒１进１ P1+1
	// 炮二平五 C2.5
	// red_wins by checkmate
}

// An illegal move changes nothing. Its error says why, and which points to mark on a board.
func ExampleMoveError() {
	horse, destination := rules.NewPoint(7, 0), rules.NewPoint(5, 1)
	err := rules.NewGame(rules.Start()).Play(rules.NewMove(horse, destination))
	if refusal, ok := errors.AsType[*rules.MoveError](err); ok {
		fmt.Println(refusal)
		fmt.Println(refusal.Reason, refusal.Points)
	}
	// Output:
	// illegal move h0f1: the red horse's leg is blocked
	// leg_blocked [g0]
}

// List where one piece may go, as a board does when the piece is touched.
func ExamplePosition_LegalMoves() {
	position, from := rules.Start(), rules.NewPoint(1, 0)
	for _, move := range position.LegalMoves() {
		if move.From() == from {
			fmt.Println(position.At(from), "to", move.To())
		}
	}
	// Output:
	// red horse to a2
	// red horse to c2
}

func ExampleParseFEN() {
	position, err := rules.ParseFEN("R3k4/9/9/9/9/9/9/9/9/3K5 b")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.Turn(), "is in check:", position.InCheck())

	_, err = rules.ParseFEN("4k4/9/9/9/9/9/9/9/9/4K4 w")
	fmt.Println(err)
	// Output:
	// black is in check: true
	// the generals face each other
}

// Edit a position: here Red gives the odds of a horse.
func ExampleSetup() {
	setup := rules.Start().Setup()
	setup.Board[rules.NewPoint(1, 0)] = rules.NoPiece
	position, err := setup.Position()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.FEN())
	// Output: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w - - 0 1
}

// Warn a player before perpetual check loses the game.
func ExampleGame_Warning() {
	start, err := rules.ParseFEN("4k4/R8/9/9/9/9/9/9/9/3K5 w")
	if err != nil {
		log.Fatal(err)
	}
	game := rules.NewGame(start)
	for text := range strings.FieldsSeq(strings.Repeat("a8a9 e9e8 a9a8 e8e9 ", 2)) {
		move, _ := rules.ParseMove(text)
		if reason := game.Warning(move); reason != rules.NoReason {
			fmt.Println(move, "risks", reason)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Outcome().Result)
	// Output:
	// a8a9 risks perpetual_check
	// a9a8 risks perpetual_check
	// black_wins
}

// Search a tree of moves with Push and Pop. Leaving the opponent no move wins, even without check.
func ExampleLine() {
	start, err := rules.ParseFEN("3k5/9/2R6/9/9/9/9/9/9/4K4 w")
	if err != nil {
		log.Fatal(err)
	}
	line := rules.NewLine(start)
	for _, move := range start.LegalMoves() {
		line.Push(move)
		if outcome := line.Outcome(); outcome.Result == rules.RedWins {
			fmt.Println(move, outcome.Reason)
		}
		line.Pop()
	}
	// Output:
	// c7d7 checkmate
	// c7c8 stalemate
}

// Under Lenient judging, three cycles of checks lose nothing, and the next check is refused.
func ExampleJudging() {
	start, err := rules.ParseFEN("4k4/R8/9/9/9/9/9/9/9/3K5 w")
	if err != nil {
		log.Fatal(err)
	}
	game := rules.Lenient.NewGame(start)
	for word := range strings.FieldsSeq(strings.Repeat("a8a9 e9e8 a9a8 e8e9 ", 3) + "a8a9") {
		move, err := rules.ParseMove(word)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			fmt.Println(err)
		}
	}
	// Output:
	// illegal move a8a9: the player must vary after three cycles of checks
}
