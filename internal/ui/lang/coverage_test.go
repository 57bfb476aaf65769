//go:build !js

package lang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"twenty48/assets"
	"twenty48/core"
	"twenty48/internal/coach/lesson"
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
	"twenty48/internal/ui/typeface"
)

// text is what the tests know of an English text in the source.
type text struct {
	plural  bool // it has forms, parted by "|"
	isError bool // it is only ever the template of an error
}

// englishTexts returns the texts that the game's source passes to T and N, and
// the templates of its errors.
func englishTexts(t *testing.T) map[string]text {
	const root = "../../.."
	texts, files := map[string]text{}, token.NewFileSet()
	collect := func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return
		}
		name := types.ExprString(call.Fun)
		isError := name == "problem.New" || name == "newProblem"
		if !isError && !strings.HasSuffix(name, ".T") && !strings.HasSuffix(name, ".N") {
			return
		}
		literal, ok := call.Args[0].(*ast.BasicLit)
		if !ok {
			t.Errorf("%v: the text must be a literal, or this test cannot see it", files.Position(call.Pos()))
			return
		}
		english, _ := strconv.Unquote(literal.Value)
		if _, seen := texts[english]; !seen || !isError {
			texts[english] = text{plural: strings.Contains(english, "|"), isError: isError}
		}
	}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", ".cache", "dist", "e2e"}, entry.Name()) {
			return fs.SkipDir
		}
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
	for _, english := range lessonTexts(t) {
		texts[english] = text{}
	}
	return texts
}

func lessonTexts(t *testing.T) (texts []string) {
	names, _ := fs.Glob(assets.OnDemand(), lesson.Folder+"/*") // the pattern is valid
	for _, name := range names {
		file, _ := fs.ReadFile(assets.OnDemand(), name) // Parse refuses an empty one
		l, err := lesson.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, l.Title, l.Advice, l.Goal)
	}
	return texts
}

// An error's template may lack a translation. With -v, the test lists those that do.
func TestEveryLanguageHasEveryTextAndNoOther(t *testing.T) {
	texts, places := englishTexts(t), regexp.MustCompile(`\{\d\}`)
	placesIn := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(places.FindAllString(text, -1))))
	}
	for _, entry := range lang.All()[1:] {
		l := load(t, entry.Tag())
		for _, english := range slices.Sorted(maps.Keys(texts)) {
			translation, listed := l.Strings[english]
			forms := 1
			if texts[english].plural {
				forms += len(l.Plurals)
			}
			switch {
			case !listed && texts[english].isError:
				t.Logf("%s leaves this error in English: %q", l.Tag(), english)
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

func TestAnErrorOfCoreCanBeTranslated(t *testing.T) {
	norwegian := load(t, "nb")
	norwegian.Strings = map[string]string{
		"row {0}, column {1}: {2}":                      "rad {0}, kolonne {1}: {2}",
		"{0} is not a tile: write 0, 2, 4, 8 and so on": "{0} er ingen brikke",
	}
	texts := englishTexts(t)
	for english := range norwegian.Strings {
		if !texts[english].isError {
			t.Errorf("%q is not listed as an error's template", english)
		}
	}
	_, err := core.ParseBoard("2,two/0,0")
	if got := norwegian.Error(err); got != `rad 1, kolonne 2: "two" er ingen brikke` {
		t.Errorf("got %q", got)
	}
}

// wantGlyphs checks texts against the built-in fonts and those in a folder, which may be "".
func wantGlyphs(t *testing.T, folder string, texts []string) {
	t.Helper()
	var fonts []ui.File
	names, _ := fs.Glob(assets.OnDemand(), folder+"/*") // the pattern is valid
	for _, name := range names {
		data, _ := fs.ReadFile(assets.OnDemand(), name) // UseFonts refuses an empty one
		fonts = append(fonts, ui.File{Name: name, Data: data})
	}
	face, err := typeface.Load()
	if err == nil {
		err = face.UseFonts(fonts)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range texts {
		if at := strings.IndexFunc(text, func(char rune) bool { return char != '\n' && !face.Has(char) }); at >= 0 {
			t.Errorf("the fonts lack the start of %q; run `make languages`", text[at:])
		}
	}
}

func TestFontsHaveEveryGlyph(t *testing.T) {
	wantGlyphs(t, "", slices.Collect(maps.Keys(englishTexts(t))))
	for _, entry := range lang.All() {
		l := load(t, entry.Tag())
		texts := append([]string{l.Thousands, l.Decimal, l.Percents, l.Dates}, l.Months[:]...)
		wantGlyphs(t, entry.Fonts, slices.AppendSeq(texts, maps.Values(l.Strings)))
		wantGlyphs(t, lang.NameFonts, []string{entry.Name})
	}
}
