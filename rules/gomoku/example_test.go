package gomoku_test

import (
	"fmt"
	"log"
	"strings"

	"chuhe/rules/gomoku"
)

// Play a game on an empty board, and ask how it ended.
func Example() {
	start, err := gomoku.NewPosition(gomoku.DefaultSize, gomoku.Freestyle)
	if err != nil {
		log.Fatal(err)
	}
	game := gomoku.NewGame(start)
	for text := range strings.FieldsSeq("h8 h9 i8 i9 j8 j9 k8 g8 l8") {
		pt, err := gomoku.ParsePoint(text)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(pt); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Outcome().Winner, game.Outcome().Reason, game.Position().WinningRow())

	game.Undo()
	fmt.Println("over:", game.Outcome().Over(), "- to move:", game.Position().Turn())
	// Output:
	// black five_in_a_row [h8 i8 j8 k8 l8]
	// over: false - to move: black
}

// Set up a position stone by stone, and write it as text that ParseFEN reads.
func ExamplePosition_Put() {
	position, err := gomoku.NewPosition(9, gomoku.Freestyle)
	if err != nil {
		log.Fatal(err)
	}
	position.Put(gomoku.Point{Col: 4, Row: 4}, gomoku.Black)
	position.SetTurn(gomoku.White)
	fmt.Println(position.FEN())
	// Output: 9/9/9/9/4x4/9/9/9/9 o
}

// A stone on d5 makes six in a row, which wins under freestyle rules only.
func ExamplePosition_Wins() {
	for _, rule := range []gomoku.Rule{gomoku.Freestyle, gomoku.Standard} {
		position, err := gomoku.ParseFEN("9/9/9/9/xxx1xx3/9/9/9/9 x", rule)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(rule, position.Wins(gomoku.Point{Col: 3, Row: 4}, gomoku.Black))
	}
	// Output:
	// freestyle true
	// standard false
}

// Go on from a given position. An illegal move is refused, and changes nothing.
func ExampleGame() {
	start, err := gomoku.ParseFEN("9/9/9/9/oxxxx4/1ooo5/9/9/9 x", gomoku.Standard)
	if err != nil {
		log.Fatal(err)
	}
	game := gomoku.NewGame(start)
	fmt.Println(game.Play(gomoku.Point{Col: 0, Row: 4}))
	fmt.Println(game.Play(gomoku.Point{Col: 5, Row: 4}))
	fmt.Println(game.Outcome().Winner, game.Position().WinningRow())
	// Output:
	// illegal move a5: a stone stands there
	// <nil>
	// black [b5 c5 d5 e5 f5]
}

// Find the points that renju forbids to Black, to mark them on a board.
func ExampleGame_Warning() {
	start, err := gomoku.ParseFEN("o1o1o1o8/15/15/15/15/15/15/5xx8/7x7/7x7/15/15/15/15/15 x", gomoku.Renju)
	if err != nil {
		log.Fatal(err)
	}
	game := gomoku.NewGame(start)
	for pt := range start.All() {
		if foul := game.Warning(pt); foul != gomoku.NoReason {
			fmt.Println(pt, foul)
		}
	}
	// Output: h8 double_three
}
