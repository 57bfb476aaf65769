//go:build !js

package cli

import (
	"flag"
	"fmt"
	"io"
	"os"

	"twenty48/internal/formats"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
)

func (p *Program) export(flags *flag.FlagSet, operands func() ([]string, error)) error {
	data := newDataFlags(flags)
	name, err := oneFile(operands)
	if err != nil {
		return err
	}
	folder, err := p.dataFolder(data)
	if err != nil {
		return err
	}
	// A mistyped name would give an empty backup, which might replace a good one.
	if info, err := os.Stat(string(folder)); err != nil || !info.IsDir() {
		return fmt.Errorf("there is no folder of saved data at %s", folder)
	}
	saved := store.Open(store.Options{Disk: store.View(folder)})
	defer func() { _ = saved.Close() }() // nothing was saved
	backup, err := library.Open(p.world(saved)).Export(p.progressOfGames("read"))
	if err != nil {
		return err
	}
	for _, event := range saved.Events() {
		if event.Kind == library.Unreadable {
			p.say("a save cannot be read, and is not in the backup")
		} else {
			p.say("a save cannot be read; the backup has its last good copy")
		}
	}
	err = p.writeOutput(name, func(to io.Writer) error { return formats.WriteBackup(to, backup, p.progressOfGames("written")) })
	if err != nil {
		return err
	}
	if len(backup.Profile.Tokens) > 0 {
		p.say("the backup holds the secret token that marks games as yours on a leaderboard: keep it to yourself")
	}
	return nil
}
