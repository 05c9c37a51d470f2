package screens

import (
	"strings"
	"testing"
	"time"

	"chuhe/screens/internal/art"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

// copied taps the nth Copy of the export page, and returns the clipboard.
func (p *phone) copied(n int) string {
	for _, button := range uitest.Find[*ui.Button](p.front()) {
		if button.Text() == p.text("export.copy") {
			if n--; n == 0 {
				button.OnTapped()
			}
		}
	}
	return p.fyne.Clipboard().Content()
}

func TestAGomokuGameIsKeptStudiedAndExported(t *testing.T) {
	p := newPhone(t)
	p.tap("Gomoku", "Two players", "Start")
	p.place("h8 a1 i8 a2 j8 a3 k8 a4 l8")
	p = p.restart()
	p.tap("library.title")
	p.wantText("Black wins · Gomoku, 9 moves")
	p.tap("Two players")
	p.wantText("Freestyle · 15×15")
	p.tap("study.last")
	p.wantSprite(art.Halo, "h8 i8 j8 k8 l8")
	p.tap("study.first", "study.next", "study.next", "More", "Numbers")
	p.wantSprite(art.Stone{White: true, Number: 2, Latest: true}, "a1")

	p.aim("o15")
	p.wantText("Tap the stone again")
	p.aim("o15")
	p.wantSprite(art.Stone{Number: 3, Latest: true}, "o15")

	p.tap("More", "export.title")
	if got := p.copied(1); got != "h8 a1 i8 a2 j8 a3 k8 a4 l8\n" {
		t.Errorf("the list is %q", got)
	}
	if got := p.copied(2); !strings.HasPrefix(got, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n1,15,0\r\n") {
		t.Errorf("the .psq is %q", got)
	}
	if got := p.copied(3); !strings.HasPrefix(got, strings.Repeat("0\t", 14)+"2\t\r\n") || strings.Count(got, "2") != 2 {
		t.Errorf("the grid is %q", got)
	}
}

// fourOnAGrid is a 12×12 position in which Black, to move, has four on the top edge.
var fourOnAGrid = "2,2,2,2,0,0,0,0,0,0,0,0\n" + strings.Repeat("0,0,0,0,0,0,0,0,0,0,0,0\n", 10) + "1,0,1,0,1,0,1,0,0,0,0,0\n"

func TestAGridIsOpenedAnalysedAndPlayedOn(t *testing.T) {
	p := newPhone(t)
	p.tap("library.title")
	p.paste(fourOnAGrid)
	p.wantText("Freestyle · 12×12")
	p.tap("study.engine")
	p.waitFor("the engine's line", func() bool { return len(p.top().(*studyPage).analysis.lines) > 0 })
	p.pass(time.Second)
	p.wantSprite(art.Hint, "e12")
	p.wantText("Black\n" + p.text("study.wins_in", 1))

	p.tap("More", "export.title")
	p.wantNoText("PSQ")
	p.tap("Back", "More", "study.play_from_here", "Play the computer", "Start")
	p.place("e12")
	p.wantText("You win")
}

func TestLayoutOfGomokuRecords(t *testing.T) {
	inEveryLanguage(t, func(p *phone) {
		p.tap("library.title")
		for text, want := range map[string][]string{
			fourOnAGrid[:len(fourOnAGrid)-3]: {p.text("fault.line", 12), p.text("fault.ragged_grid")},
			"h8 i9\n\np3":                    {p.text("fault.line", 3), p.text("fault.off_board")},
			"h8 i9\nh8":                      {p.text("fault.line", 2), p.text("gomoku.occupied")},
		} {
			p.paste(text)
			p.wantText(want...)
			p.checkLayoutAsItIs()
			p.pressBack()
		}
		p.paste("h8 i9 j10")
		p.checkLayout()
		p.tap("common.more", "export.title")
		p.checkLayout()
	})
}
