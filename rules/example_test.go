package rules_test

import (
	"fmt"

	"chuhe/rules"
)

func ExampleGame() {
	game := rules.NewGame(rules.Start())
	for _, text := range []string{"h2e2", "h9f8"} {
		m, err := rules.ParseMove(text)
		if err == nil {
			err = game.Play(m)
		}
		fmt.Println(text, err)
	}
	// Output:
	// h2e2 <nil>
	// h9f8 illegal move h9f8: the black horse's leg is blocked
}
