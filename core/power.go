package core

import (
	"fmt"
	"sort"
)

// Power is a kind of power-up. A game has them under [Rules.PowerUps].
type Power uint8

// The powers. Stored games depend on their values.
const (
	Undo   Power = iota // takes back the last move, swap or removal
	Swap                // exchanges two tiles
	Remove              // removes every tile with one number
)

// MaxUses is the most uses that a player can hold of each power.
const MaxUses = 2

// String returns "undo", "swap" or "remove".
func (p Power) String() string {
	if p > Remove {
		return fmt.Sprintf("Power(%d)", uint8(p))
	}
	return [...]string{"undo", "swap", "remove"}[p]
}

// Powers has the uses that are left of each [Power].
type Powers [Remove + 1]uint8

func firstPowers() Powers { return Powers{Undo: 2, Swap: 1} }

// Earner returns the tile that earns a use of a power each time that it is made:
// 128, 256 or 512, or under another merge rule the first that is as large.
func (r Rules) Earner(p Power) Tile { return r.Merge().AtLeast(128 << p) }

// Use is one use of a power.
type Use struct {
	Power Power
	Cells [2]Cell // of a swap
	Tile  Tile    // of a removal
	// At is the number of moves before it. An undo counts as used in the position that it
	// led to, and what it took back is no longer in the record.
	At int
}

// UsesAt returns the uses between the nth move and the next, in order.
func (r Record) UsesAt(n int) []Use { return r.Uses[r.usesBefore(n):r.usesBefore(n+1)] }

// usesBefore counts the uses that come before the nth move.
func (r *Record) usesBefore(n int) int {
	return sort.Search(len(r.Uses), func(i int) bool { return r.Uses[i].At >= n })
}

// checkUses says what is wrong with the form of a record's uses. [NewGame] checks
// the rest by playing them.
func (r *Record) checkUses() error {
	if len(r.Uses) > 0 && !r.Rules.PowerUps {
		return errNoPowerUps
	}
	at := 0
	for _, use := range r.Uses {
		if use.At < at || use.At > len(r.Moves) {
			return newProblem("the game's power-ups are out of order")
		}
		if err := use.check(r.Rules.Size); err != nil {
			return err
		}
		at = use.At
	}
	return nil
}

var errNoPowerUps = newProblem("these rules have no power-ups")

// check says why a use is possible on no board of a size.
func (u Use) check(size Size) error {
	switch {
	case u.Power > Remove:
		return newProblem("the power-up is unknown: {0}", ErrNewerVersion)
	case u.Power == Swap && (!size.contains(u.Cells[0]) || !size.contains(u.Cells[1])):
		return newProblem("a cell is off the board, which is {0}", size)
	}
	return nil
}

// earn adds the uses that a move is about to earn.
func (s *State) earn(d Direction, rules *Rules) {
	if _, gained := s.Board.Slide(d, nil); gained < rules.Earner(Undo).Value() {
		return // as for most moves, which so need no steps
	}
	var steps []Step
	after, _ := s.Board.Slide(d, &steps)
	for i := 0; i < len(steps); i++ {
		if !steps[i].Merged {
			continue
		}
		i++ // the next step is the other tile of the pair
		for p := range Power(len(s.Powers)) {
			if after.At(steps[i].To) == rules.Earner(p) {
				s.Powers[p] = min(s.Powers[p]+1, MaxUses)
			}
		}
	}
}

// spend pays for a use, and carries out a swap or a removal. On an error it changes nothing.
func (s *State) spend(use Use) (err error) {
	if s.Powers[use.Power] == 0 {
		return newProblem("no use of this power-up is left")
	}
	switch use.Power {
	case Swap:
		err = s.Board.swap(use.Cells[0], use.Cells[1])
	case Remove:
		err = s.Board.remove(use.Tile)
	case Undo:
	}
	if err == nil {
		s.Powers[use.Power]--
	}
	return err
}

func (b *Board) swap(first, second Cell) error {
	one, other := b.At(first), b.At(second)
	if one.Rank() == 0 || other.Rank() == 0 || one == other {
		return newProblem("a swap takes two tiles with different numbers")
	}
	b.tiles[first.index()], b.tiles[second.index()] = other, one
	return nil
}

func (b *Board) remove(unwanted Tile) error {
	after := *b
	for i, tile := range after.tiles {
		if tile == unwanted && tile != Wall {
			after.tiles[i] = 0
		}
	}
	switch {
	case after == *b:
		return newProblem("the board has no tile {0}", unwanted)
	case after.Top() == 0: // no move could follow
		return newProblem("a removal must leave a tile on the board")
	}
	*b = after
	return nil
}

// hasDifferentTiles reports whether there is anything to swap, or to remove.
func (b *Board) hasDifferentTiles() bool {
	top := b.Top()
	for _, tile := range b.tiles {
		if tile.Rank() != 0 && tile != top {
			return true
		}
	}
	return false
}
