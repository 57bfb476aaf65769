//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/play/formats"
)

// standardStream is the FILE that means standard input or output.
const standardStream = "-"

// oneFile returns the FILE of a command that takes nothing else.
func oneFile(operands func() ([]string, error)) (string, error) {
	names, err := operands()
	switch {
	case err != nil:
		return "", err
	case len(names) != 1 || names[0] == "":
		return "", usageError{errors.New("give one FILE, or - for a standard stream")}
	}
	return names[0], nil
}

// about puts a file's name before what is wrong with it.
func about(name string, err error) error {
	if name == standardStream {
		name = "standard input"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // or the name would be there twice
	}
	return fmt.Errorf("%s: %w", name, err)
}

// readContent reads a file that holds a game or a backup.
func (p *Program) readContent(name string) (content formats.Content, err error) {
	data, err := p.readInput(name)
	if err == nil {
		content, err = formats.Read(data)
	}
	if err == nil && content.Theme != nil {
		err = errors.New("this is a theme, not a game: use it with -theme")
	}
	if err != nil {
		return formats.Content{}, about(name, err)
	}
	return content, nil
}

// readGame reads a file's game. That of a backup is the one played last, and comes
// with the best score under its rules.
func (p *Program) readGame(name string) (game *core.Game, best int64, err error) {
	content, err := p.readContent(name)
	if err != nil || content.Backup == nil {
		return content.Game, 0, err
	}
	if game, err = playedLast(content.Backup); err != nil {
		return nil, 0, about(name, err)
	}
	return game, content.Backup.Profile.Standings[game.Rules()].Best, nil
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

// readInput stops one byte past the limit, which is enough for a refusal.
func (p *Program) readInput(name string) ([]byte, error) {
	if name == standardStream {
		return io.ReadAll(io.LimitReader(p.In, formats.MaxFile+1))
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.Size() > formats.MaxFile {
		return nil, formats.ErrTooLarge
	}
	return io.ReadAll(io.LimitReader(file, formats.MaxFile+1))
}
