package lang_test

import (
	"encoding/json"
	"testing"
	"time"

	"twenty48/assets"
	"twenty48/internal/ui/lang"
)

func load(t *testing.T, tag string) *lang.Language {
	t.Helper()
	entry, found := lang.Find(tag)
	language, err := entry.Read(assets.OnDemand())
	if !found || err != nil {
		t.Fatalf("%s is not there: %v", tag, err)
	}
	return language
}

func TestLanguageIsChosenFromTheSystem(t *testing.T) {
	for want, locales := range map[string][]string{"nb": {"sv-SE", "no_NO.UTF-8", "en"}, "zh": {"zh-Hans-CN"}, "en": {"C", "sv"}} {
		if got := lang.Best(locales...).Tag(); got != want {
			t.Errorf("%v gave %s, want %s", locales, got, want)
		}
	}
}

func TestEachLanguageHasItsOwnPluralsNumbersAndDates(t *testing.T) {
	day := time.Date(2026, 12, 5, 0, 0, 0, 0, time.UTC)
	for tag, want := range map[string][5]string{
		"en": {"1 starting tile", "1,234,567 starting tiles", "12.5%", "5 Dec 2026", "1 h 5 min"},
		"nb": {"1 startbrikke", "1\u00a0234\u00a0567 startbrikker", "12,5\u00a0%", "5. des. 2026", "1 t 5 min"},
		"zh": {"1 个初始方块", "1,234,567 个初始方块", "12.5%", "2026年12月5日", "1 小时 5 分钟"},
	} {
		l := load(t, tag)
		const tiles = "{0} starting tile|{0} starting tiles"
		got := [5]string{l.N(tiles, 1), l.N(tiles, 1234567), l.Percent(0.125), l.Date(day), l.Duration(65 * time.Minute)}
		if got != want {
			t.Errorf("%s: got %q", tag, got)
		}
	}
}

func TestAFileCanGiveAnyPluralRule(t *testing.T) {
	var polish lang.Language
	if err := json.Unmarshal([]byte(`{"plurals": ["n=1", "n%10=2..4 & n%100!=12..14"]}`), &polish); err != nil {
		t.Fatal(err)
	}
	for count, want := range map[int]string{1: "ruch", 22: "ruchy", 12: "ruchów", 0: "ruchów"} {
		if got := polish.N("ruch|ruchy|ruchów", count); got != want {
			t.Errorf("%d: got %s", count, got)
		}
	}
}

func TestValuesStayText(t *testing.T) {
	if got := lang.English().T("{0} or {1}", "{1}", "b"); got != "{1} or b" {
		t.Errorf("got %q", got)
	}
}
