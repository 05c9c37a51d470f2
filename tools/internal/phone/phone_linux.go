package phone

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

// patience bounds every wait. It is long because a busy machine is no fault of the app's.
const patience = 2 * time.Minute

// Size is the screen in pixels: 360 by 740 of Fyne's units, which are 1.4 pixels on a desktop.
var Size = image.Pt(504, 1036)

// Phone is a screen, a speaker and a home folder, which outlast the apps that run on them.
type Phone struct {
	Home string
	*screen
	*speaker
}

// New switches on a phone that keeps its files in dir.
func New(dir string) (*Phone, error) {
	p := &Phone{Home: filepath.Join(dir, "home")}
	for _, folder := range []string{".cache", ".config"} {
		if err := os.MkdirAll(filepath.Join(p.Home, folder), 0o755); err != nil {
			return nil, err
		}
	}
	var err error
	if p.screen, err = newScreen(dir); err != nil {
		return nil, err
	}
	if p.speaker, err = newSpeaker(dir); err != nil {
		p.screen.close()
		return nil, err
	}
	return p, nil
}

// Close switches the phone off.
func (p *Phone) Close() {
	p.speaker.close()
	p.screen.close()
}

// Build compiles a main package for the mobile driver, with any further tags.
func Build(pkg, binary, tags string) error {
	out, err := exec.Command("go", "build", "-tags", "mobile,no_emoji,"+tags, "-ldflags=-w", "-o", binary, pkg).CombinedOutput()
	if err != nil {
		return fmt.Errorf("building %s: %w\n%s", pkg, err, out)
	}
	return nil
}

// Await calls done until it reports true or fails.
func Await(what string, done func() (bool, error)) error {
	start := time.Now()
	for time.Since(start) < patience {
		ok, err := done()
		if err != nil {
			return fmt.Errorf("waiting for %s: %w", what, err)
		}
		if ok {
			return nil
		}
		// Look often at first, so that short waits can be timed.
		time.Sleep(min(2*time.Millisecond+time.Since(start)/100, 100*time.Millisecond))
	}
	return errors.New("gave up waiting for " + what)
}

// command is exec.Command for a process that must not outlive this one.
func command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}
