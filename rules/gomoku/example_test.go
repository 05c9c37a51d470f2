package gomoku_test

import (
	"fmt"
	"log"

	"chuhe/rules/gomoku"
)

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
