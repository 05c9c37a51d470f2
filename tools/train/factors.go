package main

import "chuhe/internal/ai/nnue"

// factor is a row of parameters that is added to several rows of a table. With few
// games, the network learns far better when what holds for a piece anywhere, or on a
// whole rank or file, need not be learned point by point.
type factor struct {
	table int
	rows  []uint16
	decay float32 // how hard the parameters are pulled towards 0, relative to the others
	moments
}

// factorSet gathers factors, each from the rows that name it.
type factorSet struct {
	list  []*factor
	named map[factorName]*factor
}

// factorName tells factors apart: by the table, by the way of sharing, and by what its rows have in common.
type factorName struct {
	table  int
	way    string
	common [3]int
}

func (s *factorSet) share(name factorName, row int, decay float32) {
	f := s.named[name]
	if f == nil {
		f = &factor{table: name.table, decay: decay}
		s.list, s.named[name] = append(s.list, f), f
	}
	f.rows = append(f.rows, uint16(row))
}

func allFactors() []*factor {
	s := factorSet{named: map[factorName]*factor{}}
	for input := range nnue.EachInput {
		number := int(input.Number())
		s.addInput(input, directTable, number)
		if input.Role == nnue.Stands {
			s.addInput(input, placementTable, number)
		} else {
			s.addInput(input, relationTable, number-nnue.Placements)
		}
	}
	for matchup := range nnue.Matchups {
		s.addMatchup(tempoTable, 0, matchup)
		s.addMatchup(outputTable, 0, matchup)
		s.addMatchup(outputTable, 1, matchup)
	}
	s.share(factorName{table: biasTable}, 0, 0)
	return s.list
}

func (s *factorSet) addInput(input nnue.Input, table, row int) {
	share := func(way string, place int, decay float32) {
		s.share(factorName{table, way, [3]int{int(input.Role), int(input.Piece), place}}, row, decay)
	}
	if input.Role != nnue.Stands {
		share("piece", 0, 0.5)
		share("rank", input.Point.Rank(), 4)
		share("point", int(input.Point), 10)
		return
	}
	share("piece", 0, 0.1)
	share("rank", input.Point.Rank(), 0.5)
	share("file", input.Point.File(), 0.5)
	share("point", int(input.Point), 1)
}

func (s *factorSet) addMatchup(table, side, matchup int) {
	share := func(way string, common int, decay float32) {
		s.share(factorName{table, way, [3]int{side, common}}, side*nnue.Matchups+matchup, decay)
	}
	share("side", 0, 0)
	share("own army", matchup/nnue.Armies, 1)
	share("other army", matchup%nnue.Armies, 1)
	share("matchup", matchup, 3)
}
