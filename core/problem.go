package core

import (
	"fmt"
	"strings"
)

// problem is an error that keeps its English template apart from its values, so
// that the game can translate it. It does for this package, which imports none
// of the game's others, what internal/problem does for them.
type problem struct {
	template string
	values   []any
}

// newProblem returns an error whose message is the template with the values in
// place of {0}, {1} and so on. One of the values may be an error, the cause.
func newProblem(template string, values ...any) error { return &problem{template, values} }

func (p *problem) Error() string {
	var pairs []string
	for i, value := range p.values {
		pairs = append(pairs, fmt.Sprintf("{%d}", i), fmt.Sprint(value))
	}
	return strings.NewReplacer(pairs...).Replace(p.template)
}

// Template is the method by which the game finds what to translate.
func (p *problem) Template() (english string, values []any) { return p.template, p.values }

// Unwrap returns the cause, or nil if there is none.
func (p *problem) Unwrap() error {
	for _, value := range p.values {
		if cause, ok := value.(error); ok {
			return cause
		}
	}
	return nil
}

// quote returns the start of a text from a user, in quotes and with control
// characters escaped.
func quote(text string) string { return fmt.Sprintf("%.20q", text) }
