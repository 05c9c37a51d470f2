package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"chuhe/internal/testkit"
)

// importers lists the folders that may import each part, besides the part itself. The app's main package is ".".
var importers = map[string][]string{
	"fyne.io":                   {".", "screens", "res", "tools/bench/empty"},
	"github.com/ebitengine/oto": {"sound"},
	"chuhe/screens":             {"."},
	"chuhe/res":                 {".", "screens"},
	"chuhe/sound":               {".", "screens"},
	"chuhe/cmd":                 {},
	"chuhe/tools":               {},
}

func within(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

// mayImport reports whether the file, named from the repository's root, may import the package.
func mayImport(file, pkg string) bool {
	dir := path.Dir(file)
	if within(dir, "rules") && !strings.HasSuffix(file, "_test.go") {
		standard := !within(pkg, "chuhe") && !strings.Contains(strings.Split(pkg, "/")[0], ".")
		return standard || within(pkg, "chuhe/rules")
	}
	if strings.HasPrefix(dir, screensRoot) && strings.HasPrefix(pkg, "chuhe/"+screensRoot) && !strings.HasSuffix(file, "_test.go") {
		return mayImportInScreens(dir, strings.TrimPrefix(pkg, "chuhe/"))
	}
	for part, folders := range importers {
		if within(pkg, part) {
			return within("chuhe/"+dir, part) || slices.ContainsFunc(folders, func(folder string) bool { return within(dir, folder) })
		}
	}
	return true
}

// sourceFiles parses every Go file, whatever its build tags. They are named from the repository's root.
func sourceFiles(t *testing.T) map[string]*ast.File {
	t.Helper()
	root, files := os.DirFS(testkit.Root(t)), map[string]*ast.File{}
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err == nil {
			files[name], err = parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("read %d files: %v", len(files), err)
	}
	return files
}

func TestImportsPointOneWay(t *testing.T) {
	for name, file := range sourceFiles(t) {
		for _, spec := range file.Imports {
			if pkg := strings.Trim(spec.Path.Value, `"`); !mayImport(name, pkg) {
				t.Errorf("%s must not import %s", name, pkg)
			}
		}
	}
}

func TestWrongWayImportsAreRefused(t *testing.T) {
	for file, pkg := range map[string]string{
		"rules/fen.go":             "golang.org/x/text/width",
		"rules/gomoku/board.go":    "chuhe/internal/game",
		"internal/lan/lobby.go":    "fyne.io/fyne/v2",
		"internal/play/table.go":   "chuhe/sound",
		"internal/store/store.go":  "chuhe/tools/font",
		"cmd/chuhe-record/main.go": "chuhe/res",
		"res/text.go":              "chuhe/screens",
		"screens/game.go":          "github.com/ebitengine/oto/v3",

		pagesRoot + "studypage/page.go": "chuhe/" + pagesRoot + "reviewpage",
		pagesRoot + "gamepage/page.go":  "chuhe/" + pagesRoot + "nearbypage",
		pagesRoot + "homepage/menu.go":  "chuhe/screens/internal/app",
		screensRoot + "shell/env.go":    "chuhe/screens/internal/kinds",
		screensRoot + "ui/button.go":    "chuhe/screens/internal/words",
	} {
		if mayImport(file, pkg) {
			t.Errorf("%s is allowed to import %s", file, pkg)
		}
	}
}
