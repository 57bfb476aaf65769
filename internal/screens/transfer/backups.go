package transfer

import (
	"time"

	"twenty48/internal/play"
	"twenty48/internal/play/formats"
	"twenty48/internal/screens"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
)

// Backups saves all of the player's data as a file, and takes such a file in.
type Backups struct {
	Stack   *screens.Stack
	Session *play.Session
	Words   *words.Words
	Notices *notice.Notices
	Looks   *looks.Looks
	Outlet  Outlet
	Now     func() time.Time
}

// Save asks where the backup should go, and writes it there.
func (b *Backups) Save() {
	report := func(where string, err error) { reportSaved(b.Notices, b.Words, where, err) }
	backup, err := b.Session.Library().Export()
	var data []byte
	if err == nil {
		data, err = formats.WriteBackup(backup)
	}
	if err != nil {
		report("", err)
		return
	}
	b.Outlet.SaveFile(b.Words.T("Save a backup"), "2048-backup-"+b.Now().Format(time.DateOnly)+".json", data, report)
}

func (b *Backups) take(backup play.Backup) error {
	library := b.Session.Library()
	tokens := len(library.Tokens())
	added, err := b.Session.ImportBackup(backup)
	if err != nil {
		return err
	}
	b.Looks.LookForOwnTheme() // the backup may have brought one
	b.Stack.CloseAll()
	message := b.Words.N("The backup added {0} game.|The backup added {0} games.", added)
	if len(library.Tokens()) > tokens {
		b.Notices.TellAtLength(message, b.Words.T("Its secret came too, so its games count as yours on a leaderboard."))
	} else {
		b.Notices.Tell(message)
	}
	return nil
}
