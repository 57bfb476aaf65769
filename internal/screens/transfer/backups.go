package transfer

import (
	"bytes"
	"errors"
	"strings"
	"time"

	"twenty48/internal/formats"
	"twenty48/internal/library"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// Worker runs long work beside the game.
type Worker interface {
	// InBackground runs work, which must leave the game alone, and then the
	// function that work returns. Jobs finish in the order in which they came.
	InBackground(work func() (done func()))
	// Throttle is for such work to call as often as it likes. A few times a second
	// it has show run, as the owner of the game.
	Throttle(show func())
}

// saveBackup makes a backup in the background, and then asks where it should go.
func (i *Importer) saveBackup() {
	w, lib := i.Words, i.current.Library()
	reading, writing := i.progressInHalves(func(percent string) string { return w.T("Making the backup: {0}", percent) })
	i.host.InBackground(func() (done func()) {
		var file bytes.Buffer
		backup, missing := lib.Export(reading)
		if err := formats.WriteBackup(&file, backup, writing); err != nil {
			return func() { ReportSaved(i.Env, "", err) }
		}
		return func() {
			i.Notices.EndProgress()
			i.host.SaveFile(w.T("Save a backup"), "2048-backup-"+i.Now().Format(time.DateOnly)+".json", file.Bytes(), func(where string, err error) {
				if err == nil && missing != nil {
					i.Notices.Warn(w.N("The backup has only the {0} game that could be read.|The backup has only the {0} games that could be read.", backup.GameCount), missing)
				} else {
					ReportSaved(i.Env, where, err)
				}
			})
		}
	})
}

// takeBackup imports a backup in the background, while play goes on.
func (i *Importer) takeBackup(file ui.File, backup library.Backup) {
	w, lib := i.Words, i.current.Library()
	checking, storing := i.progressInHalves(func(percent string) string { return w.T("Importing the backup: {0}", percent) })
	i.host.InBackground(func() (done func()) {
		imported, err := lib.Import(backup, checking, storing)
		report := func() {
			if unfinished, ok := errors.AsType[library.UnfinishedError](err); ok {
				i.Notices.Warn(w.T("Not all of the backup is saved. Keep its file."), unfinished.Unwrap())
			} else if err != nil {
				i.refuse(file, err)
			} else {
				i.tellImported(imported)
			}
		}
		return func() { i.current.FinishImport(imported, report) }
	})
}

func (i *Importer) tellImported(imported library.Imported) {
	w := i.Words
	message := w.N("The backup added {0} game.|The backup added {0} games.", imported.Added)
	remarks := imported.Remarks(w, func(file []byte) string { return theme.Shortened(theme.NameIn(file)) })
	if imported.NewTokens {
		remarks = append(remarks, w.T("Its secret came too, so its games count as yours on a leaderboard."))
	}
	if len(remarks) == 0 {
		i.Notices.Tell(message)
	} else {
		i.Notices.TellAtLength(message, strings.Join(remarks, " "))
	}
}

// progressInHalves returns the reports for two stages of work in the background.
func (i *Importer) progressInHalves(text func(percent string) string) (first, second library.Progress) {
	from := func(start float64) library.Progress {
		return func(done, total int) {
			share := start + float64(done)/float64(total)/2
			i.host.Throttle(func() { i.Notices.ShowProgress(text(i.Words.WholePercent(share))) })
		}
	}
	return from(0), from(0.5)
}
