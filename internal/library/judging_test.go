package library

import (
	"bytes"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/record"
	"chuhe/internal/store/storetest"
)

func TestAGameKeepsItsJudgingThroughEachExport(t *testing.T) {
	disk := &storetest.Disk{}
	id := must(importText(open(disk), "[Judging \"lenient\"]\n1. h2e2 *")).LastID
	l := open(disk)
	check(t, l.Load())
	var whole, pgn bytes.Buffer
	must(l.Export(&whole))
	must(l.ExportPGN(&pgn, []string{id}, record.Chinese))
	for _, file := range []string{whole.String(), pgn.String()} {
		other := open(&storetest.Disk{})
		if r := must(other.Get(must(importText(other, file)).LastID)).Record; r.Variant.Judging != game.Lenient || r.Tags.Get("Judging") != "" {
			t.Errorf("got %+v from %s", r, file)
		}
	}
}
