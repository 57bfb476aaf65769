package control

import (
	"errors"
	"strconv"
	"strings"

	"twenty48/core"
	"twenty48/internal/session"
)

// powers is the uses that are left, as an answer gives them.
type powers struct {
	Undo   uint8 `json:"undo"`
	Swap   uint8 `json:"swap"`
	Remove uint8 `json:"remove"`
}

// powersOf returns nil for a game without power-ups.
func powersOf(game *core.Game) *powers {
	if !game.Rules().PowerUps {
		return nil
	}
	left := game.State().Powers
	return &powers{left[core.Undo], left[core.Swap], left[core.Remove]}
}

// isPowerUp reports whether a command's word asks for a power-up under some rules.
func isPowerUp(word string, rules core.Rules) bool {
	return word == "swap" || word == "remove" || word == "undo" && rules.PowerUps
}

// usePowerUp carries out undo, swap or remove.
func usePowerUp(s *session.Session, word, argument string) (err error) {
	use, rules := core.Use{Power: core.Undo}, s.Game().Rules()
	switch {
	case !rules.PowerUps:
		return errors.New("this game has no power-ups: start one with -mode power")
	case word == "swap":
		use.Power = core.Swap
		use.Cells, err = parseCells(argument)
	case word == "remove" && argument == "":
		err = errors.New("write remove TILE, such as remove 2")
	case word == "remove":
		use.Power = core.Remove
		use.Tile, err = rules.Merge().ParseTile(argument)
	case argument != "":
		err = errors.New("undo takes nothing after it")
	}
	if err != nil {
		return err
	}
	return s.Use(use)
}

// parseCells reads "ROW,COL ROW,COL", with any spaces around the commas.
func parseCells(text string) (cells [2]core.Cell, err error) {
	malformed := errors.New("write swap ROW,COL ROW,COL, such as swap 0,0 3,1; rows and columns count from 0")
	words := strings.Fields(strings.ReplaceAll(text, ",", " , "))
	if len(words) != 6 {
		return cells, malformed
	}
	for i := range cells {
		row, rowErr := strconv.Atoi(words[3*i])
		col, colErr := strconv.Atoi(words[3*i+2])
		if rowErr != nil || words[3*i+1] != "," || colErr != nil {
			return cells, malformed
		}
		cells[i] = core.Cell{Row: row, Col: col}
	}
	return cells, nil
}
