package launch

import (
	"strings"
	"time"

	"twenty48/internal/library"
	"twenty48/internal/problem"
	"twenty48/internal/ui/theme"
)

// Parameters lists the options, each bound to o.
func (o *Options) Parameters() []Parameter {
	parameters := o.table()
	for i, parameter := range parameters {
		parameters[i].Set = func(text string) error {
			err := parameter.Set(text)
			if err == nil {
				o.given = append(o.given, givenOption{i, text})
			}
			return err
		}
	}
	return parameters
}

// givenOption is a text that was set, and its place in the table.
type givenOption struct {
	index int
	text  string
}

// Over returns the first game and the AI's time for a move, with an edition's defaults in
// the place of the options that were not given. After an error, the game is the default one.
func (o *Options) Over(defaults Options) (opening library.Opening, think time.Duration, err error) {
	first, _ := defaults.Opening() // the edition has checked them
	merged := defaults
	if o.newTiles != nil || o.fourChance != nil { // either replaces the other
		merged.newTiles, merged.fourChance = nil, nil
	}
	table := merged.table()
	for _, option := range o.given {
		_ = table[option.index].Set(option.text) // it has been taken before
	}
	if o.ruleOptions != (ruleOptions{}) {
		opening, err = merged.Opening()
	}
	if err == nil {
		opening.Seed = o.seed
	}
	opening.DefaultRules, opening.DefaultSeed = first.Rules, first.Seed
	return opening, merged.ThinkTime(), err
}

// ForgetRules drops the options that choose the rules.
func (o *Options) ForgetRules() { o.ruleOptions = ruleOptions{} }

// RefuseThemeFile drops a theme that is not a built-in one and says why, for where no
// file can be named.
func (o *Options) RefuseThemeFile() error {
	file := o.ThemeFile
	if file == "" {
		return nil
	}
	o.ThemeFile = ""
	return NotOneOf(file, ThemeNames())
}

// ThemeNames lists what the option theme takes, besides a file.
func ThemeNames() []string { return append([]string{library.Auto}, theme.Names()...) }

// NotOneOf refuses a text, and lists those that are allowed.
func NotOneOf(text string, allowed []string) error {
	return problem.New("{0} is not one of these: {1}", problem.Quote(text, 20), strings.Join(allowed, ", "))
}
