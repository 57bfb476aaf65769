//go:build !js

package cli

import (
	"errors"
	"flag"
	"fmt"

	"twenty48/core"
	"twenty48/internal/formats"
	"twenty48/internal/session"
)

// benchSpan is the part of a game that bench plays. Its zero value is all of it.
type benchSpan struct {
	from   string        // the file of starts
	starts []core.Record // taken in turn
	until  int64         // a tile's value
}

func (s *benchSpan) addFlags(flags *flag.FlagSet) {
	flags.StringVar(&s.from, "from", "", "start the games from the boards in this `FILE` in turn, one BOARD a line")
	flags.Int64Var(&s.until, "until", 0, "stop a game when it has made this `TILE`")
}

// lastTile returns the tile of -until under a merge rule, or 0 if a merge cannot make it.
func (s *benchSpan) lastTile(merge core.Merge) core.Tile {
	if tile := merge.AtLeast(s.until); tile.Value() == s.until && tile.Rank() > 1 {
		return tile
	}
	return 0
}

func (s *benchSpan) isOver(board core.Board) bool {
	return s.until > 0 && board.Top().Value() >= s.until
}

// readStarts reads the file of -from. Its first board decides what the flags leave open.
func (p *Program) readStarts(b *benchmark, rules *ruleFlags) error {
	source, err := p.openInput(b.from)
	if err != nil {
		return about(b.from, err)
	}
	defer source.Close()
	err = formats.ReadBoards(source, func(board core.Board) error {
		if len(b.starts) > 0 && board.Size() != b.rules.Size {
			return fmt.Errorf("the board is %v, but the games are on %v", board.Size(), b.rules.Size)
		}
		game, err := core.NewGame(session.SetUp(board, 0))
		if err == nil {
			game, err = rules.applyTo(game)
		}
		switch {
		case err != nil:
			return err
		case !game.CanMove():
			return errors.New("no move is possible")
		case b.isOver(board):
			return fmt.Errorf("the board has %v already, where -until stops", board.Top())
		}
		b.rules, b.starts = game.Rules(), append(b.starts, game.Record())
		return nil
	})
	if err != nil {
		return about(b.from, err)
	}
	return nil
}
