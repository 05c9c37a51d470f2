package wire_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode"

	"chuhe/internal/clock/clocktest"
	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/play"
	"chuhe/internal/testkit"
	"chuhe/rules"
)

func read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(testkit.Root(tb), name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// examples returns the messages that the manual shows going one way.
func examples(tb testing.TB, arrow string) [][]byte {
	tb.Helper()
	var messages [][]byte
	for _, match := range regexp.MustCompile(`(?m)^`+arrow+` (\{.*\})\r?$`).FindAllSubmatch(read(tb, "docs/lan.md"), -1) {
		messages = append(messages, match[1])
	}
	if len(messages) == 0 {
		tb.Fatalf("the manual has no line that starts with %s", arrow)
	}
	return messages
}

func TestTheManualsMessagesAreExactlyWhatIsSent(t *testing.T) {
	for _, message := range examples(t, "→") {
		if request, err := wire.DecodeRequest(message); err != nil || !bytes.Equal(request.Encode(), message) {
			t.Errorf("%s\nbecomes %s, %v", message, request.Encode(), err)
		}
	}
	for _, message := range examples(t, "←") {
		if update, err := wire.DecodeUpdate(message); err != nil || !bytes.Equal(update.Encode(), message) {
			t.Errorf("%s\nbecomes %s, %v", message, update.Encode(), err)
		}
	}
}

func TestTheManualNamesEveryReasonThatTravels(t *testing.T) {
	manual := read(t, "docs/lan.md")
	travelling, _, _ := bytes.Cut(read(t, "internal/lan/wire/reason.go"), []byte("BadAddress"))
	reasons := regexp.MustCompile(`Reason = "(\w+)"`).FindAllSubmatch(travelling, -1)
	if len(reasons) == 0 {
		t.Fatal("no reasons were found")
	}
	for _, reason := range reasons {
		if !bytes.Contains(manual, []byte("`"+string(reason[1])+"`")) {
			t.Errorf("the manual lacks %s", reason[1])
		}
	}
}

func TestWhatALaterReleaseMayAddIsReadPast(t *testing.T) {
	for message, want := range map[string]string{
		`{"type":"chat","game":"G","players":2}`:                        `{"type":"chat"}`,
		`{"type":"pong","load":3}`:                                      `{"type":"pong"}`,
		`{"type":"notice","reason":"later"}`:                            `{"type":"notice","reason":"later"}`,
		`{"type":"lobby","players":[{"name":"A","status":"studying"}]}`: `{"type":"lobby","players":[{"name":"A","status":"playing"}]}`,
	} {
		if update, err := wire.DecodeUpdate([]byte(message)); err != nil || string(update.Encode()) != want {
			t.Errorf("%s becomes %s, %v", message, update.Encode(), err)
		}
	}
}

func TestAPasscodeIsTheSameWhenReadAgain(t *testing.T) {
	for _, typed := range []string{" １２３４ ", "´a", "a ￣"} {
		once, _ := wire.Passcode(typed)
		if twice, _ := wire.Passcode(once); twice != once {
			t.Errorf("%q gives %q, and then %q", typed, once, twice)
		}
	}
}

func TestANicknameIsPlainText(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ann \t Lee\r\n":        "Ann Lee",
		"老\u3000王":                "老 王",
		"\u202eA\u200bn\x07n\xff": "Ann",
		"<b>{1}%s</b>":            "<b>{1}%s</b>",
		"\u3164\ufe0f":            "nickname_empty",
		strings.Repeat("马", 16):   strings.Repeat("马", 16),
		strings.Repeat("a", 17):   "nickname_too_long",
	} {
		got, err := wire.Nickname(typed)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestNicknamesClashWhateverTheirCaseOrWidth(t *testing.T) {
	for _, pair := range [][2]string{{"Ann", "ａＮｎ"}, {"Straße", "STRASSE"}, {"é", "E\u0301"}, {"ｶ", "カ"}, {"a b", "a\u3000 b"}} {
		if wire.NicknameKey(pair[0]) != wire.NicknameKey(pair[1]) {
			t.Errorf("%q and %q do not clash", pair[0], pair[1])
		}
	}
	if wire.NicknameKey("Ann") == wire.NicknameKey("Anne") {
		t.Error("different names clash")
	}
}

func TestImpossibleTermsAreRefused(t *testing.T) {
	xiangqi := game.Variant{Kind: game.Xiangqi}
	for name, terms := range map[string]wire.Terms{
		"no game":            {},
		"a third side":       {Variant: xiangqi, Side: 2},
		"a negative clock":   {Variant: xiangqi, Clock: play.TimeControl{Base: -1}},
		"an endless clock":   {Variant: xiangqi, Clock: play.TimeControl{Base: play.MaxBase + 1}},
		"a shrinking clock":  {Variant: xiangqi, Clock: play.TimeControl{Base: time.Minute, Increment: -1}},
		"an unknown odds":    {Variant: xiangqi, Handicap: "queen"},
		"odds in gomoku":     {Variant: game.Variant{Kind: game.Gomoku, Size: 15, Rule: "freestyle"}, Handicap: play.OneHorse},
		"xiangqi by a rule":  {Variant: game.Variant{Kind: game.Xiangqi, Rule: "renju"}},
		"an unknown judging": {Variant: game.Variant{Kind: game.Xiangqi, Judging: "lax"}},
		"gomoku by judging":  {Variant: game.Variant{Kind: game.Gomoku, Size: 15, Rule: "freestyle", Judging: game.Lenient}},
		"a padded position":  {Variant: game.Variant{Kind: game.Xiangqi, FEN: rules.Start().FEN() + strings.Repeat(" ", 512)}},
		"a vast board":       {Variant: game.Variant{Kind: game.Gomoku, Size: 1 << 30, Rule: "freestyle"}},
		"a finished opening": {Variant: game.Variant{Kind: game.Xiangqi, FEN: "3k5/2R6/9/9/9/9/9/9/9/4K4 b"}},
	} {
		if err := terms.Check(); !errors.Is(err, wire.BadTerms) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

// fuzzDecoder checks that each refusal has a reason, and that what is accepted is stable when sent on.
func fuzzDecoder[M interface{ Encode() []byte }](f *testing.F, arrow string, decode func([]byte) (M, error), use func(*testing.T, M)) {
	for _, message := range examples(f, arrow) {
		f.Add(message)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		message, err := decode(data)
		if err != nil {
			if wire.ReasonOf(err, "") == "" {
				t.Errorf("%v has no reason", err)
			}
			return
		}
		use(t, message)
		again, err := decode(message.Encode())
		if !errors.Is(err, wire.Oversized) && (err != nil || !bytes.Equal(again.Encode(), message.Encode())) {
			t.Errorf("%s becomes %s, %v", message.Encode(), again.Encode(), err)
		}
	})
}

func FuzzDecodeRequest(f *testing.F) {
	fuzzDecoder(f, "→", wire.DecodeRequest, func(t *testing.T, request wire.Request) {
		if name, _ := wire.Nickname(request.Nickname); strings.ContainsFunc(name, unicode.IsControl) {
			t.Errorf("the nickname %q is not plain", name)
		}
		if terms := request.Terms; terms.Check() == nil {
			if _, err := play.NewGame(terms.Setup("A", "B", terms.Side), time.Time{}); err != nil {
				t.Errorf("good terms make no game: %v", err)
			}
		}
	})
}

func FuzzDecodeUpdate(f *testing.F) {
	fuzzDecoder(f, "←", wire.DecodeUpdate, func(t *testing.T, update wire.Update) {
		if update.Type != wire.State || update.Game.Setup == nil {
			return
		}
		g, err := play.Restore(play.Saved{ID: update.Game.ID, Setup: *update.Game.Setup})
		if err != nil {
			return
		}
		env := play.Env{Clock: &clocktest.Fake{}, Save: func(saved play.Saved, _ func()) {
			if _, err := play.Restore(saved); err != nil {
				t.Errorf("a report that was followed left an impossible game: %v", err)
			}
		}}
		_ = play.NewLinkedTable(g, env, nil).Link().Follow(update.Game.Report) // refusing is as good
	})
}
