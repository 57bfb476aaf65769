package jsonfile

import (
	"bytes"
	"errors"

	"twenty48/internal/problem"
)

// At notes that a fault lies in the value of a key, and leaves its message as it is. For
// a key within a key, wrap the result again. It returns nil for nil.
func At(key string, fault error) error {
	if fault == nil {
		return nil
	}
	return &keyError{key, fault}
}

type keyError struct {
	key   string
	fault error
}

func (e *keyError) Error() string { return e.fault.Error() }
func (e *keyError) Unwrap() error { return e.fault }

// Template implements [problem.Translatable].
func (e *keyError) Template() (english string, values []any) { return "{0}", []any{e.fault} }

// WithLine puts a line's number before an error whose keys [At] has noted, and returns
// any other as it is.
func WithLine(data []byte, err error) error {
	at, noted := errors.AsType[*keyError](err)
	if !noted {
		return err
	}
	text, offset := bytes.ToLower(data), 0
	for ; noted; at, noted = errors.AsType[*keyError](at.fault) {
		offset += max(0, indexOfKey(text[offset:], at.key))
	}
	return problem.New("line {0}: {1}", 1+bytes.Count(text[:offset], []byte("\n")), err)
}

// indexOfKey returns where a key first stands in a lower-case text, or -1.
func indexOfKey(text []byte, key string) int {
	quoted := bytes.ToLower([]byte(`"` + key + `"`))
	for rest, found := text, true; found; {
		_, rest, found = bytes.Cut(rest, quoted)
		if bytes.HasPrefix(bytes.TrimSpace(rest), []byte(":")) {
			return len(text) - len(rest) - len(quoted)
		}
	}
	return -1
}
