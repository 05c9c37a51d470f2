package record

import (
	"encoding/base64"
	"net/url"
	"strings"
	"testing"
)

func TestALinkGivesTheGameThatItHolds(t *testing.T) {
	const site, board = "https://example.org/", "3k5/9/9/9/9/9/r8/1r7/9/4K4"
	for _, link := range []string{
		site + "query/?" + board + "%20b%20moves%20b2b1%20e0f0",
		site + "query/?" + board + " b moves b2b1 e0f0",
		site + "?lang=en&fen=" + url.QueryEscape(board+" b - - 0 1") + "&moves=b2b1,e0f0",
		site + "?to=" + url.QueryEscape(url.QueryEscape(board+" b moves b2b1 e0f0")),
		site + "en/" + board + "_b_-_-_0_1#b2b1e0f0",
		site + "?fen=" + board + "+b&movelist=17184959",
		site + "?binit=" + strings.Repeat("99", 4) + "49" + strings.Repeat("99", 11) + "0699999930999999" + "17" + strings.Repeat("99", 7) + "&movelist=17184959",
		board + "%20b%20moves%20b2b1%20e0f0",
		"看这个：" + site + "?" + board + "%20b%20moves%20b2b1%20e0f0",
		site + "?" + board + "%20b\n1. 车2进1 2. 帅五平四",
	} {
		if r := readOne(t, link); !strings.HasPrefix(r.Variant.FEN, board+" b") || mainLine(r) != "b2b1 e0f0" {
			t.Errorf("%s is %s %s", link, r.Variant.FEN, mainLine(r))
		}
	}
	wantSummaries(t, [][2]string{
		{site + "?position%20startpos%20moves%20h2e2", "h2e2"},
		{site + "?moves=h2e2+a9a1", "h2e2 !illegal_move:1:1:a9a1"},
		{site + "?moves=h8i9j10", "h8 i9 j10"},
		{site + "p/?g=gm+h8i9j10#3", "h8 i9 j10"},
		{site + "p/?g=gm." + base64.StdEncoding.EncodeToString([]byte("[Black \"a\"]\n1. h8 i9 0-1")), "h8 i9 0-1"},
		{"From " + site + "?id=a1b2c3d4\n1. h2e2", "h2e2"},
		{site + "view_m_12345.html\n", "!link_only:0:0:"},
		{"[Site \"" + site + "?" + board + "\"]\n1. h2e2", "h2e2"},
		{"1. h2e2 {see " + site + "?moves=c3c4}", "h2e2 {see " + site + "?moves=c3c4}"},
	})
}
