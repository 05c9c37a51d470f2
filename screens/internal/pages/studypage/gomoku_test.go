package studypage_test

import (
	"strings"
	"testing"
	"time"

	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/art"
	"chuhe/screens/internal/pages/studypage"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

// copied taps the nth Copy of the export page, and returns the clipboard.
func copied(p *apptest.Phone, n int) string {
	for _, button := range uitest.Find[*ui.Button](p.Front()) {
		if button.Text() == p.Text("export.copy") {
			if n--; n == 0 {
				button.OnTapped()
			}
		}
	}
	return p.System.Clipboard()
}

func TestAGomokuGameIsKeptStudiedAndExported(t *testing.T) {
	p := apptest.New(t)
	p.Tap("Gomoku", "Two players", "Start")
	p.Place("h8 a1 i8 a2 j8 a3 k8 a4 l8")
	p = p.Restart()
	p.Tap("library.title")
	p.WantText("Black wins · Gomoku, 9 moves")
	p.Tap("Two players")
	p.WantText("Freestyle · 15×15")
	p.Tap("study.last")
	p.WantSprite(art.Halo, "h8 i8 j8 k8 l8")
	p.Tap("study.first", "study.next", "study.next", "More", "Numbers")
	p.WantSprite(art.Stone{White: true, Number: 2, Latest: true}, "a1")

	p.Aim("o15")
	p.WantText("Tap the stone again")
	p.Aim("o15")
	p.WantSprite(art.Stone{Number: 3, Latest: true}, "o15")

	p.Tap("More", "share.title")
	if got := copied(p, 1); got != "h8 a1 i8 a2 j8 a3 k8 a4 l8\n" {
		t.Errorf("the list is %q", got)
	}
	if got := copied(p, 2); !strings.HasPrefix(got, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n1,15,0\r\n") {
		t.Errorf("the .psq is %q", got)
	}
	if got := copied(p, 3); !strings.HasPrefix(got, strings.Repeat("0\t", 14)+"2\t\r\n") || strings.Count(got, "2") != 2 {
		t.Errorf("the grid is %q", got)
	}
}

// fourOnAGrid is a 12×12 position in which Black, to move, has four on the top edge.
var fourOnAGrid = "2,2,2,2,0,0,0,0,0,0,0,0\n" + strings.Repeat("0,0,0,0,0,0,0,0,0,0,0,0\n", 10) + "1,0,1,0,1,0,1,0,0,0,0,0\n"

func TestAGridIsOpenedAnalysedAndPlayedOn(t *testing.T) {
	p := apptest.New(t)
	p.Tap("library.title")
	p.Paste(fourOnAGrid)
	p.WantText("Freestyle · 12×12")
	p.Tap("study.engine")
	p.WaitFor("the engine's line", func() bool { return apptest.Top[*studypage.Page](p).HasLines() })
	p.Pass(time.Second)
	p.WantSprite(art.Hint, "e12")
	p.WantText("Black\n" + p.Text("study.wins_in", 1))

	p.Tap("More", "share.title")
	p.WantNoText("PSQ")
	p.Tap("Back", "More", "study.play_from_here", "Play the computer", "Start")
	p.Place("e12")
	p.WantText("You win")
}

func TestLayoutOfGomokuRecords(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		p.Tap("library.title")
		for text, want := range map[string][]string{
			fourOnAGrid[:len(fourOnAGrid)-3]: {p.Text("fault.line", 12), p.Text("fault.ragged_grid")},
			"h8 i9\n\np3":                    {p.Text("fault.line", 3), p.Text("fault.off_board")},
			"h8 i9\nh8":                      {p.Text("fault.line", 2), p.Text("gomoku.occupied")},
		} {
			p.Paste(text)
			p.WantText(want...)
			p.CheckLayoutAsItIs()
			p.PressBack()
		}
		p.Paste("h8 i9 j10")
		p.CheckLayout()
		p.Tap("common.more", "share.title")
		p.CheckLayout()
	})
}
