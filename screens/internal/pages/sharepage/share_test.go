package sharepage_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"chuhe/internal/game"
	"chuhe/internal/library"
	"chuhe/internal/play"
	"chuhe/internal/record"
	"chuhe/internal/store/storetest"
	"chuhe/rules"
	"chuhe/screens/internal/apptest"
	"chuhe/screens/internal/kinds/xiangqi"
	"chuhe/screens/internal/pages/sharepage"
	"chuhe/screens/internal/platform"
	"chuhe/screens/internal/ui"
	"chuhe/screens/internal/ui/uitest"
)

const annotated = "[Title \"a/b: c\"]\n1. h2e2 {central} 1-0"

// open leaves the phone on the page that shares a record.
func open(p *apptest.Phone, text string) *apptest.Phone {
	p.Receive(platform.Received{Text: text})
	p.FinishImport()
	p.Dialogs.CloseToast()
	p.Tap("common.more", "share.title")
	return p
}

func send(p *apptest.Phone, button string) apptest.Shared {
	p.T.Helper()
	p.Pass(time.Second)
	p.System.Shared = nil
	p.Tap(button)
	p.WaitFor("the system's sheet", func() bool { return p.System.Shared != nil })
	return p.System.Shared[0]
}

func TestAGameInProgressIsSharedThreeWaysAndOpensOnAnotherPhone(t *testing.T) {
	p := apptest.Start(t, &storetest.Disk{}, "zh-CN")
	p.StartFrom("")
	p.Touch("h2e2 h9g7")
	p.Tap("common.more", "share.title")
	text, file, picture := send(p, "share.send_text"), send(p, "share.send_file"), send(p, "share.send_picture")
	if !strings.Contains(text.Text, "1. 炮二平五 马") || string(file.Content) != text.Text || !strings.HasSuffix(file.Name, ".pgn") {
		t.Errorf("the text is %q, and the file %q holds %q", text.Text, file.Name, file.Content)
	}
	size, err := png.DecodeConfig(bytes.NewReader(picture.Content))
	if err != nil || size.Width != 1080 || size.Height < 1600 || picture.MediaType != "image/png" {
		t.Errorf("the picture is %s of %+v, %v", picture.MediaType, size, err)
	}
	p.PressBack()
	p.Touch("h0g2")
	p.WantMoves("h2e2 h9g7 h0g2")

	other := apptest.New(t)
	other.Receive(apptest.ReceivedFile(file.Name, string(file.Content)))
	other.FinishImport()
	other.WantKept("1. C2.5 H8+7 *")
}

func TestASecondTapDoesNotSendAgain(t *testing.T) {
	p := open(apptest.New(t), annotated)
	send(p, "share.send_text")
	p.Pass(200 * time.Millisecond)
	p.Tap("share.send_text")
	if sharepage.Sending(p.Nav.Top()) || len(p.System.Shared) != 1 {
		t.Error("the second tap brings up a second sheet")
	}
}

func TestALongTextGoesAsAFile(t *testing.T) {
	p := open(apptest.New(t), "1. h2e2 {"+strings.Repeat("good move ", 11_000)+"}")
	if shared := send(p, "share.send_text"); shared.Text != "" || len(shared.Content) < 100_000 {
		t.Errorf("it sent a text of %d bytes and a file of %d", len(shared.Text), len(shared.Content))
	}
	p.WantText("goes as a file")
}

func TestASheetThatFailsSaysWhyAndOffersAnotherWay(t *testing.T) {
	p := open(apptest.New(t), annotated)
	p.System.ShareErr = syscall.ENOSPC
	p.Tap("share.send_text")
	p.WaitFor("the message", p.Dialogs.SheetOpen)
	p.WantText("could not be shared", "no room")
	p.Tap("export.copy")
	if !strings.Contains(p.System.Copied, "1. C2.5 {central}") {
		t.Errorf("it copied %q", p.System.Copied)
	}
}

