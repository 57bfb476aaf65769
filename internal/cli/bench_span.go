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
	from   string       // the file of starts
	starts []core.Board // taken in turn
	until  core.Tile
}

func (s *benchSpan) addFlags(flags *flag.FlagSet) {
	flags.StringVar(&s.from, "from", "", "start the games from the boards in this `FILE` in turn, one BOARD a line")
	flags.Func("until", "stop a game when it has made this `TILE`", func(text string) (err error) {
		if s.until, err = core.ParseTile(text); err == nil && s.until.Value() < 4 {
			err = errors.New("that is no tile that a merge can make")
		}
		return err
	})
}

func (s *benchSpan) isOver(board core.Board) bool { return s.until != 0 && board.Top() >= s.until }

// readStarts reads the file of -from. Its first board gives the size, unless -size has.
func (p *Program) readStarts(b *benchmark, sizeGiven bool) error {
	source, err := p.openInput(b.from)
	if err != nil {
		return about(b.from, err)
	}
	defer source.Close()
	b.starts, err = formats.ReadBoards(source, func(board core.Board) error {
		if !sizeGiven {
			b.size, sizeGiven = board.Size(), true
		}
		switch {
		case board.Size() != b.size:
			return fmt.Errorf("the board is %v, but the games are on %v", board.Size(), b.size)
		case board.Stuck():
			return errors.New("no move is possible")
		case b.isOver(board):
			return fmt.Errorf("the board has %v already, where -until stops", board.Top())
		}
		_, err := core.NewGame(session.SetUp(board, 0))
		return err
	})
	if err != nil {
		return about(b.from, err)
	}
	return nil
}
