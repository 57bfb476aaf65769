package thinker

import (
	"fmt"

	"twenty48/internal/problem"
)

// An error from the worker keeps its template and values, so that a screen can
// still translate it. These are the kinds of value that package problem tells apart.
const (
	textValue byte = iota
	countValue
	errorValue
)

// error appends an error's English, and its template and values if it has them.
func (m message) error(err error) message {
	translatable, ok := err.(problem.Translatable) //nolint:errorlint // only the outermost error has the whole message
	m = m.text(err.Error()).flag(ok)
	if !ok {
		return m
	}
	template, values := translatable.Template()
	m = m.text(template).number(uint64(len(values)))
	for _, value := range values {
		switch value := value.(type) {
		case error:
			m = append(m, errorValue).error(value)
		case int:
			m = append(m, countValue).number(uint64(value))
		default:
			m = append(m, textValue).text(fmt.Sprint(value))
		}
	}
	return m
}

func (r *reader) error() error {
	english := r.text()
	if !r.flag() {
		return problem.Verbatim(english)
	}
	err := &workerError{english: english, template: r.text()}
	for range r.number() {
		switch r.byte() {
		case errorValue:
			err.values = append(err.values, r.error())
		case countValue:
			err.values = append(err.values, int(r.number()))
		default:
			err.values = append(err.values, r.text())
		}
	}
	return err
}

// workerError is a [problem.Translatable] that has come in a message.
type workerError struct {
	english, template string
	values            []any
}

func (e *workerError) Error() string { return e.english }

func (e *workerError) Template() (english string, values []any) { return e.template, e.values }
