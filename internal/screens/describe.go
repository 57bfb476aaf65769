package screens

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// gameRow is a game in a list. Beside the score it has aside, if that is not empty.
func (s *Stack) gameRow(id string, game play.Summary, score int64, aside string) *ui.Node {
	facts := dotted(s.N("{0} move|{0} moves", game.Moves), s.dateOf(game))
	marks := s.marksOf(game)
	words := grow(centred(column(0,
		row(gap, grow(bold(s.Number(score), 17, theme.Text)), oneLine(note(aside))),
		note(facts),
		onlyIf(marks != "", note(marks)))))
	label := dotted(s.Number(score), s.T("top tile {0}", game.Top.String()), aside, facts, marks)
	return pressable(id, label, func() { s.watchStored(game.ID) }, chip(row(10, tile(game.Top, 46), words), ui.Pad(10, 8)))
}

func (s *Stack) factsOf(state core.State) string {
	return dotted(s.N("{0} move|{0} moves", state.Moves), s.T("top tile {0}", state.Board.Top().String()))
}

func (s *Stack) dateOf(game play.Summary) string {
	if game.StartedUnix == 0 {
		return ""
	}
	zone := s.Now().Location()
	if game.Origin == core.Daily {
		zone = time.UTC // the challenge's own date
	}
	return s.Date(time.Unix(game.StartedUnix, 0).In(zone))
}

// marksOf says how a game differs from one played plainly to its end.
func (s *Stack) marksOf(game play.Summary) string {
	var marks []string
	if !game.Over {
		marks = append(marks, s.T("Unfinished"))
	}
	switch game.Origin {
	case core.Position:
		marks = append(marks, s.T("Set-up position"))
	case core.Imported:
		marks = append(marks, s.T("Imported"))
	case core.Practice:
		marks = append(marks, s.T("Practice"))
	default:
		if game.Assisted && !game.Autoplayed {
			marks = append(marks, s.T("Assisted after {0} points", s.Number(game.UnassistedScore)))
		}
	}
	if game.Autoplayed {
		marks = append(marks, s.T("Played by the AI"))
	}
	return dotted(marks...)
}

func sizeName(size core.Size) string { return fmt.Sprintf("%d×%d", size.Rows, size.Cols) }

func (s *Stack) rulesName(rules core.Rules) string {
	if rules.IsClassic() {
		return sizeName(rules.Size)
	}
	return s.T("{0}, own rules", sizeName(rules.Size))
}

func (s *Stack) rulesInFull(rules core.Rules) string {
	return dotted(s.N("{0} starting tile|{0} starting tiles", rules.StartTiles),
		s.T("{0} fours", s.Percent(rules.FourChance)), s.T("target {0}", rules.Target.String()))
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// ifDrawable returns text from outside the game, or "" if the fonts lack any of it.
func (s *Stack) ifDrawable(value string) string {
	if strings.ContainsFunc(value, func(r rune) bool { return !s.Font.Has(r) }) {
		return ""
	}
	return value
}

// legible returns text from outside the game with a sign for each character that
// the fonts lack.
func (s *Stack) legible(value string) string {
	return strings.Map(func(char rune) rune {
		if !s.Font.Has(char) {
			return '·'
		}
		return char
	}, value)
}
