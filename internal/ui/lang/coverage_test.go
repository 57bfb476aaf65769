package lang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"twenty48/internal/ui/typeface"
)

// englishTexts returns the texts that the game's source passes to T and N, and
// whether each has plural forms.
func englishTexts(t *testing.T) map[string]bool {
	texts, files := map[string]bool{}, token.NewFileSet()
	collect := func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return
		}
		method, ok := call.Fun.(*ast.SelectorExpr)
		if !ok || method.Sel.Name != "T" && method.Sel.Name != "N" {
			return
		}
		if literal, ok := call.Args[0].(*ast.BasicLit); ok {
			text, _ := strconv.Unquote(literal.Value)
			texts[text] = method.Sel.Name == "N"
		} else {
			t.Errorf("%v: the text must be a literal, or this test cannot see it", files.Position(call.Pos()))
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err == nil {
			for node := range ast.Preorder(file) {
				collect(node)
			}
		}
		return err
	})
	if err != nil || len(texts) == 0 {
		t.Fatalf("found %d texts: %v", len(texts), err)
	}
	return texts
}

func TestEveryLanguageHasEveryTextAndNoOther(t *testing.T) {
	texts, places := englishTexts(t), regexp.MustCompile(`\{\d\}`)
	placesIn := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(places.FindAllString(text, -1))))
	}
	for _, l := range load(t)[1:] {
		for _, english := range slices.Sorted(maps.Keys(texts)) {
			translation, forms := l.Strings[english], 1
			if texts[english] {
				forms += len(l.Plurals)
			}
			switch {
			case translation == "":
				t.Errorf("%s lacks %q", l.Tag(), english)
			case strings.Count(translation, "|")+1 != forms:
				t.Errorf("%s: %q should have %d forms", l.Tag(), translation, forms)
			case !slices.Equal(placesIn(translation), placesIn(english)):
				t.Errorf("%s: %q lacks the values of %q", l.Tag(), translation, english)
			}
		}
		for english := range l.Strings {
			if _, used := texts[english]; !used {
				t.Errorf("%s has %q, which the game does not use", l.Tag(), english)
			}
		}
	}
}

func TestFontsHaveEveryGlyph(t *testing.T) {
	face, err := typeface.Load()
	if err != nil {
		t.Fatal(err)
	}
	texts := slices.Collect(maps.Keys(englishTexts(t)))
	for _, l := range load(t) {
		texts = slices.AppendSeq(append(texts, l.Name, l.Thousands, l.Decimal, l.Percents, l.Dates), maps.Values(l.Strings))
		texts = append(texts, l.Months[:]...)
	}
	for _, text := range texts {
		if at := strings.IndexFunc(text, func(char rune) bool { return !face.Has(char) }); at >= 0 {
			t.Errorf("the fonts lack the start of %q; run `make fonts`", text[at:])
		}
	}
}
