package launch

import (
	"slices"
	"strings"
	"testing"
)

// rulesFrom returns the rules that options such as "size=5 mode=blitz" choose, or the error.
func rulesFrom(options string) string {
	var o Options
	for option := range strings.FieldsSeq(options) {
		name, value, _ := strings.Cut(option, "=")
		all := o.Parameters()
		if err := all[slices.IndexFunc(all, func(p Parameter) bool { return p.Name == name })].Set(value); err != nil {
			return err.Error()
		}
	}
	opening, err := o.Opening()
	if err != nil {
		return err.Error()
	}
	text, _ := opening.Rules.MarshalText()
	return string(text)
}

func TestOptionsChooseTheRulesInAnyOrder(t *testing.T) {
	for options, want := range map[string]string{
		"mode=classic":                         "4x4/2/0.1/2048",
		"mode=Fibonacci":                       "4x4/2/0.1/2584/merge=fibonacci",
		"mode=walls":                           "4x4/2/0.1/2048/walls=2",
		"mode=hundred":                         "4x4/2/0.1/2048/moves=100",
		"size=5 mode=blitz":                    "5x5/2/0.1/2048/millis=180000",
		"mode=POWER size=5":                    "5x5/2/0.1/2048/power",
		"mode=sprint":                          "4x4/2/0.1/512/race",
		"merge=FIBONACCI mode=sprint":          "4x4/2/0.1/610/merge=fibonacci/race",
		"target=8 merge=fibonacci":             "4x4/2/0.1/8/merge=fibonacci",
		"walls=3 size=3":                       "3x3/2/0.1/32/walls=3",
		"time-limit=1M30S move-limit=7":        "4x4/2/0.1/2048/moves=7/millis=90000",
		"walls=0 mode=walls":                   "4x4/2/0.1/2048",
		"dealer=Hostile":                       "4x4/2/0.1/2048/dealer=hostile",
		"new-tiles=4:0.1,2:0.9":                "4x4/2/0.1/2048",
		"size=2 new-tiles=2:0.5,16:0.5":        "2x2/2/0/32/new-tiles=2:0.5,16:0.5",
		"new-tiles=1:0.5,3:0.5 mode=fibonacci": "4x4/2/0/2584/merge=fibonacci/new-tiles=1:0.5,3:0.5",
		"new-tiles=1:0.5,3:0.5":                "1 is not a tile: tiles are powers of two, from 2",
		"new-tiles=2:1 four-chance=0.5":        "give new-tiles or four-chance, not both",
		"target=13":                            "13 is not a tile: tiles are powers of two, from 2",
		"target=2048 mode=fibonacci":           "2048 is not a tile: write 0, 1, 2, 3, 5, 8 and so on",
		"walls=9":                              "a 4x4 game has 0 to 8 walls, not 9",
		"time-limit=25h":                       "the limit on time is from 0, for none, to 24 hours",
		"time-limit=3":                         `"3" is not a time: write one such as 3m or 90s, in whole milliseconds`,
		"mode=zen":                             `"zen" is not one of the modes: classic, fibonacci, walls, hundred, blitz, sprint, power`,
	} {
		if got := rulesFrom(options); got != want {
			t.Errorf("%s: got %s, want %s", options, got, want)
		}
	}
}

func TestNewTilesReplaceADefaultChanceOfAFour(t *testing.T) {
	defaults, given := Options{ruleOptions: ruleOptions{fourChance: new(0.5)}}, Options{}
	all := given.Parameters()
	if err := all[slices.IndexFunc(all, func(p Parameter) bool { return p.Name == "new-tiles" })].Set("8:1"); err != nil {
		t.Fatal(err)
	}
	if opening, _, err := given.Over(defaults); err != nil || opening.Rules.Deal().Chances[2] != 1 {
		t.Errorf("got %+v: %v", opening.Rules, err)
	}
}
