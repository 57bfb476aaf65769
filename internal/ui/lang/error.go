package lang

import (
	"errors"
	"fmt"
	"strings"

	"twenty48/core"
	"twenty48/internal/problem"
)

// Error translates an error that was made by problem.New or by core, with its
// causes, and each of several that errors.Join has joined. Any other error
// keeps its own message.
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
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = l.errorValue(value)
	}
	translation, translated := l.Strings[english]
	if !translated {
		return problem.Fill(problem.EnglishForm(english, values), texts)
	}
	var count int64
	if len(values) > 0 {
		count, _ = asNumber(values[0])
	}
	return problem.Fill(l.pluralForm(translation, int(count)), texts)
}

// errorValue writes one of an error's values, as [problem.New] describes.
func (l *Language) errorValue(value any) string {
	switch value := value.(type) {
	case error:
		return l.Error(value)
	case core.Direction, problem.Message:
		return l.lookUp(fmt.Sprint(value))
	}
	// English writes a number as the command line does.
	if number, ok := asNumber(value); ok && l.Strings != nil {
		return l.Number(number)
	}
	return fmt.Sprint(value)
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
