package leaderboard

import (
	"errors"
	"fmt"
	"slices"

	"twenty48/core"
	"twenty48/internal/play/daily"
	"twenty48/internal/play/player"
)

// ErrLate is wrapped by the error for a daily game whose day is not today.
var ErrLate = errors.New("a daily game is taken only on its own day")

// ErrTooLong is wrapped by the error for a game of more than [MaxMoves].
var ErrTooLong = errors.New("the game is too long")

// Sizes returns the sizes that rank. Games on larger boards rarely end.
func Sizes() []core.Size {
	return []core.Size{{Rows: 2, Cols: 4}, {Rows: 3, Cols: 3}, {Rows: 3, Cols: 4}, {Rows: 4, Cols: 4}, {Rows: 5, Cols: 5}}
}

// Check plays a record through and returns its last position, or else the reason
// why it cannot rank today as that player's.
func Check(record core.Record, owner player.ID, today daily.Day) (core.State, error) {
	if err := checkKind(record); err != nil {
		return core.State{}, err
	}
	if err := checkSeed(record, owner, today); err != nil {
		return core.State{}, err
	}
	game, err := core.NewGame(record)
	switch {
	case err != nil:
		return core.State{}, fmt.Errorf("the game has an illegal move: %w", err)
	case record.Undone > 0 || !game.State().Board.Stuck():
		return core.State{}, errors.New("the game is not finished")
	}
	return game.State(), nil
}

func checkKind(record core.Record) error {
	switch {
	case len(record.Spawns) > 0:
		return errors.New("the game has chosen spawns; only tiles dealt by the seed rank")
	case record.Start != core.Board{} || record.StartScore != 0 || record.Origin == core.Position:
		return errors.New("a game from a set-up position does not rank")
	case record.Assisted || record.Autoplayed:
		return errors.New("an assisted game does not rank")
	case record.Origin == core.GivenSeed:
		return errors.New("a game with a chosen seed does not rank")
	case record.Origin != core.Ordinary && record.Origin != core.Daily:
		return errors.New("practice games and imported games do not rank")
	case !record.Rules.IsClassic():
		return errors.New("only the classic rules rank")
	case !slices.Contains(Sizes(), record.Rules.Size):
		return fmt.Errorf("the size %v does not rank; these do: %v", record.Rules.Size, Sizes())
	case len(record.Moves) > MaxMoves:
		return fmt.Errorf("%w: it has %d moves; the limit is %d", ErrTooLong, len(record.Moves), MaxMoves)
	}
	return nil
}

func checkSeed(record core.Record, owner player.ID, today daily.Day) error {
	switch day, isDaily := daily.DayOf(record); {
	case record.Origin != core.Daily && record.Seed != owner.Seed(record.Nonce):
		return errors.New("this is another player's replay: its seed does not come from your token")
	case record.Origin != core.Daily:
		return nil
	case !isDaily:
		return errors.New("the game's seed is not that of a daily challenge")
	case day != today:
		return fmt.Errorf("%w: this is the game of %v, and today is %v in UTC", ErrLate, day, today)
	}
	return nil
}
