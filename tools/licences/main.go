// Licences gathers the licences of the modules that the app links on any
// system into one file, for the help. Run it with go generate ./res.
package main

import (
	"bytes"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|unlicense)`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: licences OUTPUT")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(output string) error {
	folders, err := linkedModules()
	if err != nil {
		return err
	}
	text := bytes.NewBufferString("Made by go generate ./res from each module's own licence file.\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		licence, err := readLicence(folders[module])
		if err != nil {
			return fmt.Errorf("%s: %w", module, err)
		}
		fmt.Fprintf(text, "\n==== %s\n%s\n", strings.TrimPrefix(module, "github.com/"), licence)
	}
	return os.WriteFile(output, text.Bytes(), 0o644)
}

// linkedModules returns the folder of each module, and of Go itself.
func linkedModules() (map[string]string, error) {
	const format = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	folders := map[string]string{}
	for _, system := range []string{"android", "ios", "linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", format, "chuhe")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=arm64", "CGO_ENABLED=1"), os.Stderr
		out, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("listing the modules for %s: %w", system, err)
		}
		for line := range strings.Lines(string(out)) {
			if module, folder, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
				folders[module] = folder
			}
		}
	}
	return folders, nil
}

func readLicence(folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if licenceFile.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			return strings.TrimSpace(strings.ReplaceAll(string(text), "\r\n", "\n")), err
		}
	}
	return "", fmt.Errorf("no licence file in %s", folder)
}
