package scripted

import (
	"context"
	"math/rand/v2"

	"twenty48/ai"
	"twenty48/core"
)

// Strength is one of five players that people measure themselves against. None needs a
// model, and each plays the same game from the same seed on every machine.
type Strength int

// The strengths. On 4x4 each scores two or three times as much as the one before.
const (
	Novice Strength = iota
	Amateur
	ClubPlayer
	Veteran
	Master
)

// Strengths returns all strengths, the weakest first.
func Strengths() [5]Strength { return [...]Strength{Novice, Amateur, ClubPlayer, Veteran, Master} }

// Player returns a new player of this strength.
func (s Strength) Player() Player {
	switch s {
	case Novice:
		return Random
	case Amateur:
		return Slipping(reproducible(1), 0.2)
	case ClubPlayer:
		return reproducible(1)
	case Veteran:
		return Slipping(reproducible(2), 0.02)
	default:
		return reproducible(2)
	}
}

// reproducible is [Thinking] without a model, and with the limit on work that makes a
// search the same on every machine.
func reproducible(depth int) Player {
	const ample = 1 << 16
	return limited(nil, ai.Limit{Depth: depth, Work: ample})
}

func limited(model *ai.Model, limit ai.Limit) Player {
	player := ai.NewPlayer(ai.Options{Model: model})
	return func(board core.Board, deal core.Deal, _ *rand.Rand) core.Direction {
		return player.AdviseUnder(context.Background(), board, deal, limit).Best
	}
}
