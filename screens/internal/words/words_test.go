package words_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"chuhe/internal/coach"
	"chuhe/internal/coach/coachtest"
	"chuhe/internal/coach/review"
	"chuhe/internal/game"
	"chuhe/internal/lan/wire"
	"chuhe/internal/prefs"
	"chuhe/internal/record"
	"chuhe/rules"
	"chuhe/screens/internal/words"
)

func TestEveryFaultOfARecordOrAPositionHasWords(t *testing.T) {
	w := words.New(prefs.Settings{}, "en")
	for reason := range record.Explanations {
		if text := w.Fault(&record.Error{Reason: reason}); strings.Contains(text, words.Missing) {
			t.Error(text)
		}
	}
	for reason := rules.OffBoard; reason <= rules.ChasesAgain; reason++ {
		text := w.Fault(&record.Error{Reason: record.IllegalMove, Cause: &rules.MoveError{Reason: reason, Piece: rules.NewPiece(rules.Black, rules.General)}})
		if strings.Contains(text, words.Missing) || strings.Contains(text, "marked") {
			t.Error(text)
		}
	}
	for reason := rules.WrongRankCount; reason <= rules.WaitingSideCheck; reason++ {
		for i := range 2 * rules.NumKinds {
			if text := w.SetupFault(&rules.SetupError{Reason: reason, Piece: rules.NewPiece(rules.Color(i%2), rules.Kind(i/2))}); strings.Contains(text, words.Missing) {
				t.Error(text)
			}
		}
	}
}

func TestEveryReasonOfTheProtocolIsTranslated(t *testing.T) {
	source, err := os.ReadFile("../../../internal/lan/wire/reason.go")
	reasons := regexp.MustCompile(`Reason = "(\w+)"`).FindAllSubmatch(source, -1)
	if len(reasons) == 0 {
		t.Fatal("no reasons were found:", err)
	}
	w := words.New(prefs.Settings{}, "en")
	for _, reason := range reasons {
		if _, ok := w.Language().Text("lan_refusal." + string(reason[1])); !ok {
			t.Errorf("%s has no text", reason[1])
		}
	}
	if text := w.NetworkProblem(wire.Reason("later"), ""); text != "The room refused that (later)." {
		t.Errorf("a reason from a later release reads %q", text)
	}
}

func TestClaimsReadAsPlainSentences(t *testing.T) {
	w := words.New(prefs.Settings{}, "en")
	before := coachtest.Position(t, "Ke0 Ae1 Re4 Nc2 ke9 ae8 nb4 rb9 ch4 pi4")
	for _, c := range []struct {
		kind       coach.ClaimKind
		line, want string
	}{
		{coach.MissesMaterial, "e4h4", "You could have won a cannon."},
		{coach.MissesMaterial, "e4h4 e9d9 h4i4", "You could have won a cannon and a soldier."},
		{coach.MissesMaterial, "e4h4 e9d9 h4i4 d9e9 i4b4", "You could have won material."},
		{coach.LosesMaterial, "e0d0 b4c2", "This loses a horse."},
		{coach.Better, "e4h4", "Better: take the cannon (R5.2)."},
	} {
		if got := w.Claim(coach.Claim{Kind: c.kind, Line: coachtest.Moves(t, c.line)}, before, "You"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestVietnameseHasItsOwnNotationAndExportsInWXF(t *testing.T) {
	w := words.New(prefs.Settings{}, "vi-VN")
	position, _ := rules.ParseFEN("4k4/9/9/R8/9/9/R3P4/7C1/9/2BAK2N1 w")
	for iccs, want := range map[string]string{
		"h2e2": "P2-5", "h0g2": "M2.3", "e0e1": "Tg5.1", "d0e1": "S6.5", "c0e2": "T7.5", "e3e4": "B5.1", "a6a4": "Xt/2", "a3b3": "Xs-8",
	} {
		if move, _ := rules.ParseMove(iccs); w.Move(position, move) != want {
			t.Errorf("%s is %s, want %s", iccs, w.Move(position, move), want)
		}
	}
	if inEnglish := words.New(prefs.Settings{Notation: prefs.Vietnamese}, "en"); w.FileNotation() != prefs.WXF || inEnglish.Notation() != prefs.WXF {
		t.Errorf("files are in %s, and English shows %s", w.FileNotation(), inEnglish.Notation())
	}
}

func TestTheCoachSpeaksAsAChinesePlayerDoes(t *testing.T) {
	w := words.New(prefs.Settings{}, "zh-CN")
	lost := coach.Trade{Won: []rules.Kind{rules.Chariot}, Given: []rules.Kind{rules.Soldier, rules.Soldier}}
	threatened := coachtest.Position(t, "Kd0 Pi3 Ra5 rb1 pe1 ke9")
	moves := coachtest.Moves(t, "i3i4 b1d1 a5e5")
	overlooked := review.Move{Played: coach.Move{Move: moves[0]}, Best: coach.Move{Move: moves[2]}, Claim: coach.Claim{Kind: coach.AllowsMate, Line: moves[:2]}}
	for got, want := range map[string]string{
		w.Trade("coach.claim_loses", lost, rules.Red):                                                "丢车，仅得双卒。",
		w.Trade("coach.claim_misses", coach.Trade{Won: []rules.Kind{rules.Horse}}, rules.Black, "你"): "你错过得马的机会。",
		w.Explanation(overlooked, threatened, "你"):                                                   "漏看对方一步杀。",
		w.Lead(game.Xiangqi, game.First, 30):                                                         "红优\n30 分",
	} {
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
