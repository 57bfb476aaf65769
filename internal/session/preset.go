package session

import (
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/problem"
)

// Preset is a set of rules with a name, such as Blitz. The player knows it as a mode.
// It needs no [Mode] of its own, since every mode plays by a game's rules.
type Preset struct {
	Key  string // for -mode
	Name func(Words) string
	// change turns the classic rules of any size into the preset's.
	change func(*core.Rules)
}

// Presets returns every preset, the classic one first.
func Presets() []Preset {
	return []Preset{
		{"classic", func(w Words) string { return w.T("Classic") }, func(*core.Rules) {}},
		{"fibonacci", func(w Words) string { return w.T("Fibonacci") }, func(r *core.Rules) { *r = r.WithMerge(core.Fibonacci) }},
		{"walls", func(w Words) string { return w.T("Walls") }, func(r *core.Rules) { r.Walls = min(2, r.MaxWalls()) }},
		{"hundred", func(w Words) string { return w.T("Hundred") }, func(r *core.Rules) { r.MoveLimit = 100 }},
		{"blitz", func(w Words) string { return w.T("Blitz") }, func(r *core.Rules) { r.TimeLimitMillis = 3 * time.Minute.Milliseconds() }},
		{"sprint", func(w Words) string { return w.T("Sprint") }, func(r *core.Rules) { r.Race = true }},
		{"power", func(w Words) string { return w.T("Power-ups") }, func(r *core.Rules) { r.PowerUps = true }},
	}
}

// On returns the preset's rules for a size.
func (p Preset) On(size core.Size) core.Rules {
	rules := core.Classic(size)
	p.change(&rules)
	rules.Target = UsualTarget(rules)
	return rules
}

// UsualRules returns the rules of a new player's first game.
func UsualRules() core.Rules { return core.Classic(core.Size{Rows: 4, Cols: 4}) }

// UsualTarget returns the target that goes with the other rules, unless the player sets one.
func UsualTarget(rules core.Rules) core.Tile {
	const raceTarget = 512
	target := rules.WithMerge(rules.Merge()).Target
	if rules.Race {
		return min(target, rules.Merge().AtLeast(raceTarget))
	}
	return target
}

// PresetOf returns the preset that has these rules. If none has, it returns the
// classic one and false.
func PresetOf(rules core.Rules) (Preset, bool) {
	for _, preset := range Presets() {
		if preset.On(rules.Size) == rules {
			return preset, true
		}
	}
	return Presets()[0], false
}

// ParsePreset reads a preset's key, in any letter case.
func ParsePreset(text string) (Preset, error) {
	var keys []string
	for _, preset := range Presets() {
		if strings.EqualFold(text, preset.Key) {
			return preset, nil
		}
		keys = append(keys, preset.Key)
	}
	return Preset{}, problem.New("{0} is not one of the modes: {1}", problem.Quote(text, 20), strings.Join(keys, ", "))
}

// Goal says in one line what a player is to do under some rules.
func Goal(w Words, rules core.Rules) string {
	switch target := rules.Target.String(); {
	case rules.Race:
		return w.T("Race to {0}.", target)
	case rules.TimeLimitMillis > 0:
		return w.T("Score all you can in {0}.", w.Countdown(Millis(rules.TimeLimitMillis)))
	case rules.MoveLimit > 0:
		return w.N("Score all you can in {0} move.|Score all you can in {0} moves.", rules.MoveLimit)
	case rules.Dealer == core.Hostile:
		return w.T("Get to {0} against a hostile dealer.", target)
	case rules.Merge() != core.Doubles:
		return w.T("Join {0} up to {1}.", FirstTiles(rules.Merge()), target)
	case rules.PowerUps:
		return w.T("Get to {0} with power-ups.", target)
	case rules.Walls > 0:
		return w.T("Get to {0} among walls.", target)
	default:
		return w.T("Join the tiles, get to {0}.", target)
	}
}

// FirstTiles stands for a merge rule in any language, as in "1, 2, 3, 5…".
func FirstTiles(merge core.Merge) string {
	var tiles []string
	for rank := 1; rank <= 4; rank++ {
		tiles = append(tiles, merge.Tile(rank).String())
	}
	return strings.Join(tiles, ", ") + "…"
}
