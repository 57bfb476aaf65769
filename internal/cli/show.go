//go:build !js

package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"strings"

	"twenty48/core"
	"twenty48/internal/control"
)

func (p *Program) show(flags *flag.FlagSet, operands func() ([]string, error)) error {
	asJSON := flags.Bool("json", false, "print the state as the control protocol does")
	rules := newRuleFlags(flags)
	name, err := oneFile(operands)
	if err != nil {
		return err
	}
	game, best, err := p.readGame(name)
	if err == nil {
		game, err = rules.applyTo(game)
	}
	if err != nil {
		return err
	}
	if *asJSON {
		return json.NewEncoder(p.Out).Encode(control.StateOf(game, best))
	}
	_, err = io.WriteString(p.Out, describe(game))
	return err
}

// describe returns a title and the board, which can be read again as a position.
func describe(game *core.Game) string {
	var text strings.Builder
	state := game.State()
	size, width := state.Board.Size(), len(state.Board.Top().String())
	fmt.Fprintf(&text, "%v board, score %d, moves %d", size, state.Score, state.Moves)
	if game.Won() {
		text.WriteString(", won")
	}
	if game.Over() {
		text.WriteString(", over")
	}
	for cell, tile := range state.Board.All() {
		before, value := " ", tile.String()
		if cell.Col == 0 {
			before = "\n"
		}
		if tile == 0 {
			value = "."
		}
		fmt.Fprintf(&text, "%s%*s", before, width, value)
	}
	return text.String() + "\n"
}
