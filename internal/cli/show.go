//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"twenty48/core"
	"twenty48/internal/control"
	"twenty48/internal/play"
)

func (p *Program) show(flags *flag.FlagSet, operands func() ([]string, error)) error {
	asJSON := flags.Bool("json", false, "print the state as the control protocol does")
	name, err := oneFile(operands)
	if err != nil {
		return err
	}
	content, err := p.readGames(name)
	if err != nil {
		return err
	}
	game, best := content.Game, int64(0)
	if backup := content.Backup; backup != nil {
		if game, err = playedLast(backup); err != nil {
			return about(name, err)
		}
		best = backup.Profile.Standings[game.Rules()].Best
	}
	if *asJSON {
		return json.NewEncoder(p.Out).Encode(control.StateOf(game, best))
	}
	_, err = io.WriteString(p.Out, describe(game))
	return err
}

// playedLast checks all of a backup's games, and returns the current one or else
// the last in the list.
func playedLast(backup *play.Backup) (last *core.Game, err error) {
	for i, record := range backup.Games {
		game, err := core.NewGame(record)
		if err != nil {
			return nil, fmt.Errorf("game %d of the backup: %w", i+1, err)
		}
		if last == nil || last.Notes.ID != backup.Profile.Last {
			last = game
		}
	}
	if last == nil {
		return nil, errors.New("the backup holds no game")
	}
	return last, nil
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
