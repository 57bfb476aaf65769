package edition

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"twenty48/core"
	"twenty48/internal/formats"
	"twenty48/internal/jsonfile"
	"twenty48/internal/launch"
	"twenty48/internal/leaderboard"
	"twenty48/internal/problem"
	"twenty48/internal/ui/theme"
)

// settings is edition.json. wasm/page/dress.js reads some of it too.
type settings struct {
	Version json.Number                `json:"version"`
	ID      string                     `json:"id,omitempty"`
	Title   string                     `json:"title,omitempty"`
	Tagline string                     `json:"tagline,omitempty"`
	Flags   map[string]json.RawMessage `json:"flags,omitempty"`
	Names   map[string]string          `json:"names,omitempty"`  // by the tile's value
	Corner  json.RawMessage            `json:"corner,omitempty"` // in percent of a tile's side
	Server  string                     `json:"server,omitempty"`
	Hide    []string                   `json:"hide,omitempty"`
}

const fileVersion = 1

// The limits on texts, in characters.
const (
	maxTitle    = 40
	maxTagline  = 120
	maxTileName = 20
)

const maxCorner = 50 // which makes a tile round

// readSettings takes over all that is right in edition.json, and returns the faults.
func (e *Edition) readSettings(data []byte) (faults []error) {
	text, err := formats.ReadJSON(data)
	var head struct{ Version json.RawMessage }
	err = cmp.Or(err, jsonfile.Decode(text, &head))
	switch version, _ := strconv.ParseFloat(textOf(head.Version), 64); {
	case err != nil:
		return []error{err}
	case version > fileVersion:
		return []error{jsonfile.WithLine(text, jsonfile.At("version", core.ErrNewerVersion))}
	case version != fileVersion:
		faults = append(faults, jsonfile.At("version", problem.New(`it needs "version": 1`)))
	}
	var s settings
	faults = append(faults, jsonfile.DecodeStrictly(text, &s), // which goes on after a wrong key or type
		about("title", setText(&e.title, s.Title, maxTitle)), about("tagline", setText(&e.Tagline, s.Tagline, maxTagline)),
		about("corner", e.setCorner(s.Corner)), about("server", e.setServer(s.Server)))
	e.ID = cmp.Or(strings.TrimSpace(s.ID), strings.TrimSpace(s.Title))
	for _, name := range slices.Sorted(maps.Keys(s.Flags)) {
		faults = append(faults, about("flags", about(name, e.setFlag(name, textOf(s.Flags[name])))))
	}
	if _, err := e.Defaults.Opening(); err != nil {
		e.Defaults.ForgetRules()
		faults = append(faults, about("flags", err))
	}
	for _, value := range slices.Sorted(maps.Keys(s.Names)) {
		faults = append(faults, about("names", about(value, e.nameTile(value, s.Names[value]))))
	}
	for _, entry := range s.Hide {
		faults = append(faults, about("hide", e.hide(entry)))
	}
	for i, fault := range faults {
		faults[i] = jsonfile.WithLine(text, fault)
	}
	return faults
}

// about says which key's value has a fault. It returns nil for nil.
func about(key string, fault error) error {
	if fault == nil {
		return nil
	}
	const maxShown = 40
	shown := []rune(key)
	return jsonfile.At(key, problem.New("{0}: {1}", string(shown[:min(len(shown), maxShown)]), fault))
}

// setText keeps a text on one line, and free of what would steer the text around it.
func setText(field *string, text string, maxLength int) error {
	isBreak := func(char rune) bool {
		return unicode.IsSpace(char) || unicode.In(char, unicode.Cc, unicode.Bidi_Control)
	}
	text = strings.Join(strings.FieldsFunc(text, isBreak), " ")
	if utf8.RuneCountInString(text) > maxLength {
		return problem.New("it may have {0} characters", maxLength)
	}
	*field = text
	return nil
}

func (e *Edition) setCorner(value json.RawMessage) error {
	if value == nil || string(value) == "null" {
		return nil
	}
	percent, err := strconv.ParseFloat(strings.Trim(textOf(value), " %"), 64)
	if inRange := percent >= 0 && percent <= maxCorner; err != nil || !inRange {
		return problem.New("it must be from 0 to {0}", maxCorner)
	}
	share := percent / 100
	e.Decor.Corner = &share
	return nil
}

func (e *Edition) setServer(address string) (err error) {
	if strings.TrimSpace(address) != "" {
		e.Server, err = leaderboard.ParseAddress(address)
	}
	return err
}

// textOf returns a value as text, so that a number may be written with or without quotes.
func textOf(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text) // which fails for all but a string
	return text
}

func (e *Edition) setFlag(name, text string) error {
	var names []string
	for _, parameter := range e.Defaults.Parameters() {
		if strings.EqualFold(parameter.Name, strings.Trim(name, " -")) {
			return cmp.Or(parameter.Set(text), e.Defaults.RefuseThemeFile())
		}
		names = append(names, parameter.Name)
	}
	return launch.NotOneOf(name, names)
}

func (e *Edition) nameTile(value, name string) error {
	tile, err := theme.ParseTile(value)
	if err != nil {
		return err
	}
	return setText(&e.Decor.Names[tile], name, maxTileName)
}

func (e *Edition) hide(name string) error {
	var names []string
	for _, entry := range []Entry{Today, Choose, Race, Learn, Records, Analyse, Settings} {
		if strings.EqualFold(string(entry), strings.TrimSpace(name)) {
			e.hidden = append(e.hidden, entry)
			return nil
		}
		names = append(names, string(entry))
	}
	return launch.NotOneOf(name, names)
}
