package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/template"

	standin "twenty48/tools/site/standin/template"
)

func TestLeanEngineLeavesOutWhatItReplaces(t *testing.T) {
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	flag, err := leanEngineFlag(t.TempDir())
	must(t, err)
	linked, err := askGo("list", flag, "-deps", "twenty48")
	must(t, err)
	for _, replaced := range replacedImports() {
		if slices.Contains(strings.Fields(linked), replaced) {
			t.Errorf("the web version still has %s", replaced)
		}
	}
}

func TestStandInWritesTheEnginesShadersAsTextTemplateDoes(t *testing.T) {
	type choices struct {
		Filter, FilterNearest, FilterLinear, FilterPixelated      int
		Address, AddressUnsafe, AddressClampToZero, AddressRepeat int
	}
	engine, err := moduleFolder(enginePath)
	must(t, err)
	for _, folder := range []string{"builtinshader", "colormshader"} {
		source, err := os.ReadFile(filepath.Join(engine, "internal", folder, "shader.go"))
		must(t, err)
		_, text, found := strings.Cut(string(source), ".Parse(`")
		if !found {
			t.Fatalf("%s has no template", folder)
		}
		text, _, _ = strings.Cut(text, "`")
		for i := range 9 {
			data := choices{i / 3, 0, 1, 2, i % 3, 0, 1, 2}
			var got, want strings.Builder
			must(t, standin.Must(standin.New("").Parse(text)).Execute(&got, data))
			must(t, template.Must(template.New("").Parse(text)).Execute(&want, data))
			if got.String() != want.String() {
				t.Errorf("%s with %+v: got\n%s\nwant\n%s", folder, data, &got, &want)
			}
		}
	}
}
