package core

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Rules are the parameters of a game. They are comparable.
type Rules struct {
	Size       Size
	StartTiles int     // from 1 to one less than the number of cells
	FourChance float64 // that a new tile is a 4 and not a 2, from 0 to 1
	Target     Tile    // the tile that wins, from 8 to [Rules.MaxTarget]
}

// Classic returns the usual rules for a size: two starting tiles, a 4 in 10% of
// new tiles, and a target of 2048, or less on boards of under twelve cells.
func Classic(size Size) Rules {
	return Rules{Size: size, StartTiles: 2, FourChance: 0.1, Target: Tile(min(11, size.Cells()-1))}
}

// IsClassic reports whether these are the [Classic] rules for their size.
func (r Rules) IsClassic() bool { return r == Classic(r.Size) }

// MaxTarget returns the largest tile that can be made on this size with this
// chance of a 4, within [MaxMoves].
func (r Rules) MaxTarget() Tile {
	const withinMaxMoves = 20
	reachable := r.Size.Cells()
	if r.FourChance > 0 {
		reachable++
	}
	return Tile(min(reachable, withinMaxMoves))
}

// Check says what is wrong with the rules, if anything.
func (r Rules) Check() error {
	if err := r.Size.check(); err != nil {
		return err
	}
	const eight Tile = 3 // the first tile that is never dealt
	switch {
	case r.StartTiles < 1 || r.StartTiles >= r.Size.Cells():
		return newProblem("a {0} game starts with 1 to {1} tiles, not {2}", r.Size, r.Size.Cells()-1, r.StartTiles)
	case !(r.FourChance >= 0 && r.FourChance <= 1): // NaN fails both
		return newProblem("the chance of a 4 is from 0 to 1, not {0}", r.FourChance)
	case r.Target < eight || r.Target > r.MaxTarget():
		return newProblem("the target of this {0} game is from 8 to {1}, not {2}", r.Size, r.MaxTarget(), r.Target)
	}
	return nil
}

// MarshalText writes size, starting tiles, chance of a 4 and target, as in
// "4x4/2/0.1/2048".
func (r Rules) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%v/%d/%v/%v", r.Size, r.StartTiles, r.FourChance, r.Target), nil
}

// UnmarshalText reads and checks what MarshalText wrote.
func (r *Rules) UnmarshalText(text []byte) error {
	fields := strings.Split(string(text), "/")
	if len(fields) != 4 {
		return newProblem("{0} is not a set of rules such as 4x4/2/0.1/2048", fmt.Sprintf("%.40q", text))
	}
	size, sizeErr := ParseSize(fields[0])
	startTiles, startErr := strconv.Atoi(fields[1])
	fourChance, chanceErr := strconv.ParseFloat(fields[2], 64)
	target, targetErr := ParseTile(fields[3])
	rules := Rules{size, startTiles, fourChance, target}
	if err := cmp.Or(sizeErr, startErr, chanceErr, targetErr, rules.Check()); err != nil {
		return err
	}
	*r = rules
	return nil
}
