package phone

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// App is a program running on a phone.
type App struct {
	*Phone
	// StartUp is the time from launch to the first frame.
	StartUp time.Duration

	cmd       *exec.Cmd
	exited    chan struct{}
	questions *json.Encoder
	answers   *json.Decoder
}

// Launch starts a program in English, with any further environment, and waits for its first frame.
func (p *Phone) Launch(binary string, env ...string) (*App, error) {
	if err := Await("the last app to leave the screen", func() (bool, error) { return !p.lit(), nil }); err != nil {
		return nil, err
	}
	a := &App{Phone: p, cmd: command(binary), exited: make(chan struct{})}
	a.cmd.Dir = p.Home
	a.cmd.Env = append([]string{
		"HOME=" + p.Home, "LANG=en_US.UTF-8", "DISPLAY=:" + p.display, "ALSA_CONFIG_PATH=" + p.config,
		"TMPDIR=" + p.Home,   // where the mobile driver keeps its own files on a desktop
		"CHUHE_LAN=loopback", // so that no page announces itself on the real network
	}, env...)
	start := time.Now()
	if err := a.start(); err != nil {
		return nil, err
	}
	// Without a window manager, the driver draws nothing until its window is resized.
	err := a.Await("the window", func() (bool, error) {
		return p.xdotool("search --name ^App$ windowsize %d %d", Size.X, Size.Y) == nil, nil
	})
	if err == nil {
		err = a.Await("the first frame", func() (bool, error) { return p.lit(), nil })
	}
	if err != nil {
		a.Kill()
		return nil, err
	}
	a.StartUp = time.Since(start)
	return a, nil
}

func (a *App) start() error {
	log, err := os.OpenFile(a.logPath(), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer log.Close()
	a.cmd.Stderr = log
	in, inErr := a.cmd.StdinPipe()
	out, outErr := a.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	a.questions, a.answers = json.NewEncoder(in), json.NewDecoder(out)
	if err := a.cmd.Start(); err != nil {
		return err
	}
	go func() {
		_ = a.cmd.Wait() // The log says more than the status.
		close(a.exited)
	}()
	return nil
}

func (p *Phone) logPath() string { return filepath.Join(p.Home, "..", "log") }

// Log returns all that the phone's apps have written to standard error.
func (p *Phone) Log() string {
	log, _ := os.ReadFile(p.logPath()) // It is absent until the first launch.
	return string(log)
}

// Kill ends the app without warning, as a phone does. It may be called again.
func (a *App) Kill() {
	_ = a.cmd.Process.Kill() // It fails only if the app has ended already.
	<-a.exited
}

// dumpGoroutines ends the app with its goroutines' stacks in the log.
func (a *App) dumpGoroutines() { _ = a.cmd.Process.Signal(unix.SIGQUIT) }

// Await is the package's Await, but gives up at once if the app ends.
func (a *App) Await(what string, done func() (bool, error)) error {
	return Await(what, func() (bool, error) {
		select {
		case <-a.exited:
			return false, fmt.Errorf("the app ended:\n%s", a.Log())
		default:
			return done()
		}
	})
}

// CPUTime returns the processor time that the app has used.
func (a *App) CPUTime() (time.Duration, error) {
	var used unix.Timespec
	processClock := int32(^a.cmd.Process.Pid<<3 | 2) // as clock_getcpuclockid(3) makes it
	err := unix.ClockGettime(processClock, &used)
	return time.Duration(used.Nano()), err
}

// PeakMemory returns the most resident memory that the app has had, in bytes.
func (a *App) PeakMemory() (int64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", a.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int64
	_, err = fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10, err
}
