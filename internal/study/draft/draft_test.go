package draft_test

import (
	"strconv"
	"testing"

	"chuhe/internal/coach/coachtest"
	"chuhe/internal/study/draft"
)

func TestFormat1OpensWhole(t *testing.T) {
	if d, _ := coachtest.Fixture(t, draft.File).Find("a"); len(d.Lines) != 2 || d.Lines[0][1] != "b9c7" || d.Loose {
		t.Errorf("got %+v", d)
	}
}

func TestTheDraftThatWasTouchedLongestAgoGivesWay(t *testing.T) {
	var all draft.Drafts
	for i := range 50 {
		all = all.With(draft.Draft{ID: strconv.Itoa(i)})
	}
	later := all.With(draft.Draft{ID: "0"}).With(draft.Draft{ID: "new"})
	_, first := later.Find("0")
	_, second := later.Find("1")
	if !first || second || len(later.Boards) != 50 || all.Boards[0].ID != "49" {
		t.Errorf("got %v from %v", later, all)
	}
}
