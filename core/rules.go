package core

// MaxTimeLimitMillis is the longest time limit: a day.
const MaxTimeLimitMillis = 24 * 60 * 60 * 1000

// Rules are the parameters of a game. They are comparable.
type Rules struct {
	Size       Size
	StartTiles int     // from 1 to one less than the number of open cells
	FourChance float64 // that a new tile is a 4, from 0 to 1
	// Target is the tile that wins, from [Rules.MinTarget] to [Rules.MaxTarget]. Its merge
	// rule is the game's: see [Rules.WithMerge].
	Target Tile

	// Each of the following is off at its zero value.

	Walls           int   // cells that stop tiles, placed by the seed; up to [Rules.MaxWalls]
	MoveLimit       int   // the game ends after so many moves
	TimeLimitMillis int64 // the game ends when [Notes.PlayedMillis] reaches this
	Race            bool  // the game ends at the target, and its result is the time
	PowerUps        bool  // the player has a few uses of each [Power], and earns more

	// With FourChance, these two make up the [Deal]. LargerChances are those of an 8, a 16
	// and so on, and a 2 has the chance that is left.
	Dealer        Dealer
	LargerChances [NewTileRanks - 2]float64
}

// Classic returns the usual rules for a size: two starting tiles, a 4 in 10% of
// new tiles, and a target of 2048, or less on boards of under twelve cells.
func Classic(size Size) Rules {
	return Rules{Size: size, StartTiles: 2, FourChance: 0.1, Target: Tile(min(11, size.Cells()-1))}
}

// RulesFor returns the usual rules for a board's size, walls and merge rule.
func RulesFor(board Board) Rules {
	rules := Classic(board.Size())
	rules.Walls = board.Walls()
	return rules.WithMerge(board.Top().Merge())
}

// IsClassic reports whether these are the [Classic] rules for their size.
func (r Rules) IsClassic() bool { return r == Classic(r.Size) }

// Merge returns the merge rule.
func (r Rules) Merge() Merge { return r.Target.Merge() }

// WithMerge returns the rules under a merge rule, with the usual target for their
// size and walls: the first tile that is as large as the classic one.
func (r Rules) WithMerge(m Merge) Rules {
	r.Target = m.AtLeast(Tile(max(3, min(11, r.openCells()-1))).Value())
	r.Target = max(r.Target, r.MinTarget())
	return r
}

// LastMove returns the length at which a game ends even if a move is still legal.
func (r Rules) LastMove() int {
	if r.MoveLimit == 0 {
		return MaxMoves
	}
	return r.MoveLimit
}

// MaxWalls returns the most walls on this size: half the cells, if that leaves three.
func (r Rules) MaxWalls() int { return min(r.Size.Cells()/2, r.Size.Cells()-3) }

func (r Rules) openCells() int { return r.Size.Cells() - r.Walls }

// MinTarget returns the first tile that is larger than all new ones, from the third, 8.
func (r Rules) MinTarget() Tile { return r.Merge().Tile(max(3, r.Deal().TopRank()+1)) }

// MaxTarget returns the largest tile that can be made on this size with these
// new tiles, within [MaxMoves]. Under another merge rule than [Doubles] it is
// the last tile that is no larger than that one.
func (r Rules) MaxTarget() Tile {
	const withinMaxMoves = 20
	reachable := r.openCells() + r.Deal().TopRank() - 1
	doubled := Tile(min(reachable, withinMaxMoves))
	return r.Merge().AtLeast(doubled.Value()+1) - 1
}

// Check says what is wrong with the rules, if anything.
func (r Rules) Check() error {
	if err := r.Size.check(); err != nil {
		return err
	}
	if err := r.Deal().check(); err != nil {
		return err
	}
	switch {
	case !r.Merge().exists():
		return newProblem("the merge rule is unknown: {0}", ErrNewerVersion)
	case r.Walls < 0 || r.Walls > r.MaxWalls():
		return newProblem("a {0} game has 0 to {1} walls, not {2}", r.Size, r.MaxWalls(), r.Walls)
	case r.StartTiles < 1 || r.StartTiles >= r.openCells():
		return newProblem("a {0} game starts with 1 to {1} tiles, not {2}", r.Size, r.openCells()-1, r.StartTiles)
	case r.Target < r.MinTarget() || r.Target > r.MaxTarget():
		return newProblem("the target of this {0} game is from {1} to {2}, not {3}", r.Size, r.MinTarget(), r.MaxTarget(), r.Target)
	case r.MoveLimit < 0 || r.MoveLimit > MaxMoves:
		return newProblem("the limit on moves is from 0, for none, to {0}, not {1}", MaxMoves, r.MoveLimit)
	case r.TimeLimitMillis < 0 || r.TimeLimitMillis > MaxTimeLimitMillis:
		return newProblem("the limit on time is from 0, for none, to 24 hours")
	}
	return nil
}

// isBasic reports whether the rules are only a size, starting tiles, a chance and a
// classic target. Those are all that the first version of a replay holds.
func (r Rules) isBasic() bool {
	return r.Merge() == Doubles && r == Rules{Size: r.Size, StartTiles: r.StartTiles, FourChance: r.FourChance, Target: r.Target}
}
