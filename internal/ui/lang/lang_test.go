//go:build !js

package lang_test

import (
	"encoding/json"
	"testing"
	"time"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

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

func TestTheLongestTagChoosesTheLanguage(t *testing.T) {
	for want, locales := range map[string][]string{
		"en":      {"C", "C.UTF-8", "", "-", "sv", "auto", "EN-gb", "deu"},
		"de":      {"de", "de_DE.UTF-8", "de_AT@euro", " DE-ch ", "de-DE-u-co-phonebk"},
		"es":      {"es-419"},
		"nb":      {"nb", "no_NO.UTF-8", "nn"},
		"pt-BR":   {"pt-BR", "pt_br", "pt", "pt-PT"},
		"zh":      {"zh", "zh-CN", "zh_SG", "zh-Hans-TW", "zh-Hans-HK"},
		"zh-Hant": {"zh-Hant", "ZH-HANT-cn", "zh-TW", "zh_TW.Big5", "zh-HK", "zh-MO"},
	} {
		for _, locale := range locales {
			if got := lang.Best(locale).Tag(); got != want {
				t.Errorf("%q gave %s, want %s", locale, got, want)
			}
		}
	}
	if got := lang.Best("sv-SE", "fr-CA", "de").Tag(); got != "fr" {
		t.Errorf("the first locale that has a language gave %s", got)
	}
}

func TestEachLanguageHasItsOwnNumbersAndDates(t *testing.T) {
	day := time.Date(2026, 5, 7, 0, 0, 0, 0, time.UTC)
	for tag, want := range map[string][5]string{
		"en":      {"1,234", "1,234,567", "12.5%", "7 May 2026", "May 2026"},
		"de":      {"1.234", "1.234.567", "12,5\u00a0%", "7. Mai 2026", "Mai 2026"},
		"es":      {"1234", "1.234.567", "12,5\u00a0%", "7 may 2026", "mayo de 2026"},
		"fr":      {"1\u202f234", "1\u202f234\u202f567", "12,5\u202f%", "7 mai 2026", "mai 2026"},
		"ja":      {"1,234", "1,234,567", "12.5%", "2026年5月7日", "2026年5月"},
		"nb":      {"1\u00a0234", "1\u00a0234\u00a0567", "12,5\u00a0%", "7. mai 2026", "mai 2026"},
		"pt-BR":   {"1.234", "1.234.567", "12,5%", "7 de mai. de 2026", "maio de 2026"},
		"ru":      {"1\u00a0234", "1\u00a0234\u00a0567", "12,5\u00a0%", "7 мая 2026", "май 2026"},
		"zh":      {"1,234", "1,234,567", "12.5%", "2026年5月7日", "2026年5月"},
		"zh-Hant": {"1,234", "1,234,567", "12.5%", "2026年5月7日", "2026年5月"},
	} {
		l := load(t, tag)
		if got := [5]string{l.Number(1234), l.Number(1234567), l.Percent(0.125), l.Date(day), l.Month(day)}; got != want {
			t.Errorf("%s: got %q", tag, got)
		}
	}
}

// The rules in the files are compared with those of Unicode's CLDR.
func TestEachLanguageHasItsOwnPlurals(t *testing.T) {
	for _, entry := range lang.All() {
		l, tag := load(t, entry.Tag()), language.MustParse(entry.Tag())
		forms := []string{"one|other", "one|other", "one|few|many"}[len(l.Plurals)]
		names := map[plural.Form]string{plural.One: "one", plural.Few: "few", plural.Many: "many", plural.Other: "other"}
		for count := range 1200 {
			if got, want := l.N(forms, count), names[plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)]; got != want {
				t.Fatalf("%s: %d takes the form %s, want %s", tag, count, got, want)
			}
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
