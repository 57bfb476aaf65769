package lang

import (
	"errors"
	"fmt"
	"strings"

	"twenty48/internal/problem"
)

// Error translates an error that was made by problem.New or by core, with its
// causes, and each of several that errors.Join has joined. A template that has
// no translation stays in English. Any other error keeps its own message.
func (l *Language) Error(err error) string {
	switch err := err.(type) { //nolint:errorlint // only the outermost error has the whole message
	case problem.Translatable:
		return l.fillError(err.Template())
	case joinedErrors:
		// fmt.Errorf can wrap several errors too, but adds words of its own.
		if parts := err.Unwrap(); errors.Join(parts...).Error() == err.Error() {
			lines := make([]string, len(parts))
			for i, part := range parts {
				lines[i] = l.Error(part)
			}
			return strings.Join(lines, "\n")
		}
	}
	return err.Error()
}

// joinedErrors is what errors.Join returns.
type joinedErrors interface {
	error
	Unwrap() []error
}

func (l *Language) fillError(english string, values []any) string {
	translation, translated := l.Strings[english]
	texts := make([]string, len(values))
	for i, value := range values {
		if cause, ok := value.(error); ok {
			texts[i] = l.Error(cause)
		} else if number, ok := asNumber(value); ok && translated {
			texts[i] = l.Number(number)
		} else {
			texts[i] = fmt.Sprint(value)
		}
	}
	if !translated {
		return problem.Fill(problem.EnglishForm(english, values), texts)
	}
	var count int64
	if len(values) > 0 {
		count, _ = asNumber(values[0])
	}
	return problem.Fill(l.pluralForm(translation, int(count)), texts)
}

func asNumber(value any) (number int64, ok bool) {
	switch value := value.(type) {
	case int:
		return int64(value), true
	case int64:
		return value, true
	}
	return 0, false
}
