//go:build !js

package lang_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/internal/jsonfile"
	"twenty48/internal/problem"
)

func TestErrorsAreTranslatedWithTheirCauses(t *testing.T) {
	norwegian := load(t, "nb")
	norwegian.Strings = map[string]string{
		"game {0}: {1}":                       "spill {0}: {1}",
		"it is empty":                         "det er tomt",
		"{0} move is left|{0} moves are left": "{0} trekk igjen|hele {0} trekk igjen",
	}
	empty, foreign := problem.New("it is empty"), errors.New("it is empty")
	for want, err := range map[string]error{
		"spill 1\u00a0200: det er tomt": problem.New("game {0}: {1}", 1200, empty),
		"spill -100: it is empty":       problem.New("game {0}: {1}", int64(-100), foreign),
		"line 1\u00a0200: det er tomt":  problem.New("line {0}: {1}", 1200, empty),
		"1 trekk igjen":                 problem.New("{0} move is left|{0} moves are left", 1),
		"hele 2 trekk igjen":            problem.New("{0} move is left|{0} moves are left", 2),
		"1 row":                         problem.New("{0} row|{0} rows", 1),
		"det er tomt\nit is empty":      errors.Join(empty, foreign),
		"it is empty, and it is empty":  fmt.Errorf("%w, and %w", empty, foreign),
	} {
		if got := norwegian.Error(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if got := load(t, "en").Error(err); got != err.Error() {
			t.Errorf("in English, got %q, want %q", got, err)
		}
	}
}

func TestNoEnglishWordIsLeftAmongAnErrorsValues(t *testing.T) {
	_, badTile := core.ParseBoard("2,два/0,0")
	board, _ := core.ParseBoard("2,0/4,0") // NewGame refuses an empty one
	_, badMove := core.NewGame(core.Record{Rules: core.RulesFor(board), Start: board, Moves: []core.Direction{core.Left}})
	errs := []error{badTile, badMove, problem.Verbatim("the download has stalled")}
	for _, text := range []string{`{"1": 2,}`, `[]`, `{"1": 2}`, `{"1": {}}`, `{"1": true}`, `"1"`, strings.Repeat("[", 20000)} {
		errs = append(errs, jsonfile.Decode([]byte(text), new(map[int]string)))
	}
	russian, english := load(t, "ru"), regexp.MustCompile(`[a-z]`)
	for _, err := range errs {
		if got := russian.Error(err); english.MatchString(got) {
			t.Errorf("%q became %q", err, got)
		}
	}
}
