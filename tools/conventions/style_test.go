package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"
)

func mentions(condition ast.Expr, assigned []ast.Expr) (found bool) {
	ast.Inspect(condition, func(node ast.Node) bool {
		if part, ok := node.(ast.Expr); ok {
			found = found || slices.ContainsFunc(assigned, func(e ast.Expr) bool { return types.ExprString(e) == types.ExprString(part) })
		}
		return !found
	})
	return found
}

// hiddenAssignments returns the conditions of the ifs whose headers assign only what they do not test.
func hiddenAssignments(file *ast.File) (conditions []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if statement, ok := node.(*ast.IfStmt); ok {
			if header, ok := statement.Init.(*ast.AssignStmt); ok && !mentions(statement.Cond, header.Lhs) {
				conditions = append(conditions, types.ExprString(statement.Cond))
			}
		}
		return true
	})
	return conditions
}

func TestNoIfHidesAnUnrelatedAssignment(t *testing.T) {
	for name, file := range sourceFiles(t) {
		if hidden := hiddenAssignments(file); hidden != nil && !strings.HasSuffix(name, "_test.go") {
			t.Errorf("%s: the assignment before %q belongs on a line of its own", name, hidden)
		}
	}
	planted, _ := parser.ParseFile(token.NewFileSet(), "", "package p; func f() { if p.n = 1; p.done {}; if p.n = 2; p.n > m {} }", 0)
	if got := hiddenAssignments(planted); !slices.Equal(got, []string{"p.done"}) {
		t.Errorf("found %q in the planted source", got)
	}
}
