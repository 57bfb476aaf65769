package screens

import (
	"errors"
	"fmt"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/play/formats"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// transferScreen brings games in, and takes everything out.
type transferScreen struct{ *Stack }

func (s *Stack) openTransfer() { s.open(transferScreen{s}) }

func (t transferScreen) build() *ui.Node {
	return t.page(t.T("Import and backup"),
		section(t.T("Import"),
			entry("paste", t.T("Paste"), ui.IconMenu, t.paste),
			entry("open-file", t.T("Open a file…"), ui.IconImport, func() { t.Host.OpenFile(t.T("Open a file…"), t.Receive) }),
			note(t.T("A replay, a link, a backup, a typed board, or a game from 2048verse, GNOME or the original 2048. You can also drop a file on the game. No game of yours is overwritten."))),
		section(t.T("Backup"),
			entry("export", t.T("Save a backup"), ui.IconShare, t.export),
			note(t.T("It holds all your games, records and settings, and the secret that marks them as yours on a leaderboard. Keep it to yourself."))),
	)
}

func (t transferScreen) export() {
	backup, err := t.Session.Library().Export()
	var data []byte
	if err == nil {
		data, err = formats.WriteBackup(backup)
	}
	if err != nil {
		t.reportSaved("", err)
		return
	}
	year, month, day := t.Now().Date()
	t.Host.SaveFile(t.T("Save a backup"), fmt.Sprintf("2048-backup-%d-%02d-%02d.json", year, month, day), data, t.reportSaved)
}

func (s *Stack) paste() { s.Host.Paste(s.Receive) }

// Receive takes in whatever the player has pasted, dropped, chosen or followed a
// link to. If it cannot be read, nothing changes.
func (s *Stack) Receive(file ui.File, err error) {
	if err != nil {
		s.refuse(file, err)
		return
	}
	s.Host.InBackground(func() (done func()) {
		content, err := formats.Read(file.Data)
		var own *theme.Theme
		if err == nil && content.Theme != nil {
			own, content.Theme, err = theme.Parse(content.Theme, theme.Pictures{Read: theme.Beside(file.Path), Decode: s.Host.DecodePicture})
		}
		return func() {
			switch {
			case err != nil:
				s.refuse(file, err)
			case own != nil:
				s.takeTheme(own, content.Theme)
			case content.Backup != nil:
				s.refuse(file, s.takeBackup(*content.Backup))
			case file.Name == ui.LinkName:
				s.watchLinked(content.Game)
			default:
				s.refuse(file, s.takeGame(content.Game))
			}
		}
	})
}

// refuse tells the player of an error, if there is one.
func (s *Stack) refuse(file ui.File, err error) {
	if err == nil || errors.Is(err, ui.ErrCancelled) {
		return
	}
	if name := s.ifDrawable(file.Name); name != "" && file.Name != ui.LinkName {
		err = fmt.Errorf("%s: %w", name, err)
	}
	s.warn(s.T("That cannot be imported."), err)
}

func (s *Stack) takeTheme(own *theme.Theme, file []byte) {
	s.Session.Library().SetOwnTheme(file)
	s.looks.themes[ownTheme], s.looks.ownSought = own, true
	s.changeSettings(play.Settings{Theme: ownTheme})
	s.tell(s.T("The theme is in use."))
}

func (s *Stack) takeBackup(backup play.Backup) error {
	tokens := len(s.Session.Library().Tokens())
	added, err := s.Session.ImportBackup(backup)
	if err != nil {
		return err
	}
	s.looks.ownSought = s.looks.themes[ownTheme] != nil // the backup may have brought one
	s.closeAll()
	message := s.N("The backup added {0} game.|The backup added {0} games.", added)
	if len(s.Session.Library().Tokens()) > tokens {
		s.tellAtLength(message, s.T("Its secret came too, so its games count as yours on a leaderboard."))
	} else {
		s.tell(message)
	}
	return nil
}

func (s *Stack) takeGame(game *core.Game) error {
	if err := s.Session.ImportGame(game); err != nil {
		return err
	}
	s.closeAll()
	s.tell(s.T("The game is imported."))
	return nil
}

// watchLinked only shows the game: following a link leaves the player's own alone.
func (s *Stack) watchLinked(game *core.Game) {
	record := game.Record()
	s.closeAll()
	s.watch(game, s.T("A game from a link"), func() {
		asLinked, err := core.NewGame(record)
		if err == nil {
			err = s.takeGame(asLinked)
		}
		s.refuse(ui.File{}, err)
	})
}
