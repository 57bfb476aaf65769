// Package scripted has players that follow a fixed rule, from random to strong. They
// stand in for people when the coach is tested and puzzles are mined, and five of them
// are opponents.
package scripted

import (
	"math/rand/v2"

	"twenty48/ai"
	"twenty48/core"
)

// Player chooses a legal move in a game that is not over. One that thinks is not safe
// for concurrent use.
type Player func(board core.Board, deal core.Deal, random *rand.Rand) core.Direction

// Rung is a player on the ladder.
type Rung struct {
	Name   string
	Player Player
}

// Ladder returns players from the weakest to the strongest. The last one uses the
// model, which should be that of the board's size.
func Ladder(model *ai.Model) []Rung {
	return []Rung{
		{"random", Random},
		{"masher", Masher},
		{"careless", Slipping(Thinking(nil, 1), 0.1)},
		{"thumb-1", Thinking(nil, 1)},
		{"thumb-2", Thinking(nil, 2)},
		{"network", Slipping(Thinking(model, 1), 0.005)},
	}
}

// Legal lists the legal moves.
func Legal(board core.Board) (moves []core.Direction) {
	for _, d := range core.Directions() {
		if slid, _ := board.Slide(d, nil); slid != board {
			moves = append(moves, d)
		}
	}
	return moves
}

// Random plays any legal move.
func Random(board core.Board, _ core.Deal, random *rand.Rand) core.Direction {
	moves := Legal(board)
	return moves[random.IntN(len(moves))]
}

// Masher presses left and down without looking, and right or up only when it must.
func Masher(board core.Board, _ core.Deal, random *rand.Rand) core.Direction {
	order := [...]core.Direction{core.Left, core.Down, core.Right}
	if random.IntN(2) == 0 {
		order[0], order[1] = order[1], order[0]
	}
	for _, d := range order {
		if slid, _ := board.Slide(d, nil); slid != board {
			return d
		}
	}
	return core.Up
}

// Thinking returns a player that looks a number of moves ahead. With no model it
// judges boards by rules of thumb.
func Thinking(model *ai.Model, depth int) Player {
	return limited(model, ai.Limit{Depth: depth})
}

// Slipping returns a player that plays a share of its moves at random.
func Slipping(player Player, share float64) Player {
	return func(board core.Board, deal core.Deal, random *rand.Rand) core.Direction {
		if random.Float64() < share {
			return Random(board, deal, random)
		}
		return player(board, deal, random)
	}
}

// Play plays a game until it is over or has mostMoves moves. The seed decides both the
// tiles and the player's whims. It panics if the rules are not valid.
func Play(player Player, rules core.Rules, seed uint64, mostMoves int) *core.Game {
	game, err := core.NewGame(core.Record{Rules: rules, Origin: core.GivenSeed, Seed: seed})
	if err != nil {
		panic(err)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for !game.Over() && game.Len() < mostMoves {
		game.Move(player(game.State().Board, rules.Deal(), random), nil)
	}
	return game
}
