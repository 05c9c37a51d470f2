package library

import (
	"fmt"
	"strings"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/opening"
	"chuhe/internal/record"
	"chuhe/internal/store/storetest"
)

// club has the games a to e, of which e is the latest.
func club() *Library {
	l := open(&storetest.Disk{})
	gomoku := game.Variant{Kind: game.Gomoku, Size: 15, Rule: "renju"}
	for _, g := range []struct {
		id, name, first, second, date string
		result                        game.Result
		own                           Own
		r                             *record.Record
	}{
		{"a", "第十局", "许银川", "吕钦", "2004.07.21", game.FirstWins, "", record.New(xiangqi, "h2e2", "h9g7", "h0g2")},
		{"b", "第二局", "呂欽", "許銀川", "2004年7月3日", game.FirstWins, "", record.New(xiangqi, "c3c4")},
		{"c", "Cup", "许银川", "许银", "19991231", game.Draw, "", record.New(xiangqi, "g0e2", "h7e7")},
		{"d", "", "", "", "", game.FirstWins, "second", record.New(gomoku, "h8", "i9", "a1", "a2")},
		{"e", "cup 2", "", "", "21/07/2010", game.Undecided, "first", record.New(xiangqi)},
	} {
		g.r.Result = g.result
		g.r.Tags.Set(record.TagFirst, g.first)
		g.r.Tags.Set(record.TagSecond, g.second)
		g.r.Tags.Set(record.TagDate, g.date)
		must(l.Keep(Entry{ID: g.id, Name: g.name, Own: g.own, Record: g.r}))
	}
	return l
}

func TestGamesAreFilteredAndSorted(t *testing.T) {
	l := club()
	b, _ := l.Find("b")
	for _, c := range []struct {
		query Query
		want  string
	}{
		{Query{Filter: Filter{Player: "許銀川"}}, "cba"},
		{Query{Filter: Filter{Player: "许银"}}, "c"},
		{Query{Filter: Filter{Player: "许银川", Outcome: Won}}, "a"},
		{Query{Filter: Filter{Player: "许银川", Outcome: Lost}}, "b"},
		{Query{Filter: Filter{Outcome: Lost}}, "d"},
		{Query{Filter: Filter{Outcome: Won}}, ""},
		{Query{Filter: Filter{Outcome: RedWon}}, "ba"},
		{Query{Filter: Filter{Outcome: BlackWon}}, "d"},
		{Query{Filter: Filter{Outcome: Drawn}}, "c"},
		{Query{Filter: Filter{Outcome: Unfinished}}, "e"},
		{Query{Filter: Filter{Year: 2004}}, "ba"},
		{Query{Filter: Filter{Year: 2010}}, "e"},
		{Query{Filter: Filter{Kind: game.Gomoku}}, "d"},
		{Query{Filter: Filter{Openings: []opening.Code{b.ECCO}}}, "b"},
		{Query{Text: strings.ToLower(string(b.ECCO))}, "b"},
		{Query{Text: "吕钦 仙人", OpeningNames: map[opening.Code]string{b.ECCO: "仙人指路"}}, "b"},
		{Query{Sort: ByNewest}, "eabcd"},
		{Query{Sort: ByOldest}, "cbaed"},
		{Query{Sort: ByName}, "cebad"},
		{Query{Sort: ByOpening}, "cabed"},
		{Query{Sort: ByShortest}, "bcade"},
	} {
		if got := strings.Join(IDs(l.Search(c.query)), ""); got != c.want {
			t.Errorf("%+v finds %q, want %q", c.query, got, c.want)
		}
	}
}

func TestEachChoiceIsCountedUnderTheOtherConditions(t *testing.T) {
	c := club().Choices(Query{Filter: Filter{Player: "吕钦", Year: 2004}})
	const want = "2 [{吕钦 2} {許銀川 2}] [{2004 2}] [won lost red] [xiangqi gomoku] 2"
	if got := fmt.Sprintf("%v %v %v %v %v %v", c.Games, c.Players, c.Years, c.Outcomes, c.Kinds, len(c.Openings)); got != want {
		t.Errorf("got %s", got)
	}
	if c := club().Choices(Query{Filter: Filter{Year: 1999}}); fmt.Sprint(c.Years) != "[{2010 1} {2004 2} {1999 1}]" {
		t.Errorf("got %v", c.Years)
	}
}

func TestDatesAreReadInTheirUsualSpellings(t *testing.T) {
	for date, want := range map[string]day{
		"2004.07.21": 20040721, "２００４年７月２日": 20040702, "20040721": 20040721, "1982": 19820000, "1982-3": 19820300,
		"21/07/2004": 20040000, "2004-07-21 10:30": 20040721, "1999-2000": 19990000, "0000-00-00": 0, "清代": 0, "123456789012345678901": 0,
	} {
		if got := parseDay(date); got != want {
			t.Errorf("%s is %d", date, got)
		}
	}
}

func TestANameIsFoundInEitherScript(t *testing.T) {
	for traditional, simplified := range map[string]string{"趙汝權": "赵汝权", "鍾濤": "锺涛", "鐘濤": "钟涛", "峯盃砲": "峰杯炮", "衞爲裏": "卫为里", "鄭軼瑩": "郑轶莹", "滕飛鷹": "滕飞鹰"} {
		if Searchable(traditional) != Searchable(simplified) {
			t.Errorf("%s does not match %s", traditional, simplified)
		}
	}
	if Searchable("王天一") == Searchable("汪天一") {
		t.Error("different names match")
	}
}

func TestAPlayerIsFoundBehindATeamsName(t *testing.T) {
	l := open(&storetest.Disk{})
	for _, name := range []string{"吕钦", "廣東呂欽", "广东 吕钦", "王吕钦", "吕钦文", "Ann", "Mary-Ann"} {
		must(importText(l, fmt.Sprintf("[Red %q] h2e2", name)))
	}
	players := l.Choices(Query{}).Players
	for _, player := range players {
		want := max(1, map[string]int{"吕钦": 3}[player.Value])
		if found := len(l.Search(Query{Filter: Filter{Player: player.Value}})); found != want || player.Games != want || len(players) != 7 {
			t.Errorf("%v finds %d games, among %v", player, found, players)
		}
	}
}
