// Command bench measures the app's speed, CPU use and memory on the mobile driver, beside an empty
// Fyne app in the same run. It prints each figure with its target, and fails if one misses.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"chuhe/internal/version"
	"chuhe/tools/internal/phone"
)

type part struct {
	name    string
	measure func(*bench) error
}

var parts = []part{
	{"start", (*bench).startUp},
	{"idle", (*bench).idle},
	{"touch", (*bench).touches},
	{"memory", (*bench).memory},
	{"growth", (*bench).growth},
	{"apk", (*bench).apkSize},
}

func main() {
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		var names []string
		for _, p := range parts {
			names = append(names, p.name)
		}
		fmt.Fprintf(flag.CommandLine.Output(), "Usage: bench [-version] [%s]...\n%s\n", strings.Join(names, "|"),
			"Measures the named figures, or all of them. Run it in the repository's root.")
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("bench", version.Number)
		return
	}
	if err := run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(parts, func(p part) bool { return p.name == name }) {
			return fmt.Errorf("no figure is called %q; see -h", name)
		}
	}
	dir, err := os.MkdirTemp("", "chuhe-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := &bench{dir: dir, plain: filepath.Join(dir, "plain"), probed: filepath.Join(dir, "probed"), empty: filepath.Join(dir, "empty")}
	if err := errors.Join(phone.Build("chuhe", b.plain, ""), phone.Build("chuhe", b.probed, "probe"),
		phone.Build("chuhe/tools/bench/empty", b.empty, "")); err != nil {
		return err
	}
	for _, p := range parts {
		if len(names) == 0 || slices.Contains(names, p.name) {
			err := p.measure(b)
			b.closeApps()
			if err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	if b.misses > 0 {
		return fmt.Errorf("targets missed: %d", b.misses)
	}
	return nil
}

type bench struct {
	dir                  string
	plain, probed, empty string // the programs
	phones               []*phone.Phone
	apps                 []*phone.App
	misses               int
}

// report prints a figure that should be at most limit, and what it was worked out from.
func (b *bench) report(name string, value, limit float64, unit, detail string, args ...any) {
	verdict := "ok"
	if value > limit {
		verdict = "MISS"
		b.misses++
	}
	fmt.Printf("%-4s %-36s %6.2f %-6s (at most %g)  %s\n", verdict, name, value, unit, limit, fmt.Sprintf(detail, args...))
}

// install starts a program on a new phone.
func (b *bench) install(program string, env ...string) (*phone.App, error) {
	dir, err := os.MkdirTemp(b.dir, "phone")
	if err != nil {
		return nil, err
	}
	p, err := phone.New(dir)
	if err != nil {
		return nil, err
	}
	b.phones = append(b.phones, p)
	app, err := p.Launch(program, env...)
	if err == nil {
		b.apps = append(b.apps, app)
	}
	return app, err
}

func (b *bench) closeApps() {
	for _, app := range b.apps {
		app.Kill()
	}
	for _, p := range b.phones {
		p.Close()
	}
	b.apps, b.phones = nil, nil
}
