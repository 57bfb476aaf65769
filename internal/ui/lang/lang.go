// Package lang puts the game's words, numbers and dates in the player's language.
//
// The code holds the English text, which is also the key in every other
// language's file. docs/languages.md describes those files.
package lang

import (
	"encoding/json"
	"slices"
	"strings"

	"twenty48/internal/problem"
)

// Language is one file of assets/lang.
type Language struct {
	Name        string            `json:"name"` // in the language itself
	Tags        []string          `json:"tags"` // its own first, then others that it serves
	Thousands   string            `json:"thousands"`
	GroupFrom   int64             `json:"groupFrom"` // smaller numbers have no mark for thousands
	Decimal     string            `json:"decimal"`
	Percents    string            `json:"percent"`
	Dates       string            `json:"date"`
	Months      [12]string        `json:"months"`
	MonthsAlone [12]string        `json:"monthsAlone"` // without a day, where that takes another form
	Plurals     []pluralRule      `json:"plurals"`
	Strings     map[string]string `json:"strings"` // by the English text
}

// English returns the language of the code itself, which needs no file.
func English() *Language {
	return &Language{
		Name: "English", Tags: []string{"en"}, Thousands: ",", Decimal: ".", Percents: "{0}%", Dates: "{day} {month} {year}",
		Months:  [12]string{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"},
		Plurals: []pluralRule{{{low: 1, high: 1}}},
	}
}

// Parse reads a language's file.
func Parse(data []byte) (*Language, error) {
	l := new(Language)
	if err := json.Unmarshal(data, l); err != nil {
		return nil, err
	}
	return l, nil
}

// Tag returns the language's own tag, such as "nb".
func (l *Language) Tag() string { return l.Tags[0] }

// T translates a text and puts the values in place of {0}, {1} and so on.
func (l *Language) T(english string, values ...string) string {
	return problem.Fill(l.lookUp(english), values)
}

// FromData translates a text that stands in a lesson's file, and not in the code.
func (l *Language) FromData(english string) string { return l.lookUp(english) }

// N translates a text that depends on a count, which takes the place of {0}. The
// text holds its plural forms parted by "|": "{0} move|{0} moves".
func (l *Language) N(english string, count int, values ...string) string {
	return problem.Fill(l.pluralForm(l.lookUp(english), count), append([]string{l.Number(int64(count))}, values...))
}

// pluralForm returns the one of a text's forms, parted by "|", that suits a count.
func (l *Language) pluralForm(text string, count int) string {
	forms := strings.Split(text, "|")
	form := slices.IndexFunc(l.Plurals, func(rule pluralRule) bool { return rule.matches(count) })
	if form < 0 || form >= len(forms) {
		form = len(forms) - 1
	}
	return forms[form]
}

func (l *Language) lookUp(english string) string {
	if text, ok := l.Strings[english]; ok {
		return text
	}
	return english
}
