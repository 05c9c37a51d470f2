package phone

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// screen is an X server without a window manager, so the app's window lies at its origin.
type screen struct {
	server  *exec.Cmd
	display string
	pixels  []byte // the server's own memory, in rows of blue, green, red and a spare byte
	mapping []byte
}

func newScreen(dir string) (*screen, error) {
	s := &screen{server: command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
		"-fbdir", dir, "-screen", "0", fmt.Sprintf("%dx%dx24", Size.X, Size.Y))}
	announcement, err := s.server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.server.Start(); err != nil {
		return nil, err
	}
	if _, err = fmt.Fscan(announcement, &s.display); err == nil {
		err = s.mapPixels(filepath.Join(dir, "Xvfb_screen0"))
	}
	if err != nil {
		s.close()
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	return s, nil
}

// mapPixels maps the XWD file that the server draws into: a header, a palette and the pixels.
func (s *screen) mapPixels(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if s.mapping, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED); err != nil {
		return err
	}
	const paletteLengthAt, paletteEntryBytes = 76, 12
	s.pixels = s.mapping[binary.BigEndian.Uint32(s.mapping)+paletteEntryBytes*binary.BigEndian.Uint32(s.mapping[paletteLengthAt:]):]
	return nil
}

func (s *screen) close() {
	// The phone is going away, whatever these report.
	_ = syscall.Munmap(s.mapping)
	_ = s.server.Process.Signal(syscall.SIGTERM)
	_ = s.server.Wait()
}

func (s *screen) at(x, y int) color.RGBA {
	pixel := s.pixels[4*(y*Size.X+x):]
	return color.RGBA{pixel[2], pixel[1], pixel[0], 255}
}

// lit reports whether a frame has been drawn down to the foot of the screen, which starts black.
func (s *screen) lit() bool { return s.at(Size.X/2, Size.Y-1) != color.RGBA{A: 255} }

// Screenshot saves the screen as a PNG file.
func (s *screen) Screenshot(path string) error {
	picture := image.NewRGBA(image.Rectangle{Max: Size})
	for y := range Size.Y {
		for x := range Size.X {
			picture.SetRGBA(x, y, s.at(x, y))
		}
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return png.Encode(file, picture)
}

func (s *screen) xdotool(format string, args ...any) error {
	script := fmt.Sprintf(format, args...)
	cmd := command("xdotool", strings.Fields(script)...)
	cmd.Env = append(os.Environ(), "DISPLAY=:"+s.display)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("xdotool %s: %w: %s", script, err, out)
	}
	return nil
}

// Tap touches a pixel briefly.
func (s *screen) Tap(at image.Point) error {
	return s.xdotool("mousemove %d %d mousedown 1 mouseup 1", at.X, at.Y)
}

// Hold keeps a finger on a pixel for a time.
func (s *screen) Hold(at image.Point, d time.Duration) error {
	return s.xdotool("mousemove %d %d mousedown 1 sleep %f mouseup 1", at.X, at.Y, d.Seconds())
}

// Drag slides a finger from one pixel to another.
func (s *screen) Drag(from, to image.Point) error {
	const steps = 8
	var path strings.Builder
	for i := 1; i <= steps; i++ {
		at := from.Add(to.Sub(from).Mul(i).Div(steps))
		fmt.Fprintf(&path, "sleep 0.03 mousemove %d %d ", at.X, at.Y)
	}
	return s.xdotool("mousemove %d %d mousedown 1 %s mouseup 1", from.X, from.Y, &path)
}
