package coach

import (
	"math"

	"twenty48/core"
)

//go:generate go run ./fit weights.go

// Trait is a number for the board after a slide, which measures part of an idea. The
// program in the folder fit finds how much each one weighs.
type Trait struct {
	Name    string
	Idea    Code
	Measure func(slid core.Board, deal core.Deal) float64
}

// Traits lists the traits.
func Traits() []Trait {
	of := func(measure func(core.Board) float64) func(core.Board, core.Deal) float64 {
		return func(slid core.Board, _ core.Deal) float64 { return measure(slid) }
	}
	return []Trait{
		{"in corner", Cornered, of(inCorner)},
		{"forced out", Forced, forcedOut},
		{"off edge", Anchor, of(offEdge)},
		{"off corner", Anchor, of(offCorner)},
		{"disorder", Chain, of(disorder)},
		{"roughness", Chain, of(roughness)},
		{"trapped", Chain, of(trapped)},
		{"bulk", Chain, of(bulk)},
		{"next merge", Merge, of(bulkAfterNext)},
		{"crowding", Room, of(crowding)},
	}
}

// size is how much a tile matters to the order of a board. A new tile does not matter at all.
func size(tile core.Tile) float64 { return float64(max(0, tile.Rank()-smallTile.Rank())) }

func inCorner(board core.Board) float64 {
	if cornered(board) {
		return 1
	}
	return 0
}

func forcedOut(slid core.Board, deal core.Deal) float64 {
	chance, _ := chanceOf(mustLeaveCorner, slid, deal)
	return chance
}

// offEdge adds up how far the tiles are from the edge that they are nearest to, by size.
func offEdge(board core.Board) float64 {
	_, distance := homeEdge(board)
	return distance
}

// offCorner adds up how far the tiles are from the corner that they are nearest to, by
// the square of their size.
func offCorner(board core.Board) float64 {
	var from [4]float64 // by edge
	for cell, tile := range board.All() {
		for _, edge := range core.Directions() {
			from[edge] += size(tile) * size(tile) * float64(edgeDistance(board.Size(), cell, edge))
		}
	}
	return min(from[core.Up], from[core.Down]) + min(from[core.Left], from[core.Right])
}

// disorder adds up how far each row and column is from rising or falling all the way.
func disorder(board core.Board) (sum float64) {
	for _, line := range lines(board) {
		var rises, falls float64
		for i := 1; i < len(line); i++ {
			step := size(line[i])*size(line[i]) - size(line[i-1])*size(line[i-1])
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		sum += min(rises, falls)
	}
	return sum
}

// roughness adds up the differences in size between neighbours.
func roughness(board core.Board) (sum float64) {
	for _, line := range lines(board) {
		for i := 1; i < len(line); i++ {
			sum += math.Abs(size(line[i]) - size(line[i-1]))
		}
	}
	return sum
}

func trapped(board core.Board) float64 { return float64(len(trappedCells(board))) }

// bulk adds up the sizes of the tiles.
func bulk(board core.Board) (sum float64) {
	for _, tile := range board.All() {
		sum += size(tile)
	}
	return sum
}

// bulkAfterNext is the least bulk that one more slide can leave.
func bulkAfterNext(board core.Board) float64 {
	least := math.Inf(1)
	for _, d := range core.Directions() {
		next, _ := board.Slide(d, nil)
		least = min(least, bulk(next))
	}
	return least
}

// crowding rises steeply as the room that two more slides can make runs out.
func crowding(board core.Board) float64 { return 1 / float64(1+roomWithin(2, board)) }

// roomWithin returns the most empty cells that so many slides can leave without giving up
// the corner, new tiles aside.
func roomWithin(slides int, board core.Board) int {
	room := board.EmptyCells()
	if slides == 0 {
		return room
	}
	for _, d := range core.Directions() {
		if next, _ := board.Slide(d, nil); next != board && (cornered(next) || !cornered(board)) {
			room = max(room, roomWithin(slides-1, next))
		}
	}
	return room
}
