package leaderboard

import (
	"fmt"
	"strings"

	"twenty48/core"
	"twenty48/internal/problem"
)

// A racer's game is sent as letters, which only ever grow. A move is the first letter of
// its direction. A power-up is "z" for undo, "s" and the rows and columns of a swap, as
// in "s0031", or "x" and two digits for the rank of the tile to remove, as in "x03".
const (
	moveLetters = "udlr" // in the order of the directions' values
	digits      = "0123456789"
)

// FormatMoves writes moves as letters.
func FormatMoves(moves []core.Direction) string {
	letters := make([]byte, len(moves))
	for i, move := range moves {
		letters[i] = moveLetters[move]
	}
	return string(letters)
}

// FormatUse writes a power-up as letters.
func FormatUse(use core.Use) string {
	switch a, b := use.Cells[0], use.Cells[1]; use.Power {
	case core.Swap:
		return fmt.Sprintf("s%d%d%d%d", a.Row, a.Col, b.Row, b.Col)
	case core.Remove:
		return fmt.Sprintf("x%02d", use.Tile.Rank())
	default:
		return "z"
	}
}

// CutLetters parts letters after the first n, or after the power-up that lies across that place.
func CutLetters(letters string, n int) (head, rest string) {
	rest = letters
	if n > 0 {
		rest = strings.TrimLeft(letters[min(n, len(letters)):], digits)
	}
	return letters[:len(letters)-len(rest)], rest
}

// Play makes the moves and uses the power-ups that letters stand for. An error says why
// one is illegal, and leaves the game just before it.
func Play(game *core.Game, letters string) error {
	for letters != "" {
		var next string
		next, letters = CutLetters(letters, 1)
		if err := playOne(game, next); err != nil {
			return err
		}
	}
	return nil
}

func playOne(game *core.Game, letters string) error {
	digit := func(place int) int { return int(letters[place] - '0') }
	switch move := core.Direction(strings.Index(moveLetters, letters)); {
	case letters == "z":
		return game.Use(core.Use{Power: core.Undo})
	case letters[0] == 's' && len(letters) == 5:
		return game.Use(core.Use{Power: core.Swap, Cells: [2]core.Cell{{Row: digit(1), Col: digit(2)}, {Row: digit(3), Col: digit(4)}}})
	case letters[0] == 'x' && len(letters) == 3:
		return game.Use(core.Use{Power: core.Remove, Tile: game.Rules().Merge().Tile(10*digit(1) + digit(2))})
	case move > core.Right:
		return problem.New("write each move as u, d, l or r, and a power-up like z, s0031 or x03")
	case game.Move(move, nil).Moved:
		return nil
	case game.Over():
		return problem.New("the game has ended")
	default:
		return problem.New("{0} moves nothing", move)
	}
}