func TestWithoutASheetTheButtonsSaveAndCopy(t *testing.T) {
	p := apptest.New(t)
	p.System.IsPhone = false
	p.Tap("library.title")
	p.Paste(annotated)
	p.Tap("common.back", "common.more", "share.title", "share.copy_text", "share.save_file")
	if !strings.Contains(p.System.Copied, "1. C2.5 {central}") || p.System.File.Name != "a b c.pgn" {
		t.Errorf("it copied %q and saved %q", p.System.Copied, p.System.File.Name)
	}
	p.Tap("share.save_picture")
	if size, err := png.DecodeConfig(p.System.File); err != nil || size.Height < 1600 {
		t.Errorf("the picture is %+v, %v", size, err)
	}
}

func TestEveryFormatCanBeCopiedOrSaved(t *testing.T) {
	p := open(apptest.New(t), annotated)
	var copies, files []string
	for _, button := range uitest.Find[*ui.Button](p.Front()) {
		switch button.Text() {
		case "Copy":
			button.Tapped(nil)
			copies = append(copies, p.System.Clipboard())
		case "Save":
			button.Tapped(nil)
			p.Settle()
			files = append(files, p.System.File.Name)
		}
	}
	for i, want := range []string{"1. 炮二平五 {central} 1-0", "1. C2.5 {", "1. H2-E2 {", "[DhtmlXQ_comment1]central", rules.Start().FEN()} {
		if !strings.Contains(copies[i], want) {
			t.Errorf("copy %d is %q, want %q in it", i, copies[i], want)
		}
	}
	size, err := png.DecodeConfig(p.System.File)
	if err != nil || size.Width != 1080 || size.Height > 1400 || strings.Join(files, "") != "a b c"+strings.Join(strings.Fields(".gif .pgn .pgn .pgn .xqf .txt .fen .png .png"), "a b c") {
		t.Errorf("the files are %q, and the board alone %+v, %v", files, size, err)
	}
}

// sendRow taps the nth Send of the page's rows.
func sendRow(p *apptest.Phone, n int) apptest.Shared {
	sends := slices.DeleteFunc(uitest.Find[*ui.Button](p.Front()), func(b *ui.Button) bool { return b.Text() != "Send" })
	sends[n].Tapped(nil)
	p.WaitFor("the system's sheet", func() bool { return p.System.Shared != nil })
	return p.System.Shared[0]
}

func TestAnXQFFileOpensOnAnotherPhone(t *testing.T) {
	file := sendRow(open(apptest.New(t), "1. h2e2 {中炮} (c3c4) h9g7 0-1"), 1)
	other := apptest.New(t)
	other.Receive(apptest.ReceivedFile(file.Name, string(file.Content)))
	other.FinishImport()
	other.WantKept("1. C2.5 {中炮} (1. P7+1) 1... H8+7 0-1")
}

// difference is the greatest between a picture and the part of a page at which the film has its board.
func difference(page, board image.Image) float64 {
	var most float64
	area := board.Bounds().Inset(20)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			_, got, _, _ := page.At(x+30, y+187).RGBA()
			_, want, _, _ := board.At(x, y).RGBA()
			most = max(most, math.Abs(float64(got>>8)-float64(want>>8)))
		}
	}
	return most
}

func TestTheAnimationShowsEveryPositionOfTheLine(t *testing.T) {
	p := open(apptest.New(t), "1. h2e2 h9g7 2. e2e6 g7e6 0-1")
	file := sendRow(p, 0)
	film, err := gif.DecodeAll(bytes.NewReader(file.Content))
	if err != nil || len(film.Image) != 5 || file.MediaType != "image/gif" || film.Delay[4] <= film.Delay[3] {
		t.Fatalf("got %s, %v", file.MediaType, err)
	}
	at, _ := record.NewCursor(record.New(game.Variant{Kind: game.Xiangqi}, "h2e2", "h9g7", "e2e6", "g7e6"))
	page, node := image.NewRGBA(film.Image[0].Rect), at.Node()
	for i, frame := range film.Image {
		draw.Draw(page, frame.Rect, frame, frame.Rect.Min, draw.Over)
		at.GoTo(node)
		if off := difference(page, xiangqi.New(p.Env).Diagram(at, false).Draw(480)); off > 24 || !page.Opaque() {
			t.Errorf("a pixel of frame %d is %v shades off its position", i, off)
		}
		node = node.Next()
	}
	p.PressBack()
	p.WantText("Step through") // the board is still at the start
}

