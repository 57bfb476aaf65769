package jsonfile_test

import (
	"encoding/json"
	"strings"
	"testing"

	"twenty48/internal/jsonfile"
)

type pet struct {
	Name string `json:"name"`
	Legs int    `json:"legs"`
}

func TestErrorNamesCauseAndPlace(t *testing.T) {
	for text, want := range map[string]string{
		``:                     "line 1, column 1: the JSON is cut off",
		`{"name": "Bjørn`:      "line 1, column 15: the JSON is cut off",
		"{\n\"name\": 5}":      `line 2, column 9: "name" cannot be this JSON number`,
		`{"legs": 1.5}`:        `line 1, column 12: "legs" cannot be this JSON number`,
		`[]`:                   "line 1, column 1: a JSON array cannot stand here",
		"{\n\n\"legs\": 4,}":   "line 3, column 11: this is not valid JSON: invalid character '}'",
		`{} {}`:                "line 1, column 4: there is more after the JSON's end",
		`{"legs": 4, "nam":1}`: `the key "nam" is unknown`,
	} {
		if err := jsonfile.DecodeStrictly([]byte(text), new(pet)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestDecodeSkipsUnknownKeys(t *testing.T) {
	var got pet
	if err := jsonfile.Decode([]byte(`{"legs": 4, "tail": true}`), &got); err != nil || got.Legs != 4 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAStreamThatEndsEarlyIsCutOff(t *testing.T) {
	err := jsonfile.Explain(json.NewDecoder(strings.NewReader(`{"legs"`)).Decode(new(pet)))
	if err == nil || err.Error() != "the JSON is cut off" {
		t.Errorf("got %v", err)
	}
}
