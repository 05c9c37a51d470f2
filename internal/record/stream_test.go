package record

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

func describe(r Reading) (text string) {
	if r.Record != nil {
		text = fmt.Sprint(r.Record.Tags, outline(r.Record.Root), r.Record.Result)
	}
	for _, fault := range r.Faults {
		text += fmt.Sprint(fault.Reason, fault.Line)
	}
	return text
}

func TestBlocksReadAsTheWholeFileDoes(t *testing.T) {
	const games = "[Red \"a\"]\n[Black \"b\"]\n1. h2e2 {one\n[two] three} h9g7 1-0\n\n[Red \"許功\"]\n1. 炮二平五 馬８進７\n2. 車一進九\n" +
		"[Red \"c\"]\n1. c3c4 {never closed\n[Red \"乙\"]\n1. g0e2 (1. h2e2) *\n"
	plain := strings.Repeat("[Red \"plain\"]\n1. h2e2 *\n", 8)
	text := plain + strings.Repeat(games, 4) + plain + "[Red \"曹祥勇\"]\n1. h2e2 *\n" // too little to tell Big5 by itself
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, simplifiedchinese.GB18030, traditionalchinese.Big5, utf16Little, utf16Big} {
		for i, ending := range []string{"\n", "\r\n", "\r"} {
			data, _ := e.NewEncoder().Bytes([]byte(strings.ReplaceAll(text, "\n", ending)))
			var want []string
			for reading := range Read(data) {
				want = append(want, describe(reading))
			}
			for size := 60 + i; size < 130; size += 3 {
				var got []string
				err := streamPGN(newBlocks(bytes.NewReader(data), data[:size], size), int64(len(data)), func(r Reading) bool {
					got = append(got, describe(r))
					return true
				})
				if err != nil || !slices.Equal(got, want) || len(got) != 33 {
					t.Fatalf("%v in blocks of %d gives %v\n%q\n%q", e, size, err, got, want)
				}
			}
		}
	}
}

// repeating is a file of one text over and over, which counts what is read of it.
type repeating struct {
	text  string
	taken int
}

func (r *repeating) ReadAt(p []byte, offset int64) (int, error) {
	for n := 0; n < len(p); {
		n += copy(p[n:], r.text[(offset+int64(n))%int64(len(r.text)):])
	}
	r.taken += len(p)
	return len(p), nil
}

func (r *repeating) games(t *testing.T, size int64, take func(Reading) bool) {
	t.Helper()
	file, err := Open(t.Context(), io.NewSectionReader(r, 0, size))
	if err != nil {
		t.Fatal(err)
	}
	file.Games()(take)
}

func TestALongPGNFileIsReadAsItComes(t *testing.T) {
	file := &repeating{text: "[Red \"a\"]\n%" + strings.Repeat("x", 50_000) + "\n1. h2e2 h9g7 *\n"}
	const count = 1400
	games, progress := 0, 0.0
	file.games(t, count*int64(len(file.text)), func(r Reading) bool {
		games++
		ahead := file.taken - games*len(file.text)
		if len(r.Faults) > 0 || ahead > 3*blockSize || r.Progress <= progress || r.Progress > float64(games+1)/count {
			t.Fatalf("game %d has the faults %v and the progress %v, with %d bytes read ahead", games, r.Faults, r.Progress, ahead)
		}
		progress = r.Progress
		return true
	})
	if games != count || file.taken <= MaxFileSize {
		t.Errorf("read %d games of %d bytes", games, file.taken)
	}
}

func TestFilesPastTheLimitsAreRefusedFromTheirFirstBlock(t *testing.T) {
	for _, c := range []struct {
		text string
		size int64
		want Reason
	}{
		{"[Red \"a\"]\n1. h2e2 *\n", MaxCollectionSize + 1, CollectionTooLarge},
		{archiveSignature, MaxCollectionSize + 1, CollectionTooLarge},
		{"a log\n", MaxFileSize + 1, TooLarge},
		{"\x01\x02", MaxCollectionSize + 1, NoRecord},
	} {
		file := &repeating{text: c.text}
		file.games(t, c.size, func(r Reading) bool {
			if len(r.Faults) != 1 || r.Faults[0].Reason != c.want || file.taken > 2*blockSize {
				t.Errorf("%q gives %v after %d bytes", c.text, r.Faults, file.taken)
			}
			return false
		})
	}
}

func TestOneGameOfAStreamIsHeldToItsLimit(t *testing.T) {
	for text, want := range map[string]bool{
		"[Red \"a\"]\n" + strings.Repeat("% a remark\n", 1000): true,
		"[Red \"a\"]\n" + strings.Repeat("[b]\n", 1000):        true, // which lets a block end, but not the game
		strings.Repeat("[Red \"a\"]\nh2e2\n", 1000):            false,
	} {
		b := newBlocks(strings.NewReader(text), nil, 100)
		b.limit = 1000
		fault, refused := errors.AsType[*Error](streamPGN(b, int64(len(text)), func(Reading) bool { return true }))
		if refused != want || refused && (fault.Reason != TooLarge || b.taken > 2000) {
			t.Errorf("%q gives %v after %d bytes", Excerpt(text), fault, b.taken)
		}
	}
}

func TestALongStreamIsCopiedAndLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	for _, data := range []string{makeArchive("a", "h2e2", "b", "c3c4"), "[Red \"a\"]\n1. h2e2\n[Red \"b\"]\n1. c3c4"} {
		file, err := openStream(strings.NewReader(data), 20)
		if err != nil {
			t.Fatal(err)
		}
		if games := slices.Collect(file.Games()); file.copy == nil || len(games) != 2 || mainLine(games[1].Record) != "c3c4" {
			t.Errorf("got %+v", games)
		}
		err = file.Close()
		if left, _ := os.ReadDir(folder); err != nil || len(left) > 0 {
			t.Errorf("closing gave %v, and left %v", err, left)
		}
	}
}

func TestAStreamThatFailsOrIsCancelledSaysSo(t *testing.T) {
	broken := io.MultiReader(strings.NewReader(strings.Repeat("[Red \"a\"] h2e2\n", 3)), iotest.ErrReader(io.ErrClosedPipe))
	if _, err := openStream(broken, 20); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Open(ctx, io.NopCloser(strings.NewReader("h2e2"))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
