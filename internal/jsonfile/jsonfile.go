// Package jsonfile reads JSON that a player has brought, and says what is wrong
// with it in words that a screen can translate.
package jsonfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"twenty48/internal/problem"
)

// Decode reads one JSON value. It skips keys that the value has no field for. An
// error names the line and the column.
func Decode[T any](data []byte, value *T) error {
	err := json.Unmarshal(data, value)
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
		// A decoder, which stops after one value, tells what kind of fault it is.
		err = cmp.Or(json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage)), problem.New("there is more after the JSON's end"))
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
	} else {
		return err
	}
	before := data[:min(int(offset), len(data))]
	line := 1 + bytes.Count(before, []byte("\n"))
	column := max(1, utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]))
	return problem.New("line {0}, column {1}: {2}", line, column, Explain(err))
}

// DecodeStrictly is like [Decode], but refuses an unknown key and names it.
func DecodeStrictly[T any](data []byte, value *T) error {
	if err := Decode(data, value); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(value)
	if err == nil {
		return nil
	}
	// Only an unknown key can fail now. Its error has no type, but ends with the key in quotes.
	_, quoted, _ := strings.Cut(err.Error(), `"`)
	key, _ := strconv.Unquote(`"` + quoted)
	return At(key, problem.New("the key {0} is unknown", problem.Quote(key, 40)))
}

// Explain rewords an error of encoding/json, and returns any other as it is. It
// is for those who read a stream with a json.Decoder.
func Explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return problem.New("the JSON is cut off")
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kind := kindOf(mismatch)
		if mismatch.Field == "" {
			return problem.New("a JSON {0} cannot stand here", kind)
		}
		return problem.New("{0} cannot be this JSON {1}", problem.Quote(mismatch.Field, 40), kind)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return problem.New("this is not valid JSON")
	}
	return err
}

// kindOf returns the kind of value that was met, as an error so that it is translated.
func kindOf(mismatch *json.UnmarshalTypeError) error {
	kind, _, _ := strings.Cut(mismatch.Value, " ") // "number 1.5" is a number
	switch kind {
	case "number":
		return problem.New("number")
	case "string":
		return problem.New("string")
	case "array":
		return problem.New("array")
	case "object":
		return problem.New("object")
	case "bool":
		return problem.New("boolean")
	}
	return problem.Verbatim(mismatch.Value)
}
