package gomoku

import "chuhe/rules/gomoku"

// say tells of the change from the position that was shown to the game's.
func (b *board) say() {
	env, moves := b.env, b.game.Moves()
	if b.shown == (gomoku.Position{}) {
		return
	}
	if len(moves) == 0 {
		env.Platform.Announce(env.Text("access.at_start"))
		return
	}
	last, stone := moves[len(moves)-1], env.Text("access.black_stone")
	if b.game.Position().At(last) == gomoku.White {
		stone = env.Text("access.white_stone")
	}
	told := env.Text("access.piece_on", stone, last)
	if b.shown.At(last) == gomoku.Empty {
		env.SayMove(told, told)
	} else {
		env.Platform.Announce(env.Text("access.now_after", told))
	}
}
