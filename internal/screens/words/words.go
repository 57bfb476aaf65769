// Package words has the language in use, and the phrases that several screens share.
package words

import (
	"fmt"
	"slices"
	"strings"

	"twenty48/core"
	"twenty48/internal/coach/scripted"
	"twenty48/internal/edition"
	"twenty48/internal/library"
	"twenty48/internal/session"
	"twenty48/internal/ui/lang"
)

// Words is the language in use, which changes when the player chooses another.
type Words struct {
	*lang.Language
	// HasGlyph reports whether the fonts can draw a character.
	HasGlyph func(char rune) bool
	// Edition has the game's title, and any names of tiles.
	Edition edition.Edition
}

// Title returns the game's name.
func (w *Words) Title() string { return w.Legible(w.Edition.Title()) }

// Direction returns a direction's name.
func (w *Words) Direction(d core.Direction) string {
	return [...]string{core.Up: w.T("up"), core.Down: w.T("down"), core.Left: w.T("left"), core.Right: w.T("right")}[d]
}

// Size returns a size as "4×4".
func (*Words) Size(size core.Size) string { return fmt.Sprintf("%d×%d", size.Rows, size.Cols) }

// Rules returns a short name for a set of rules.
func (w *Words) Rules(rules core.Rules) string {
	if rules.IsClassic() {
		return w.Size(rules.Size)
	}
	if preset, ok := session.PresetOf(rules); ok {
		return preset.Name(w) + " " + w.Size(rules.Size)
	}
	return w.T("{0}, own rules", w.Size(rules.Size))
}

// RulesInFull lists a set of rules, all but the size.
func (w *Words) RulesInFull(rules core.Rules) string {
	parts := []string{w.N("{0} starting tile|{0} starting tiles", rules.StartTiles), w.newTiles(rules), w.T("target {0}", rules.Target.String())}
	if merge := rules.Merge(); merge != core.Doubles {
		parts = slices.Insert(parts, 1, session.FirstTiles(merge))
	}
	if rules.Dealer != core.Random {
		parts = append(parts, w.T("dealer: {0}", w.Dealer(rules.Dealer)))
	}
	if rules.Walls > 0 {
		parts = append(parts, w.N("{0} wall|{0} walls", rules.Walls))
	}
	if rules.MoveLimit > 0 {
		parts = append(parts, w.N("{0} move|{0} moves", rules.MoveLimit))
	}
	if rules.TimeLimitMillis > 0 {
		parts = append(parts, w.Countdown(session.Millis(rules.TimeLimitMillis)))
	}
	if rules.Race {
		parts = append(parts, w.T("Race to the target"))
	}
	if rules.PowerUps {
		parts = append(parts, w.T("Power-ups"))
	}
	return session.Dotted(parts...)
}

// newTiles says which tiles are dealt, and how often.
func (w *Words) newTiles(rules core.Rules) string {
	merge, deal := rules.Merge(), rules.Deal()
	if merge == core.Doubles && deal.TopRank() <= 2 {
		return w.T("{0} fours", w.Percent(rules.FourChance))
	}
	var tiles []string
	for i, chance := range deal.Chances {
		if chance > 0 {
			tiles = append(tiles, fmt.Sprintf("%v\u00a0(%s)", merge.Tile(i+1), w.Percent(chance)))
		}
	}
	return w.T("new tiles {0}", strings.Join(tiles, ", "))
}

// Dealer returns a dealer's name. One that has been added to package core has its own.
func (w *Words) Dealer(dealer core.Dealer) string {
	switch dealer {
	case core.Random:
		return w.T("Random")
	case core.Hostile:
		return w.T("Hostile")
	}
	return dealer.String()
}

// Best returns the player's best result under some rules: a score, or in races a time.
// It is empty if there is none.
func (w *Words) Best(lib *library.Library, rules core.Rules) string {
	score, fastest := lib.BestUnder(rules), lib.FastestUnder(rules).To(rules.Target)
	switch {
	case rules.Race && fastest > 0:
		return w.Stopwatch(fastest)
	case !rules.Race && score > 0:
		return w.Number(score)
	}
	return ""
}

// Streak says on how many days in a row the daily game was finished. It is "" for fewer than two.
func (w *Words) Streak(days int) string {
	if days < 2 {
		return ""
	}
	return w.N("{0} day in a row|{0} days in a row", days)
}

// Strength returns the name of a scripted player.
func (w *Words) Strength(strength scripted.Strength) string {
	return [...]string{
		scripted.Novice: w.T("Novice"), scripted.Amateur: w.T("Amateur"), scripted.ClubPlayer: w.T("Club player"),
		scripted.Veteran: w.T("Veteran"), scripted.Master: w.T("Master"),
	}[strength]
}

// IfDrawable returns text, or "" if the game's own fonts lack any of it.
func (w *Words) IfDrawable(text string) string {
	if strings.ContainsFunc(text, func(char rune) bool { return !w.HasGlyph(char) }) {
		return ""
	}
	return text
}
