package theme

import (
	"os"
	"regexp"
	"testing"
)

func TestManualsThemeIsTheSameBuiltInAsLoaded(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/themes.md")
	if err != nil {
		t.Fatal(err)
	}
	mint := regexp.MustCompile("(?s)```json(.*?)```").FindSubmatch(manual)[1]
	own, err := Parse(mint, Pictures{})
	if err != nil {
		t.Fatal(err)
	}
	if shipped, err := parseShipped("mint", mint, Pictures{}); err != nil || *shipped != *own.Theme() {
		t.Errorf("got %+v (%v), want %+v", shipped, err, own.Theme())
	}
}

func TestEveryBuiltInThemeCanBeUsed(t *testing.T) {
	for _, name := range Names() {
		if _, err := Load(name, nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
