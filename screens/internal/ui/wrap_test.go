package ui

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func countRunes(text string) float32 { return float32(utf8.RuneCountInString(text)) }

func wrapped(text string, width float32) []string {
	return fillLines(splitWords(text, countRunes), width, countRunes)
}

func TestWrapping(t *testing.T) {
	for _, c := range []struct {
		text  string
		width float32
		want  string
	}{
		{"the horse's leg is blocked", 11, "the horse's|leg is|blocked"},
		{"象不能过河。马走日", 5, "象不能过|河。马走日"},
		{"这叫做（炮架）", 4, "这叫做|（炮架）"},
		{"用 WXF 记谱", 4, "用|WXF|记谱"},
		{"one\r\n\r\ntwo\tthree\x00", 20, "one||two three"},
		{"rnbakabnr", 4, "rnba|kabn|r"},
		{"", 4, ""},
	} {
		if got := strings.Join(wrapped(c.text, c.width), "|"); got != c.want {
			t.Errorf("%q at %v is %q, want %q", c.text, c.width, got, c.want)
		}
	}
}

func TestEvenLinesLeaveNoStrayWord(t *testing.T) {
	for text, want := range map[string]string{
		"再点一次就告诉你怎么走。":      "再点一次就告|诉你怎么走。",
		"复盘之后，你的败着会收集在这里。":  "复盘之后，|你的败着会收集在这里。",
		"复盘之后，败着会收集在这里，再练。": "复盘之后，败着会收|集在这里，再练。",
		"it is your go":    "it is|your go",
		"one line":         "one line",
		"rnbakabnr1c5c1 w": "rnbakabnr1c|5c1 w",
	} {
		got := strings.Join(evenLines(splitWords(text, countRunes), 11, countRunes), "|")
		if got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func FuzzWrappingKeepsEveryCharacterWithinTheWidth(f *testing.F) {
	f.Add("红先胜： a b\n（马后炮）", uint8(3))
	f.Fuzz(func(t *testing.T, text string, extra uint8) {
		width := float32(extra) + 1
		lines := wrapped(text, width)
		for _, line := range lines {
			if countRunes(line) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
		}
		ink := func(s string) string { return strings.ReplaceAll(strings.Map(printable, s), " ", "") }
		if got := strings.Join(lines, ""); ink(got) != ink(text) {
			t.Errorf("%q became %q", text, got)
		}
	})
}

func TestALineBreaksAfterTheDotBetweenTwoParts(t *testing.T) {
	measure := func(text string) float32 { return float32(len([]rune(text))) }
	got := evenLines(splitWords("甲乙 · 1989年龙化杯象棋名师邀请赛", measure), 17, measure)
	if len(got) != 2 || got[0] != "甲乙 ·" {
		t.Errorf("got %q", got)
	}
}
