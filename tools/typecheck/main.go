// Command typecheck type-checks the module for every system that it runs on, with no C compiler
// and no Xcode. It does not check the names that come from C.
//
// It also fails if a file belongs to none of the targets, so that no build tag hides code from it.
package main

import (
	"flag"
	"fmt"
	"os"

	"chuhe/internal/version"
)

var targets = []target{
	{"android", "arm64", ""},
	{"android", "arm", ""},
	{"ios", "arm64", ""},
	{"darwin", "arm64", ""},
	{"windows", "amd64", ""},
	{"linux", "amd64", "mobile,probe"},
}

func main() {
	showVersion := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "Usage: typecheck [-version]\nType-checks the module in this folder for Android, iOS and the desktops.")
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("typecheck", version.Number)
		return
	}
	if err := checkModule(".", targets, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
