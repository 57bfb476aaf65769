// Package launch reads the options that flags and the page's address share.
package launch

import (
	"slices"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/problem"
	"twenty48/internal/session"
	"twenty48/internal/ui/lang"
)

// Options say how the game starts. A nil or empty field was not given.
type Options struct {
	// Looks holds the language, and the theme if it is a built-in one.
	Looks     library.Settings
	ThemeFile string

	ruleOptions
	seed      *uint64
	thinkTime *time.Duration
	given     []givenOption
}

// Parameter is one option, under the name that it has as a flag and in an address.
type Parameter struct {
	Name, Usage string
	Set         func(text string) error
}

// table lists the options, each bound to o.
func (o *Options) table() []Parameter {
	return append(o.RuleParameters(), []Parameter{
		{"seed", "start a new game with seed `N`", setter(&o.seed, library.ParseSeed)},
		{"theme", "use this `THEME`: " + strings.Join(ThemeNames(), ", ") + ", or a theme's file", o.setTheme},
		{"lang", "use this `LANGUAGE`: auto, or a tag such as en, de or pt-BR", o.setLanguage},
		{"think", "let the AI think for at most this `TIME` a move, up to 1m (default 50ms)", setter(&o.thinkTime, ParseThinkTime)},
	}...)
}

// RuleParameters lists the options that choose the rules, each bound to o.
func (o *Options) RuleParameters() []Parameter {
	return []Parameter{
		{"size", "play on a board of this `SIZE`: 4, or ROWSxCOLS such as 3x4; each side 2 to 8", setter(&o.size, core.ParseSize)},
		{"start-tiles", "start with `N` tiles (default 2)", setter(&o.startTiles, parseCount)},
		{"four-chance", "the `CHANCE` that a new tile is a 4, from 0 to 1 (default 0.1)", setter(&o.fourChance, parseChance)},
		{"new-tiles", "deal these `TILES`, each with its chance, such as 2:0.8,4:0.15,8:0.05", setter(&o.newTiles, underAnyMerge(core.Merge.ParseNewTiles))},
		{"dealer", "the `DEALER` who puts the new tiles, such as random (the default) or hostile", setter(&o.dealer, core.ParseDealer)},
		{"target", "the `TILE` that wins (default 2048, or less on small boards)", setter(&o.target, underAnyMerge(core.Merge.ParseTile))},
		{"mode", "play this `MODE`: classic, fibonacci, walls, hundred, blitz, sprint or power", setter(&o.preset, session.ParsePreset)},
		{"merge", "the `RULE` by which tiles merge, such as doubles (the default) or fibonacci", setter(&o.merge, core.ParseMerge)},
		{"walls", "put `N` walls on the board, up to half its cells", setter(&o.walls, parseCount)},
		{"move-limit", "end the game after `N` moves", setter(&o.moveLimit, parseCount)},
		{"time-limit", "end the game after this `TIME` of play, such as 3m", setter(&o.timeLimit, parseMillis)},
	}
}

// Opening returns the first game that the options ask for.
func (o *Options) Opening() (library.Opening, error) {
	opening := library.Opening{Seed: o.seed}
	if o.ruleOptions == (ruleOptions{}) {
		return opening, nil
	}
	rules, err := o.rules()
	if err != nil {
		return library.Opening{}, err
	}
	opening.Rules = &rules
	return opening, nil
}

// setter returns a Parameter's Set, which parses a text and keeps the value in field.
func setter[T any](field **T, parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		value, err := parse(strings.TrimSpace(text))
		if err == nil {
			*field = &value
		}
		return err
	}
}

func (o *Options) setTheme(text string) error {
	switch name := strings.ToLower(strings.TrimSpace(text)); {
	case slices.Contains(ThemeNames(), name):
		o.Looks.Theme, o.ThemeFile = name, ""
	case name == "":
		return problem.New("no theme given")
	default:
		o.ThemeFile = text
	}
	return nil
}

func (o *Options) setLanguage(text string) error {
	if strings.EqualFold(strings.TrimSpace(text), library.Auto) {
		o.Looks.Language = library.Auto
		return nil
	}
	if language, found := lang.Find(text); found {
		o.Looks.Language = language.Tag()
		return nil
	}
	var tags []string
	for _, l := range lang.All() {
		tags = append(tags, l.Tag())
	}
	return problem.New("{0} is not one of the languages: {1}", problem.Quote(text, 20), strings.Join(tags, ", "))
}
