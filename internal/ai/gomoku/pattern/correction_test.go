package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"chuhe/rules/gomoku"
)

func TestTheNetworkCatchesUpWithAnyPlayAndUndo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	start, _ := gomoku.NewPosition(gomoku.DefaultSize, gomoku.Freestyle)
	var b, fresh Board
	b.Set(Trained, start, nil)
	b.Play(CellOf(gomoku.Point{Col: 1, Row: 7}))
	for range 2000 {
		switch near := b.AppendNear(nil); {
		case len(b.frames) > 1+random.IntN(50):
			b.Undo()
		case random.IntN(10) == 0:
			b.Play(NoCell)
		default:
			b.Play(near[random.IntN(len(near))])
		}
		if random.IntN(3) > 0 {
			continue
		}
		position := b.position
		position.SetTurn(b.mover.stone())
		fresh.Set(Trained, &position, nil)
		fresh.recent = b.recent
		if cells := b.AppendEmpty(nil); b.Evaluate() != fresh.Evaluate() || !slices.Equal(b.Rate(nil, cells), fresh.Rate(nil, cells)) {
			t.Fatalf("%s scores %d, want %d, or its moves differ", position.FEN(), b.Evaluate(), fresh.Evaluate())
		}
	}
}

func TestTheNetworkIsSymmetricAndLeavesRenjuAlone(t *testing.T) {
	var image Board
	corrected := 0
	randomGames(t, 6, func(b *Board, game *gomoku.Game) {
		position := game.Position()
		if position.Rule() == gomoku.Renju {
			if b.correction() != 0 {
				t.Fatal("a game of renju is corrected")
			}
			return
		}
		turned, _ := gomoku.NewPosition(position.Size(), position.Rule())
		for pt, stone := range position.All() {
			if stone != gomoku.Empty {
				turned.Put(gomoku.Point{Col: pt.Row, Row: position.Size() - 1 - pt.Col}, stone.Other())
			}
		}
		turned.SetTurn(position.Turn().Other())
		image.Set(Trained, turned, nil)
		if b.correction() != image.correction() {
			t.Fatalf("%s is corrected by %d, and its image by %d", position.FEN(), b.correction(), image.correction())
		}
		corrected += min(b.correction()*b.correction(), 1)
	})
	if corrected < 100 {
		t.Errorf("only %d positions were corrected", corrected)
	}
}
