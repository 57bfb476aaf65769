package launch

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/problem"
	"twenty48/internal/session"
)

// ruleOptions are the options that choose the rules. A nil field was not given.
type ruleOptions struct {
	size       *core.Size
	preset     *session.Preset
	merge      *core.Merge
	walls      *int
	startTiles *int
	fourChance *float64
	dealer     *core.Dealer
	// These two can be read only once the merge rule is known.
	newTiles  *string
	target    *string
	moveLimit *int
	timeLimit *int64
}

// rules returns the mode's rules, changed by each other option that was given.
func (o ruleOptions) rules() (core.Rules, error) {
	rules := cmp.Or(o.preset, &session.Presets()[0]).On(*cmp.Or(o.size, &core.Size{Rows: 4, Cols: 4}))
	rules.Walls = *cmp.Or(o.walls, &rules.Walls)
	rules.StartTiles = *cmp.Or(o.startTiles, &rules.StartTiles)
	rules.FourChance = *cmp.Or(o.fourChance, &rules.FourChance)
	rules.MoveLimit = *cmp.Or(o.moveLimit, &rules.MoveLimit)
	rules.TimeLimitMillis = *cmp.Or(o.timeLimit, &rules.TimeLimitMillis)
	if o.merge != nil {
		rules = rules.WithMerge(*o.merge)
	}
	rules.Dealer = *cmp.Or(o.dealer, &rules.Dealer)
	if o.newTiles != nil {
		if o.fourChance != nil {
			return core.Rules{}, problem.New("give new-tiles or four-chance, not both")
		}
		chances, err := rules.Merge().ParseNewTiles(*o.newTiles)
		if err != nil {
			return core.Rules{}, err
		}
		rules = rules.WithDeal(core.Deal{Chances: chances, Dealer: rules.Dealer})
	}
	rules.Target = session.UsualTarget(rules)
	if o.target != nil {
		target, err := rules.Merge().ParseTile(*o.target)
		if err != nil {
			return core.Rules{}, err
		}
		rules.Target = target
	}
	return rules, rules.Check()
}

// underAnyMerge returns a function that returns its text if parse reads that under any merge rule.
func underAnyMerge[T core.Tile | [core.NewTileRanks]float64](parse func(core.Merge, string) (T, error)) func(string) (string, error) {
	return func(text string) (string, error) {
		for _, merge := range core.Merges() {
			if _, err := parse(merge, text); err == nil {
				return text, nil
			}
		}
		_, err := parse(core.Doubles, text)
		return "", err
	}
}

func parseCount(text string) (int, error) {
	count, err := strconv.Atoi(text)
	if err != nil {
		return 0, problem.New("{0} is not a whole number", problem.Quote(text, 20))
	}
	return count, nil
}

func parseChance(text string) (float64, error) {
	chance, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, problem.New("{0} is not a chance: write a number from 0 to 1, such as 0.1", problem.Quote(text, 20))
	}
	return chance, nil
}

func parseMillis(text string) (int64, error) {
	length, err := time.ParseDuration(strings.ToLower(text))
	if err != nil || length < 0 || length%time.Millisecond != 0 {
		return 0, problem.New("{0} is not a time: write one such as 3m or 90s, in whole milliseconds", problem.Quote(text, 20))
	}
	return length.Milliseconds(), nil
}
