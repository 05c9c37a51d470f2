package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	screensRoot = "screens/internal/"
	pagesRoot   = screensRoot + "pages/"
)

// screenLayers are the packages of the screens from the bottom up. One may import only those in
// the layers below its own. Any that is not listed, such as ui, lies below them all.
var screenLayers = [][]string{
	{"words", "platform"},
	{"shell"},
	{"kinds"},
	{"kinds/xiangqi", "kinds/gomoku", "choices", "replay", "rival"},
	{"drillview"},
	{"pages"},
	{"app"},
	{"apptest"},
}

func screenLayer(folder string) int {
	name := strings.TrimPrefix(folder, screensRoot)
	if within(name, "pages") {
		name = "pages"
	}
	return slices.IndexFunc(screenLayers, func(layer []string) bool { return slices.Contains(layer, name) })
}

// mayImportInScreens reports whether one folder of the screens may import another.
func mayImportInScreens(folder, imported string) bool {
	if folder == pagesRoot+"nearbypage" && imported == pagesRoot+"gamepage" {
		return true // a networked game is a mode of the game page
	}
	from, to := screenLayer(folder), screenLayer(imported)
	return to < from || to == -1
}

// embeddedServices returns the embedded fields of a file's structs. In a page there may be none,
// since the methods that come with one hide what the page depends on.
func embeddedServices(file *ast.File) (names []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if structure, ok := node.(*ast.StructType); ok {
			for _, field := range structure.Fields.List {
				if field.Names == nil {
					names = append(names, types.ExprString(field.Type))
				}
			}
		}
		return true
	})
	return names
}

func TestPagesEmbedNothing(t *testing.T) {
	pages := 0
	for name, file := range sourceFiles(t) {
		if strings.HasPrefix(name, pagesRoot) && !strings.HasSuffix(name, "_test.go") {
			pages++
			if embedded := embeddedServices(file); embedded != nil {
				t.Errorf("%s embeds %v: give each a field name", path.Base(name), embedded)
			}
		}
	}
	planted, _ := parser.ParseFile(token.NewFileSet(), "", "package p; type page struct{ *shell.Env; n int }", 0)
	if found := embeddedServices(planted); pages == 0 || !slices.Equal(found, []string{"*shell.Env"}) {
		t.Errorf("read %d files of pages, and found %v in a bad one", pages, found)
	}
}
