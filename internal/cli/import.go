//go:build !js

package cli

import (
	"flag"
	"fmt"

	"twenty48/internal/play"
	"twenty48/internal/play/formats"
)

func (p *Program) importFile(flags *flag.FlagSet, operands func() ([]string, error)) error {
	data := dataFlag(flags)
	name, err := oneFile(operands)
	if err != nil {
		return err
	}
	content, err := p.readContent(name)
	if err != nil {
		return err
	}
	folder, err := dataFolder(*data)
	if err != nil {
		return err
	}
	saved := p.openStore(folder)
	result, err := merge(play.OpenLibrary(p.world(saved)), content)
	saveErr := p.closeStore(saved)
	switch {
	case err != nil:
		return fmt.Errorf("nothing was imported: %w", err)
	case saveErr != nil:
		return saveErr
	}
	_, err = fmt.Fprintln(p.Out, result)
	return err
}

// merge imports a game or a backup, and says what came of it.
func merge(library *play.Library, content formats.Content) (result string, err error) {
	if content.Game != nil {
		return "The game is now the current one.", library.AddGame(content.Game)
	}
	added, err := library.MergeBackup(*content.Backup)
	result = fmt.Sprintf("The backup is merged. Games added: %d.", added)
	if len(content.Backup.Profile.Tokens) > 0 {
		result += " Its secret token came too, so its games count as yours on a leaderboard."
	}
	return result, err
}
