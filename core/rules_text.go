package core

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// MarshalText writes size, starting tiles, chance of a 4 and target, as in
// "4x4/2/0.1/2048". Any other rules follow by name, as in
// "4x4/2/0.1/2584/merge=fibonacci/walls=2/moves=100/millis=180000/race/power" and
// "4x4/2/0.15/2048/new-tiles=2:0.8,4:0.15,8:0.05/dealer=hostile".
func (r Rules) MarshalText() ([]byte, error) {
	text := fmt.Appendf(nil, "%v/%d/%v/%v", r.Size, r.StartTiles, r.FourChance, r.Target)
	if r.Merge() != Doubles {
		text = fmt.Appendf(text, "/merge=%v", r.Merge())
	}
	if r.Walls != 0 {
		text = fmt.Appendf(text, "/walls=%d", r.Walls)
	}
	if r.MoveLimit != 0 {
		text = fmt.Appendf(text, "/moves=%d", r.MoveLimit)
	}
	if r.TimeLimitMillis != 0 {
		text = fmt.Appendf(text, "/millis=%d", r.TimeLimitMillis)
	}
	if r.Race {
		text = append(text, "/race"...)
	}
	if r.PowerUps {
		text = append(text, "/power"...)
	}
	if deal := r.Deal(); deal.TopRank() > 2 {
		text = fmt.Appendf(text, "/new-tiles=%s", r.Merge().newTilesText(deal.Chances))
	}
	if r.Dealer != Random {
		text = fmt.Appendf(text, "/dealer=%v", r.Dealer)
	}
	return text, nil
}

// UnmarshalText reads and checks what MarshalText wrote.
func (r *Rules) UnmarshalText(text []byte) error {
	malformed := newProblem("{0} is not a set of rules such as 4x4/2/0.1/2048", fmt.Sprintf("%.40q", text))
	fields := strings.Split(string(text), "/")
	if len(fields) < 4 {
		return malformed
	}
	var rules Rules
	var merge Merge
	for _, field := range fields[4:] {
		var err error
		switch name, value, _ := strings.Cut(field, "="); {
		case name == "merge":
			merge, err = ParseMerge(value)
		case name == "walls":
			rules.Walls, err = strconv.Atoi(value)
		case name == "moves":
			rules.MoveLimit, err = strconv.Atoi(value)
		case name == "millis":
			rules.TimeLimitMillis, err = strconv.ParseInt(value, 10, 64)
		case name == "new-tiles":
			var chances [NewTileRanks]float64
			chances, err = merge.ParseNewTiles(value)
			copy(rules.LargerChances[:], chances[2:])
		case name == "dealer":
			rules.Dealer, err = ParseDealer(value)
		case field == "race":
			rules.Race = true
		case field == "power":
			rules.PowerUps = true
		default:
			err = malformed
		}
		if err != nil {
			return err
		}
	}
	var sizeErr, startErr, chanceErr, targetErr error
	rules.Size, sizeErr = ParseSize(fields[0])
	rules.StartTiles, startErr = strconv.Atoi(fields[1])
	rules.FourChance, chanceErr = strconv.ParseFloat(fields[2], 64)
	rules.Target, targetErr = merge.ParseTile(fields[3])
	if err := cmp.Or(sizeErr, startErr, chanceErr, targetErr, rules.Check()); err != nil {
		return err
	}
	*r = rules
	return nil
}
