package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestEveryErrorCodeIsDocumented(t *testing.T) {
	documented := listedUnder(t, "Refusals")
	tracer := newCodeTracer()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "node_modules" || entry.Name() == ".git" && entry.IsDir()) {
			return fs.SkipDir
		}
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			err = tracer.parse(path, nil)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	tracer.run()
	for code, place := range tracer.codes {
		if !strings.Contains(documented, "`"+code+"`") {
			t.Errorf("%s: the code %s is not under Refusals in docs/reference.md", place, code)
		}
	}
	for _, place := range tracer.unknown {
		t.Errorf("%s: cannot tell which code this is; use a constant", place)
	}
	if _, found := tracer.codes["twisted_corner"]; !found {
		t.Error("the source was not searched")
	}
}

func TestCodesAreTracedHoweverTheyAreWritten(t *testing.T) {
	tracer := newCodeTracer()
	if err := tracer.parse("p/p.go", `package p
		const named = "b"
		func refuse(status int, code string) error { return &cube.Error{Code: code} }
		func f() {
			fault.New("a", "")
			refuse(400, named)
			_ = []reply.Reason{{"c", ""}}
			local := "d"
			if true { local = "e" }
			reason.Code, reason.Message = local, "not a code"
			reason.Code = other.Code
			fault.New(prefix+"f", "")
			_ = Advice{Code: "not an error"}
		}`); err != nil {
		t.Fatal(err)
	}
	tracer.run()
	if _, found := tracer.codes["e"]; !found || len(tracer.codes) != 5 || len(tracer.unknown) != 1 {
		t.Errorf("found %v, and could not tell %v", tracer.codes, tracer.unknown)
	}
}

// codeTracer follows whatever is stored as an error's Code back to its text, through
// constants, variables and parameters. It reads syntax alone, so build tags hide nothing.
type codeTracer struct {
	positions *token.FileSet
	files     []*ast.File
	traced    map[ast.Expr]bool
	codes     map[string]token.Position
	unknown   []token.Position
}

func newCodeTracer() *codeTracer {
	return &codeTracer{positions: token.NewFileSet(), traced: map[ast.Expr]bool{}, codes: map[string]token.Position{}}
}

func (c *codeTracer) parse(path string, text any) error {
	file, err := parser.ParseFile(c.positions, path, text, parser.SkipObjectResolution)
	c.files = append(c.files, file)
	return err
}

// site is a top-level declaration, and the name of its package.
type site struct {
	pkg  string
	decl ast.Decl
}

func (c *codeTracer) each(visit func(site, ast.Node)) {
	for _, file := range c.files {
		for _, decl := range file.Decls {
			for node := range ast.Preorder(decl) {
				visit(site{file.Name.Name, decl}, node)
			}
		}
	}
}

func (c *codeTracer) run() {
	c.each(func(at site, node ast.Node) {
		switch node := node.(type) {
		case *ast.CompositeLit:
			c.traceLiteral(at, node, node.Type)
		case *ast.AssignStmt:
			for i, target := range node.Lhs {
				if field, ok := target.(*ast.SelectorExpr); ok && field.Sel.Name == "Code" {
					c.trace(at, node.Rhs[min(i, len(node.Rhs)-1)])
				}
			}
		}
	})
	c.traceCalls("fault", "New", 0)
}

func (c *codeTracer) traceLiteral(at site, literal *ast.CompositeLit, kind ast.Expr) {
	for i, element := range literal.Elts {
		key, value := "", element
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			key, value = lastName(pair.Key), pair.Value
		}
		if inner, ok := value.(*ast.CompositeLit); ok && inner.Type == nil {
			switch list := kind.(type) {
			case *ast.ArrayType:
				c.traceLiteral(at, inner, list.Elt)
			case *ast.MapType:
				c.traceLiteral(at, inner, list.Value)
			}
		} else if slices.Contains([]string{"Error", "Reason"}, lastName(kind)) && (key == "Code" || key == "" && i == 0) {
			c.trace(at, value)
		}
	}
}

func lastName(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	case *ast.StarExpr:
		return lastName(e.X)
	}
	return ""
}

func (c *codeTracer) trace(at site, expression ast.Expr) {
	if c.traced[expression] {
		return
	}
	c.traced[expression] = true
	known := false
	switch e := expression.(type) {
	case *ast.BasicLit:
		code, err := strconv.Unquote(e.Value)
		c.codes[code], known = c.positions.Position(e.Pos()), err == nil
	case *ast.SelectorExpr:
		known = e.Sel.Name == "Code" || c.traceValues(site{pkg: lastName(e.X)}, e.Sel.Name)
	case *ast.Ident:
		isParameter := c.traceParameter(at, e.Name)
		known = c.traceValues(at, e.Name) || isParameter
	}
	if !known {
		c.unknown = append(c.unknown, c.positions.Position(expression.Pos()))
	}
}

// traceValues follows all that is given to a name, in that declaration or for the whole package.
func (c *codeTracer) traceValues(from site, name string) (found bool) {
	c.each(func(at site, node ast.Node) {
		if _, global := at.decl.(*ast.GenDecl); at.pkg != from.pkg || !global && at.decl != from.decl {
			return
		}
		var targets, values []ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			targets, values = node.Lhs, node.Rhs
		case *ast.ValueSpec:
			for _, target := range node.Names {
				targets, values = append(targets, target), node.Values
			}
		}
		for i, target := range targets {
			if id, ok := target.(*ast.Ident); ok && id.Name == name && len(values) > 0 {
				found = true
				c.trace(at, values[min(i, len(values)-1)])
			}
		}
	})
	return found
}

func (c *codeTracer) traceParameter(at site, name string) bool {
	function, ok := at.decl.(*ast.FuncDecl)
	if !ok {
		return false
	}
	var names []*ast.Ident
	for _, field := range function.Type.Params.List {
		names = append(names, field.Names...)
	}
	index := slices.IndexFunc(names, func(id *ast.Ident) bool { return id.Name == name })
	if index >= 0 {
		c.traceCalls(at.pkg, function.Name.Name, index)
	}
	return index >= 0
}

func (c *codeTracer) traceCalls(pkg, function string, argument int) {
	c.each(func(at site, node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || lastName(call.Fun) != function || argument >= len(call.Args) {
			return
		}
		if selector, ok := call.Fun.(*ast.SelectorExpr); at.pkg == pkg || ok && lastName(selector.X) == pkg {
			c.trace(at, call.Args[argument])
		}
	})
}
