//go:build !js

package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"

	"twenty48/internal/formats"
	"twenty48/internal/library"
	"twenty48/internal/ui/lang"
	"twenty48/internal/ui/theme"
)

func (p *Program) importFile(flags *flag.FlagSet, operands func() ([]string, error)) error {
	data, rules := newDataFlags(flags), newRuleFlags(flags)
	name, err := oneFile(operands)
	if err != nil {
		return err
	}
	if p.BeforeImport != nil {
		p.BeforeImport()
	}
	return p.useContent(name, func(content formats.Content) (err error) {
		if content.Game, err = rules.applyTo(content.Game); err != nil {
			return err
		}
		folder, err := p.dataFolder(data)
		if err != nil {
			return err
		}
		saved := p.openStore(folder)
		result, err := p.merge(library.Open(p.world(saved)), content)
		if err := cmp.Or(err, p.closeStore(saved)); err != nil {
			return err
		}
		_, err = fmt.Fprintln(p.Out, result)
		return err
	})
}

// merge imports a game or a backup, and returns what to say once that is on the disk.
func (p *Program) merge(lib *library.Library, content formats.Content) (result string, err error) {
	if content.Game != nil {
		lib.AddGame(content.Game, func(failure error) { err = failure })
		if err != nil {
			return "", fmt.Errorf("nothing was imported: %w", err)
		}
		state := content.Game.State()
		return fmt.Sprintf("The game is now the current one: %v board, score %d, moves %d.", state.Board.Size(), state.Score, state.Moves), nil
	}
	imported, err := lib.Import(*content.Backup, p.progressOfGames("checked"), p.progressOfGames("saved"))
	if _, unfinished := errors.AsType[library.UnfinishedError](err); unfinished {
		return "", fmt.Errorf("cannot save: %w", err)
	} else if err != nil {
		return "", fmt.Errorf("nothing was imported: %w", err)
	}
	result = fmt.Sprintf("The backup is merged. Games added: %d.", imported.Added)
	for _, remark := range imported.Remarks(lang.English(), func(file []byte) string { return fmt.Sprintf("%.40q", theme.NameIn(file)) }) {
		result += " " + remark
	}
	if len(content.Backup.Profile.Tokens) > 0 {
		result += " Its secret token came too, so its games count as yours on a leaderboard."
	}
	return result, nil
}
