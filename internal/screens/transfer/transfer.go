// Package transfer takes games, themes and backups into the game and out of it.
package transfer

import (
	"errors"

	"twenty48/internal/screens"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// screen is "Import and backup".
type screen struct{ *Importer }

// Open shows "Import and backup".
func (i *Importer) Open() { i.Stack.Open(&screen{i}) }

// Build implements [screens.Screen].
func (s *screen) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	return frame.Page(w.T("Import and backup"),
		frame.TwoColumns([]*ui.Node{widget.Section(w.T("Import"),
			widget.Entry("paste", w.T("Paste"), ui.IconMenu, s.paste),
			widget.Entry("open-file", w.T("Open a file…"), ui.IconImport, s.openFile),
			widget.Note(w.T("A replay, a link, a backup, a typed board, or a game from 2048verse, GNOME or the original 2048.")))},
			[]*ui.Node{widget.Section(w.T("Backup"),
				widget.Entry("export", w.T("Save a backup"), ui.IconShare, s.saveBackup),
				widget.Note(w.T("It holds all your games, records and settings, and the secret that marks them as yours on a leaderboard. Keep it to yourself.")))}),
	)
}

// FileSaver lets the player choose where a file goes. It reports where, if that is known.
type FileSaver interface {
	SaveFile(title, name string, data []byte, done func(where string, err error))
}

// SaveFile lets the player choose where a file goes, and says how that went.
func SaveFile(env screens.Env, saver FileSaver, name string, data []byte) {
	saver.SaveFile(env.Words.T("Save as a file"), name, data, func(where string, err error) { ReportSaved(env, where, err) })
}

// ReportSaved says what has become of a file that the player wanted saved.
func ReportSaved(env screens.Env, where string, err error) {
	notices, w := env.Notices, env.Words
	switch {
	case errors.Is(err, ui.ErrCancelled):
	case errors.Is(err, ui.ErrUnconfirmed):
		notices.Tell(w.T("If no download began, the page around the game forbids it."))
	case err != nil:
		notices.Warn(w.T("The file was not saved."), err)
	case where != "":
		notices.TellAtLength(w.T("The file is saved."), where)
	default:
		notices.Tell(w.T("The file is saved."))
	}
}
