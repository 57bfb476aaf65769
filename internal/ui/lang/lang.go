// Package lang puts the game's words, numbers and dates in the player's language.
//
// The code holds the English text, which is also the key in every other
// language's file. docs/languages.md describes those files.
package lang

import (
	"encoding/json"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"twenty48/assets"
	"twenty48/internal/problem"
)

// Language is one file of assets/lang.
type Language struct {
	Name      string            `json:"name"` // in the language itself
	Tags      []string          `json:"tags"` // its own first, then others that it serves
	Thousands string            `json:"thousands"`
	Decimal   string            `json:"decimal"`
	Percents  string            `json:"percent"`
	Dates     string            `json:"date"`
	Months    [12]string        `json:"months"`
	Plurals   []pluralRule      `json:"plurals"`
	Strings   map[string]string `json:"strings"` // by the English text
}

// Languages are all that the game speaks, English first.
type Languages []*Language

// Load returns the built-in languages, which are read once and must not be changed.
func Load() (Languages, error) { return builtIn() }

var builtIn = sync.OnceValues(read)

func read() (Languages, error) {
	names, err := fs.Glob(assets.Files(), "lang/*.json")
	if err != nil {
		return nil, err
	}
	var all Languages
	for _, name := range names {
		l := new(Language)
		data, err := fs.ReadFile(assets.Files(), name)
		if err == nil {
			err = json.Unmarshal(data, l)
		}
		switch {
		case err != nil:
			return nil, problem.New("{0}: {1}", name, err)
		case len(l.Tags) == 0:
			return nil, problem.New("{0} has no tags", name)
		case l.Tag() == "en":
			all = slices.Insert(all, 0, l)
		default:
			all = append(all, l)
		}
	}
	return all, nil
}

// Find returns the language for a tag or locale, such as "nb", "zh-CN" or
// "nb_NO.UTF-8", or nil if there is none.
func (all Languages) Find(locale string) *Language {
	tag := strings.ToLower(strings.TrimSpace(locale))
	if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
		tag = tag[:end]
	}
	for _, l := range all {
		if slices.Contains(l.Tags, tag) {
			return l
		}
	}
	return nil
}

// Best returns the language of the first locale that has one, or else English.
func (all Languages) Best(locales ...string) *Language {
	for _, locale := range locales {
		if l := all.Find(locale); l != nil {
			return l
		}
	}
	return all[0]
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
