package core

import "math"

// NewTileRanks is the number of tiles, from the smallest, that can be dealt: 2 to 64
// under the classic merge rule.
const NewTileRanks = 6

// chanceSteps is the precision of a sum of chances, which hides the errors of rounding
// in a sum such as 0.7 + 0.2 + 0.1.
const chanceSteps = 1e9

// Deal is how new tiles are dealt: which come, and where. It is the part of the [Rules]
// that a player needs in order to look ahead.
type Deal struct {
	// Chances are those of the merge rule's tiles, from the smallest. They add up to 1.
	Chances [NewTileRanks]float64
	Dealer  Dealer
}

// Deal returns how new tiles are dealt.
func (r Rules) Deal() Deal {
	deal := Deal{Dealer: r.Dealer}
	deal.Chances[1] = r.FourChance
	copy(deal.Chances[2:], r.LargerChances[:])
	deal.Chances[0] = max(0, deal.chanceLeft())
	return deal
}

// WithDeal returns the rules with another deal. The target moves only if it has to.
func (r Rules) WithDeal(deal Deal) Rules {
	r.FourChance, r.Dealer = deal.Chances[1], deal.Dealer
	copy(r.LargerChances[:], deal.Chances[2:])
	r.Target = max(r.MinTarget(), min(r.Target, r.MaxTarget()))
	return r
}

// TopRank returns the rank of the largest tile that is dealt.
func (d Deal) TopRank() int {
	rank := NewTileRanks
	for rank > 1 && d.Chances[rank-1] == 0 {
		rank--
	}
	return rank
}

// IsPlain reports whether only the two smallest tiles are dealt, and at random.
func (d Deal) IsPlain() bool { return d.Dealer == Random && d.TopRank() <= 2 }

// chanceLeft returns what the chances lack to add up to 1.
func (d Deal) chanceLeft() float64 {
	left := 1.0
	for _, chance := range d.Chances {
		left -= chance
	}
	return math.Round(left*chanceSteps) / chanceSteps
}

func (d Deal) check() error {
	if int(d.Dealer) >= len(dealers()) {
		return newProblem("the dealer is unknown: {0}", ErrNewerVersion)
	}
	for _, chance := range d.Chances[1:] {
		if err := checkChance(chance); err != nil {
			return err
		}
	}
	if left := d.chanceLeft(); math.Abs(left) > 1/chanceSteps {
		return newProblem("the chances of the new tiles add up to {0}, not 1", math.Round((1-left)*chanceSteps)/chanceSteps)
	}
	return nil
}

func checkChance(chance float64) error {
	if chance >= 0 && chance <= 1 { // NaN fails both
		return nil
	}
	return newProblem("the chance of a new tile is from 0 to 1, not {0}", chance)
}

// Cells appends the cells where the dealer may put a tile on a board, by rows. Each of
// them is as likely as the others.
func (d Dealer) Cells(board Board, tile Tile, into []Cell) []Cell {
	var buffer [MaxSide * MaxSide]uint8
	for _, index := range d.choices(&board, tile, board.emptyIndexes(&buffer)) {
		into = append(into, cellAt(int(index)))
	}
	return into
}

// emptyIndexes lists the empty cells as indexes into Board.tiles, which it keeps in a buffer.
func (b *Board) emptyIndexes(buffer *[MaxSide * MaxSide]uint8) []uint8 {
	count := 0
	for row := range int(b.rows) {
		for i := row * MaxSide; i < row*MaxSide+int(b.cols); i++ {
			buffer[count] = uint8(i)
			count += oneIfEmpty(b.tiles[i])
		}
	}
	return buffer[:count]
}

// choices keeps those of the empty cells that are rated highest. It overwrites the list.
func (d Dealer) choices(board *Board, tile Tile, empty []uint8) []uint8 {
	if d == Random {
		return empty
	}
	rate, best, highest := dealers()[d].rate, empty[:0], math.MinInt
	for _, index := range empty {
		cell := cellAt(int(index))
		switch rating := rate(board.With(cell, tile), cell); {
		case rating > highest:
			best, highest = append(best[:0], index), rating
		case rating == highest:
			best = append(best, index)
		}
	}
	return best
}
