package main

import (
	"io"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestFaultsOnOtherSystemsAreFound(t *testing.T) {
	for _, test := range []struct{ file, source, want string }{
		{"fine_ios.go", "package m\nfunc f() int { return 1 }", ""},
		{"wrong_ios.go", "package m\nfunc f() int { return missing }", "ios/arm64:\n"},
		{"wide.go", "package m\nvar n int = 1 << 40", "android/arm:\n"},
		{"hidden.go", "//go:build never\npackage m", "hidden.go belongs to no target"},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, fstest.MapFS{
			"go.mod":  {Data: []byte("module m\ngo 1.21")},
			"m.go":    {Data: []byte("package m")},
			test.file: {Data: []byte(test.source)},
		}); err != nil {
			t.Fatal(err)
		}
		err := checkModule(dir, []target{{"ios", "arm64", ""}, {"android", "arm", ""}}, io.Discard)
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.file, err, test.want)
		}
	}
}
