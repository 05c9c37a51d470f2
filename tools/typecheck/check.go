package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type target struct{ os, arch, tags string }

func (t target) String() string { return strings.TrimSpace(t.os + "/" + t.arch + " " + t.tags) }

// listing is what go list says about a package.
type listing struct {
	ImportPath, Dir                   string
	GoFiles, CgoFiles, IgnoredGoFiles []string
	ImportMap                         map[string]string
	DepOnly                           bool
}

// list returns the packages under dir and their dependencies, each after those that it imports.
func (t target) list(dir string) ([]listing, error) {
	cmd := exec.Command("go", "list", "-deps", "-tags", t.tags,
		"-json=ImportPath,Dir,GoFiles,CgoFiles,IgnoredGoFiles,ImportMap,DepOnly", "./...")
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+t.os, "GOARCH="+t.arch)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var packages []listing
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listing
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

// checker keeps what the targets have in common.
type checker struct {
	fset    *token.FileSet
	parsed  map[string]*ast.File
	ignored map[string]bool // the module's files that some target leaves out
}

// checkModule reports each target that passes to progress, and returns the errors of the others.
func checkModule(dir string, targets []target, progress io.Writer) error {
	c := checker{fset: token.NewFileSet(), parsed: map[string]*ast.File{}, ignored: map[string]bool{}}
	var faults []error
	for _, t := range targets {
		if err := c.checkTarget(dir, t); err != nil {
			faults = append(faults, fmt.Errorf("%s:\n%w", t, err))
			continue
		}
		fmt.Fprintln(progress, "typecheck ok:", t)
	}
	for _, path := range slices.Sorted(maps.Keys(c.ignored)) {
		if c.parsed[path] == nil && !strings.HasSuffix(path, "_test.go") {
			faults = append(faults, fmt.Errorf("%s belongs to no target", path))
		}
	}
	return errors.Join(faults...)
}

type importer func(path string) *types.Package

func (find importer) Import(path string) (*types.Package, error) { return find(path), nil }

func (c checker) checkTarget(dir string, t target) error {
	packages, err := t.list(dir)
	if err != nil {
		return err
	}
	var faults []error
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for _, p := range packages {
		if checked[p.ImportPath] != nil {
			continue
		}
		files, err := c.parse(p)
		if err != nil {
			return err
		}
		config := types.Config{
			FakeImportC:      true,
			IgnoreFuncBodies: p.DepOnly,
			Sizes:            types.SizesFor("gc", t.arch),
			Importer:         importer(func(path string) *types.Package { return checked[cmp.Or(p.ImportMap[path], path)] }),
			Error: func(err error) {
				if !p.DepOnly { // Dependencies use C in ways that cannot be faked.
					faults = append(faults, err)
				}
			},
		}
		checked[p.ImportPath], _ = config.Check(p.ImportPath, c.fset, files, nil)
	}
	return errors.Join(faults...)
}

func (c checker) parse(p listing) ([]*ast.File, error) {
	if !p.DepOnly {
		for _, name := range p.IgnoredGoFiles {
			c.ignored[filepath.Join(p.Dir, name)] = true
		}
	}
	var files []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		path := filepath.Join(p.Dir, name)
		if c.parsed[path] == nil {
			file, err := parser.ParseFile(c.fset, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			c.parsed[path] = file
		}
		files = append(files, c.parsed[path])
	}
	return files, nil
}
