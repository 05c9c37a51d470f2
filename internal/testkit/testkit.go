// Package testkit finds the files that tests in several packages read.
package testkit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Root returns the folder that holds go.mod.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			tb.Fatal("no go.mod above the test's folder")
		}
		dir = parent
	}
}

// SharedPath returns the path of a reference file or folder, such as
// "xiangqi/records", in the folder "shared" beside the checkout. Those files
// have licences of their own, so the test is skipped where they are absent.
func SharedPath(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Root(tb), "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the third-party reference data %s is not beside this checkout", name)
	}
	return path
}

// SharedRows reads a reference table as Rows does, or skips the test.
func SharedRows(tb testing.TB, name, separator string) [][]string {
	tb.Helper()
	return Rows(tb, SharedPath(tb, name), separator)
}

// Rows splits each line of a file into fields, leaving out blank lines and
// lines that start with #. A file without rows fails the test.
func Rows(tb testing.TB, path, separator string) [][]string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		line = strings.TrimRight(line, "\r\n")
		if line != "" && !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(line, separator))
		}
	}
	if len(rows) == 0 {
		tb.Fatalf("%s has no rows", path)
	}
	return rows
}

// Text returns a file of the project, by its path from the root.
func Text(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(Root(tb), path))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}