func TestAGomokuGameIsAnimatedToo(t *testing.T) {
	film, err := gif.DecodeAll(bytes.NewReader(sendRow(open(apptest.New(t), "h8 i9 j10"), 0).Content))
	if err != nil || len(film.Image) != 4 || film.Image[1].Rect.Dy() < 100 {
		t.Fatalf("it has no frame for each stone: %v", err)
	}
}

func TestAGameTooLongForAnAnimationSaysSo(t *testing.T) {
	open(apptest.New(t), strings.Repeat("h0g2 h9g7 g2h0 g7h9 ", 101)).WantText("The limit is 400")
}

func TestWhatThePictureSays(t *testing.T) {
	p := apptest.New(t)
	kind := xiangqi.New(p.Env)
	want := func(e library.Entry, node *record.Node, flipped bool, want string) {
		t.Helper()
		at, err := record.NewCursor(e.Record)
		if err != nil {
			t.Fatal(err)
		}
		at.GoTo(node)
		s := sharepage.Describe(p.Words, kind, e, at, kind.Diagram(at, flipped))
		if got := strings.Join([]string{s.Title, s.Far.Name + s.Far.Award, s.Near.Name + s.Near.Award, s.Standing, s.Detail}, "|"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	p.Receive(platform.Received{Text: "[Event \"Cup\"]\n[Red \"Xu\"]\n1. h2e2 (c3c4) h9g7 2. h0g2 0-1"})
	p.FinishImport()
	cup, err := p.Profile.Library().Get(p.Profile.Library().List("")[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	root := cup.Record.Root
	want(cup, root.End(), false, "Cup|BlackWon|Xu|Black wins|2 moves")
	want(cup, root.Next().Next(), true, "Cup|Xu|BlackWon|Red to move|Move 2")
	want(cup, root.Children()[1], false, "Cup|Black|Xu|Black to move|Move 1")

	p.StartGame(play.Setup{Variant: game.Variant{Kind: game.Xiangqi}, Seats: [2]play.Seat{{Kind: play.Human}, {Kind: play.Computer, Level: 1}}})
	p.BeatComputer()
	own := p.Profile.EntryOf(p.Playing().Game().Save(p.Time.Now()))
	mate := p.Words.Reason(game.Xiangqi, p.Playing().Game().Outcome())
	want(own, own.Record.Root.End(), false, "A game of xiangqi|Xiong Xin|MeWon|Red wins|4 moves · "+mate)
}

func TestLayoutOfSharing(t *testing.T) {
	apptest.InEveryLanguage(t, func(p *apptest.Phone) {
		open(p, annotated).CheckLayout()
		p.System.IsPhone = false
		p.Nav.Rebuild()
		p.CheckLayout()
	})
}

// BenchmarkAnimation makes the GIF of a game of 100 plies.
func BenchmarkAnimation(b *testing.B) {
	p := apptest.New(b)
	random, position := rand.New(rand.NewPCG(1, 2)), rules.Start()
	var text strings.Builder
	for range 100 {
		moves := position.LegalMoves()
		m := moves[random.IntN(len(moves))]
		position, _ = position.Play(m)
		text.WriteString(m.String() + " ")
	}
	open(p, text.String())
	for b.Loop() {
		p.System.Shared = nil
		p.Pass(time.Second)
		b.ReportMetric(float64(len(sendRow(p, 0).Content))/1000, "kB")
	}
}
