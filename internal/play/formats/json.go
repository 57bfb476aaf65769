package formats

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/problem"
)

// jsonObjectIn returns the text if it starts like a JSON object. It also takes
// one in quotes, which is how a browser's console shows a stored value.
func jsonObjectIn(text string) (object string, found bool) {
	trimmed := strings.TrimSpace(text)
	switch {
	case strings.HasPrefix(trimmed, "'{"):
		return strings.Trim(trimmed, "'"), true
	case strings.HasPrefix(trimmed, `"{`):
		if json.Unmarshal([]byte(trimmed), &object) != nil {
			object = strings.Trim(trimmed, `"`)
		}
		return object, true
	}
	return text, strings.HasPrefix(trimmed, "{")
}

// ignored is a JSON value of which only the presence matters.
type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

// readJSON tells the formats that are JSON objects apart by their keys.
func readJSON(text string) (content Content, err error) {
	var object map[string]ignored
	if err := decodeJSON(text, &object); err != nil {
		return Content{}, err
	}
	has, onlyThemeKeys := map[string]bool{}, len(object) > 0
	for key := range object {
		key = strings.ToLower(key)
		has[key] = true
		onlyThemeKeys = onlyThemeKeys && (key == "version" || key == "name" || key == "base")
	}
	switch {
	case has["format"] && (has["games"] || has["profile"]):
		content.Backup, err = readBackup(text)
	case has["grid"]:
		content.Game, err = readOriginal(text)
	case has["gamestate"]:
		content.Game, err = readOriginalStorage(text)
	case has["colors"] || has["tiles"] || onlyThemeKeys:
		if len(text) > play.MaxTheme {
			return Content{}, problem.New("the theme is larger than the limit, {0} MB", play.MaxTheme>>20)
		}
		content.Theme = []byte(text)
	case has["replay"] || has["board"]:
		content.Game, err = readAnswer(text)
	default:
		err = problem.New("this JSON is not a saved game, a backup or a theme")
	}
	return content, err
}

// readAnswer reads a state as the control protocol and "show -json" print it.
func readAnswer(text string) (*core.Game, error) {
	var answer struct {
		Replay string
		Board  [][]number
		Score  number
	}
	if err := decodeJSON(text, &answer); err != nil {
		return nil, err
	}
	if answer.Replay != "" {
		return readReplay(answer.Replay)
	}
	rows := make([][]string, len(answer.Board))
	for i, row := range answer.Board {
		for _, value := range row {
			rows[i] = append(rows[i], string(value))
		}
	}
	board, err := boardOf(rows)
	if err != nil {
		return nil, err
	}
	score, err := answer.Score.score()
	if err != nil {
		return nil, err
	}
	return fromPosition(board, score)
}

// number is the text of a JSON number, or of a string in place of one. It is
// empty for null.
type number string

func (n *number) UnmarshalJSON(text []byte) error {
	if string(text) != "null" {
		*n = number(strings.TrimSpace(strings.Trim(string(text), `"`)))
	}
	return nil
}

// score takes a missing number for 0.
func (n number) score() (int64, error) {
	if n == "" {
		return 0, nil
	}
	return parseScore(string(n))
}

// decodeJSON puts a fault in a player's words, with its place.
func decodeJSON[T any](text string, value *T) error {
	err := json.Unmarshal([]byte(text), value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if strings.HasPrefix(syntax.Error(), "unexpected end") {
			return problem.New("{0}: the JSON is cut off", placeIn(text, syntax.Offset))
		}
		return problem.New("{0}: the JSON is damaged: {1}", placeIn(text, syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return problem.New("{0}: {1} cannot hold this {2}", placeIn(text, mismatch.Offset), fmt.Sprintf("%q", mismatch.Field), fmt.Sprintf("%.40s", mismatch.Value))
	}
	return err
}

func placeIn(text string, offset int64) string {
	before := text[:min(int(offset), len(text))]
	start := strings.LastIndexByte(before, '\n') + 1
	return fmt.Sprintf("line %d, column %d", strings.Count(before, "\n")+1, max(1, len([]rune(before[start:]))))
}
