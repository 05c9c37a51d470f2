package conventions

import (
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
	for part, folders := range importers {
		if within(pkg, part) {
			return within("chuhe/"+dir, part) || slices.ContainsFunc(folders, func(folder string) bool { return within(dir, folder) })
		}
	}
	return true
}

// It reads every file, whatever its build tags.
func TestImportsPointOneWay(t *testing.T) {
	root, imports := os.DirFS(testkit.Root(t)), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imports++
			if pkg := strings.Trim(spec.Path.Value, `"`); !mayImport(name, pkg) {
				t.Errorf("%s must not import %s", name, pkg)
			}
		}
		return nil
	})
	if err != nil || imports == 0 {
		t.Fatalf("read %d imports: %v", imports, err)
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
	} {
		if mayImport(file, pkg) {
			t.Errorf("%s is allowed to import %s", file, pkg)
		}
	}
}
