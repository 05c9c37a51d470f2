//go:build e2e

package jvmphone

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// pgn is a short game whose players' names show wherever it does.
func pgn(name string) string {
	return fmt.Sprintf("[Red %q]\n[Black \"黑方\"]\n\n1. 炮二平五 马8进7 2. 马二进三 *\n", name)
}

func whoPlayed(name string) string { return name + " – 黑方" }

// record stores that game with a provider, and returns its address. java/android/content/ContentResolver.java has the providers.
func (p *phone) record(provider, name string) string {
	p.must(os.WriteFile(p.path(name+".pgn"), []byte(pgn(name)), 0o600))
	return "content://" + provider + "/" + name + ".pgn"
}

// start presses controls, and waits for the other app that they start. It returns the action, and the title or else the type.
func (p *phone) start(keys ...string) string {
	p.t.Helper()
	p.do("forget", "started")
	p.press(keys...)
	p.await("another app", func() bool { return len(p.journal("started")) > 0 })
	return strings.TrimPrefix(p.journal("started")[0], "android.intent.action.")
}

func importFiles(p *phone) {
	p.excused = append(p.excused, "the network is lost")
	pick := func(address string) {
		p.start("import.title", "import.file")
		p.do("pick", address)
	}
	p.press("library.title")
	pick("") // cancelled
	for _, provider := range []string{"under_score", "nameless", "detached"} {
		pick(p.record(provider, provider))
		p.see("study.next")
		p.see(whoPlayed(provider))
		p.do("back")
	}
	pick(p.record("offline", "Lost"))
	p.see("file.provider_failed")
	p.press("import.done")

	p.do("copy", pgn("粘贴"))
	p.press("import.title", "import.clipboard")
	p.see(whoPlayed("粘贴"))
	p.goHome()
}

var countOfGames = regexp.MustCompile(`\d+ games`)

func exportFiles(p *phone) {
	p.press("library.title")
	p.control("export.library")
	p.await("the library to be read", func() bool {
		return slices.ContainsFunc(p.nodes(), func(n node) bool { return countOfGames.MatchString(n.name) })
	})
	// The two zones are 26 hours apart, so the date in the file's name shows which is followed.
	for i, attempt := range []struct{ zone, address, outcome string }{
		{"Etc/GMT+12", "content://full/all.chuhe", "export.no_room"},
		{"Pacific/Kiritimati", "content://offline/late.chuhe", "file.provider_failed"},
		{"UTC", "content://under_score/all.chuhe", "games exported"},
	} {
		p.do("stop")
		p.do("set", "zone", attempt.zone)
		p.do("resume")
		zone, err := time.LoadLocation(attempt.zone)
		p.must(err)
		named := func() string {
			return "CREATE_DOCUMENT library-" + time.Now().In(zone).Format(time.DateOnly) + ".chuhe"
		}
		before := named()
		if started := p.start("export.library", "export.title"); started != before && started != named() {
			p.t.Errorf("in %s it started %q, want %q", attempt.zone, started, before)
		}
		p.do("pick", attempt.address)
		p.see(attempt.outcome)
		if i < 2 {
			p.do("back")
		}
	}
	if exported, _ := os.ReadFile(p.path("all.chuhe")); !strings.Contains(string(exported), "粘贴") {
		p.t.Errorf("the exported file lacks a game: %s", exported)
	}
	if notes := strings.Join(p.journal("descriptor"), " "); strings.Count(notes, "opened") != strings.Count(notes, "closed") {
		p.t.Errorf("a file was left open: %s", notes)
	}
	p.goHome()
}

func shareGame(p *phone) {
	share := func(key, mediaType string) string {
		time.Sleep(time.Second) // the page takes anything sooner for a double tap
		if started := p.start(key); started != "SEND "+mediaType {
			p.t.Errorf("%s started %q", key, started)
		}
		defer p.do("resume")
		return p.do("shared")[0]
	}
	p.do("send", "SEND", "text/plain", pgn("分享"))
	p.see("study.next")
	p.press("common.more", "share.title")
	text := share("share.send_text", "text/plain")
	if !strings.Contains(text, "分享") {
		p.t.Errorf("the text that is shared is %q", text)
	}
	file := share("share.send_file", "application/octet-stream")
	if got, want := p.do("read", file), []string{"分享 黑方.pgn", strconv.Itoa(len(text)), "application/octet-stream", text}; !slices.Equal(got, want) {
		p.t.Errorf("the other app reads %q, want %q", got, want)
	}
	picture := share("share.send_picture", "image/png")
	if got := p.do("read", picture); len(got) != 4 || !strings.Contains(got[3][:8], "PNG") {
		p.t.Errorf("the other app reads no picture at %s", picture)
	}
	for _, address := range []string{file, picture + "/../../../files/chuhe/settings.json"} {
		if len(p.do("read", address)) > 0 {
			p.t.Errorf("%s is given out", address)
		}
	}
	p.goHome()
}

// openDuringAGame leaves that game unfinished.
func openDuringAGame(p *phone) {
	p.startGame()
	p.press("red cannon, file 8 rank 3", "file 5 rank 3")
	p.see("red cannon, file 5 rank 3")
	for _, sent := range []struct{ name, action, mediaType, what string }{
		{"Opened", "VIEW", "application/x-chess-pgn", p.record("chat", "Opened")},
		{"File", "SEND", "application/octet-stream", p.record("chat", "File")},
		{"Text", "SEND", "text/plain", pgn("Text")},
	} {
		p.do("stop")
		p.do("send", sent.action, sent.mediaType, sent.what)
		p.see(whoPlayed(sent.name))
		p.do("back")
		p.see("game.redo")
		p.see("red cannon, file 5 rank 3")
	}
	p.goHome()
}
