//go:build e2e

package jvmphone

import (
	"bufio"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"chuhe/internal/testkit"
)

// patience only turns a hang into a failure.
const patience = 90 * time.Second

var build = sync.OnceValues(func() ([]byte, error) { return exec.Command("./build").CombinedOutput() })

// model is a kind of phone. Its density is none of those that Fyne has a scale for.
type model struct{ level, dpi int }

var android8, android16 = model{26, 200}, model{36, 180}

// phone is a running JVM phone. Whatever goes wrong fails the test.
type phone struct {
	model
	t        *testing.T
	home     string
	language string // the folder of res/text that the app should be showing
	commands io.Writer
	answers  *bufio.Reader
	// excused matches the failures that the test has caused, and that the app should log.
	excused []string
}

// boot starts a phone whose app is not yet launched. Its screen reader is on, since controls are found through it.
func boot(t *testing.T, m model) *phone {
	t.Parallel()
	if output, err := build(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	p := &phone{model: m, t: t, home: t.TempDir(), language: "en"}
	p.excused = []string{"Failed to load user locales"} // Fyne asks in an init function, before there is an activity
	log, err := os.Create(p.path("log"))
	p.must(err)
	answers, theirEnd, err := os.Pipe()
	p.must(err)
	vm := exec.Command("./run", p.home, strconv.Itoa(m.level), strconv.Itoa(m.dpi))
	vm.Stdout, vm.Stderr, vm.ExtraFiles = log, log, []*os.File{theirEnd}
	commands, err := vm.StdinPipe()
	p.must(err)
	p.must(vm.Start())
	p.must(theirEnd.Close())
	p.commands, p.answers = commands, bufio.NewReader(answers)
	t.Cleanup(func() {
		p.report()
		_ = vm.Process.Kill()
		_ = vm.Wait()
	})
	p.do("set", "reader", "on")
	return p
}

func (p *phone) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *phone) path(name string) string { return filepath.Join(p.home, name) }

func (p *phone) pixels(dp int) int { return dp * p.dpi / 160 }

func (p *phone) ask(words ...any) ([]string, error) {
	var encoded []string
	for _, word := range words {
		encoded = append(encoded, url.QueryEscape(fmt.Sprint(word)))
	}
	if _, err := fmt.Fprintln(p.commands, strings.Join(encoded, " ")); err != nil {
		return nil, err
	}
	line, err := p.answers.ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("the phone has died at %v: %w", words, err)
	}
	answer := strings.Split(strings.TrimSuffix(line, "\n"), " ")
	for i, word := range answer {
		answer[i], _ = url.QueryUnescape(word)
	}
	if answer[0] != "ok" {
		return nil, fmt.Errorf("%v: %v", words, answer)
	}
	return answer[1:], nil
}

// do gives one of the commands of java/phone/Phone.java.
func (p *phone) do(words ...any) []string {
	p.t.Helper()
	answer, err := p.ask(words...)
	p.must(err)
	return answer
}

func (p *phone) await(what string, done func() bool) {
	p.t.Helper()
	for start := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			p.t.Fatalf("still waiting for %s", what)
		}
	}
}

func (p *phone) journal(subject string) []string { return p.do("journal", subject) }

// awaitLast waits until the journal's latest note on a subject is the one given.
func (p *phone) awaitLast(subject, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf("%s to be %q", subject, want), func() bool {
		notes := p.journal(subject)
		return len(notes) > 0 && notes[len(notes)-1] == want
	})
}

// awaitNote waits until any note on a subject has a text in it.
func (p *phone) awaitNote(subject, part string) {
	p.t.Helper()
	p.await(fmt.Sprintf("%q among what is %s", part, subject), func() bool {
		return strings.Contains(strings.Join(p.journal(subject), "\n"), part)
	})
}

// complaint matches what Chuhe, Fyne and the VM's checks log when something is wrong.
var complaint = regexp.MustCompile(`(?m)^.*( android: |Fyne error|Error in Fyne|cannot find|cannot lookup|FATAL ERROR|panic).*$`)

// report fails the test for every fault and every complaint, and keeps the evidence of a failure.
func (p *phone) report() {
	faults, err := p.ask("journal", "fault")
	if err != nil {
		p.t.Error(err)
	}
	log, _ := os.ReadFile(p.path("log"))
	for _, fault := range append(faults, complaint.FindAllString(string(log), -1)...) {
		if !slices.ContainsFunc(p.excused, func(excuse string) bool { return strings.Contains(fault, excuse) }) {
			p.t.Error(fault)
		}
	}
	if p.t.Failed() {
		picture := filepath.Join(testkit.Root(p.t), "build", strings.ReplaceAll(p.t.Name(), "/", "-")+".png")
		_, _ = p.ask("screenshot", picture)
		nodes, _ := p.ask("nodes")
		p.t.Logf("the screen is in %s, and has:\n%s\nThe log is:\n%s", picture, strings.Join(nodes, "\n"), log)
	}
}
