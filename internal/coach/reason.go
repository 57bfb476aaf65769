package coach

import (
	"sort"

	"twenty48/core"
	"twenty48/internal/coach/lesson"
)

// Code names a way in which one move is plainly better than another. Codes are printed
// for other programs and stored, so one that is read may be none of these.
type Code string

// The codes. Each comment says what the worse move does and the better one does not,
// and which fields of [Reason] are set.
const (
	Risk     Code = "risk"   // is more likely to end the game at once: Chance, BetterChance
	Cornered Code = "corner" // leaves the largest tile outside the corners: Tile, Moved
	Forced   Code = "forced" // lets the new tile force the largest out of its corner: Tile
	Anchor   Code = "anchor" // leaves a large tile further from the edge that holds the most: Tile, Edge
	Chain    Code = "chain"  // leaves a tile further from a larger one: Tile, Larger
	Merge    Code = "merge"  // neither makes a large tile nor puts its halves side by side: Tile, Moved
	Room     Code = "room"   // merges fewer tiles, or leaves fewer side by side to merge next: Moved
	Only     Code = "only"   // for a hint: no other move is legal
	Even     Code = "even"   // the moves are a tie
	Other    Code = "other"  // no reason was found
)

// Ideas lists the codes that name something to learn. Each has a lesson.
func Ideas() []Code { return []Code{Risk, Cornered, Forced, Anchor, Chain, Merge, Room} }

// Rule returns the rule of the lesson that teaches an idea, or "" for any other code.
func (c Code) Rule() lesson.Rule {
	return map[Code]lesson.Rule{
		Risk: lesson.Trouble, Cornered: lesson.Corner, Forced: lesson.WayOut, Anchor: lesson.Anchor,
		Chain: lesson.Chain, Merge: lesson.Large, Room: lesson.Pairs,
	}[c]
}

// Reason is the idea that accounts for the difference between two moves, as a fact about
// the tiles that they slide. It stays true whatever new tile comes.
type Reason struct {
	Code          Code
	Worse, Better core.Direction

	Tile, Larger         core.Tile
	Chance, BetterChance float64
	Edge                 core.Direction
	// Moved says that the move itself does it: the worse one takes the tile out of its
	// corner, or the better one merges at once.
	Moved bool

	Marks     Marks
	Exception Exception
}

// Exception is an idea that the better move goes against, unless its code is "". For
// [Cornered], the move takes Tile out of its corner; for [Merge], it passes up making Tile.
type Exception struct {
	Code Code
	Tile core.Tile
}

// Marks are the cells that a reason speaks of: on the board before the move, and on
// the boards after each slide, without the new tile.
type Marks struct{ Before, Worse, Better []core.Cell }

// Compare says why one legal move on a board is worse than another, from the boards alone.
// The code is [Other] unless the move is clearly worse by all ideas taken together, so it
// never finds a reason both ways.
func Compare(board core.Board, deal core.Deal, worse, better core.Direction) Reason {
	c := comparison{board, deal, slide(board, worse), slide(board, better)}
	reason := c.reason()
	reason.Worse, reason.Better, reason.Exception = worse, better, c.exception()
	return reason
}

// whyWorse is [Compare] for a move that the AI has found worse. The weights underrate the
// corner, which the AI can often win back and a person cannot, so pulling a large tile
// out of it counts as the reason where they find none.
func whyWorse(board core.Board, deal core.Deal, worse, better core.Direction) Reason {
	reason := Compare(board, deal, worse, better)
	if reason.Code != Other || !board.IsClassic() {
		return reason
	}
	pulled, holds := comparison{board, deal, slide(board, worse), slide(board, better)}.corner()
	if holds && pulled.Moved && pulled.Tile >= anchorTile {
		pulled.Worse, pulled.Better, pulled.Exception = worse, better, reason.Exception
		return pulled
	}
	return reason
}

// reason names the idea that adds most to the difference, among those that a fact shows.
func (c comparison) reason() Reason {
	const (
		minTotal = 0.12 // in the units of the weights: the root of a difference in [Cost]
		minShare = 0.15 // of the total
	)
	if reason, differs := c.risk(); differs {
		return reason
	}
	shares, total := c.weigh()
	if total < minTotal {
		return Reason{Code: Other}
	}
	finders := map[Code]func() (Reason, bool){
		Cornered: c.corner, Forced: c.forced, Anchor: c.anchor, Chain: c.chain, Merge: c.merge, Room: c.room,
	}
	// A largest tile that is out of its corner also spoils the edge and the order.
	if _, holds := c.corner(); holds {
		shares[Cornered] += shares[Anchor] + shares[Chain]
	}
	ideas := Ideas()
	sort.SliceStable(ideas, func(i, j int) bool { return shares[ideas[i]] > shares[ideas[j]] })
	for _, idea := range ideas {
		if shares[idea] < minShare*total {
			break
		}
		if reason, holds := finders[idea](); holds {
			return reason
		}
	}
	return Reason{Code: Other}
}

// weigh returns by how much each idea favours the better move, and the sum of that.
// Corners, edges and order count only in the classic game.
func (c comparison) weigh() (shares map[Code]float64, total float64) {
	shares = map[Code]float64{}
	for _, trait := range Traits() {
		if trait.Idea == Merge || trait.Idea == Room || c.board.IsClassic() {
			share := weight(trait.Name) * (trait.Measure(c.better.board, c.deal) - trait.Measure(c.worse.board, c.deal))
			shares[trait.Idea] += share
			total += share
		}
	}
	return shares, total
}
