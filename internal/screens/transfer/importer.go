package transfer

import (
	"errors"
	"image"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/play/formats"
	"twenty48/internal/problem"
	"twenty48/internal/screens"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// Inlet is the ways in which the system lets things into the game.
type Inlet interface {
	Paste(done func(ui.File, error))
	OpenFile(title string, done func(ui.File, error))
	// DecodePicture may block.
	DecodePicture(data []byte, maxSide int) (image.Image, error)
	Worker
}

// Importer reads what the player pastes, drops, opens or follows a link to.
type Importer struct {
	Stack   *screens.Stack
	Session *play.Session
	Words   *words.Words
	Notices *notice.Notices
	Looks   *looks.Looks
	Inlet   Inlet
	Backups *Backups
	// Watch opens a game's replay, with adopt as the way to go on with it.
	Watch func(game *core.Game, whose string, adopt func())

	link       string         // the last that was followed
	linkReplay screens.Screen // the screen that it opened
}

// OpenLink returns the text of the link whose replay is open, or "".
func (i *Importer) OpenLink() string {
	if i.link == "" || !i.Stack.IsOpen(i.linkReplay) {
		return ""
	}
	return i.link
}

// Paste takes in what is on the clipboard.
func (i *Importer) Paste() { i.Inlet.Paste(i.Receive) }

// LoadTheme asks for a theme's file and takes it in.
func (i *Importer) LoadTheme() { i.Inlet.OpenFile(i.Words.T("Load a theme…"), i.Receive) }

func (i *Importer) openFile() { i.Inlet.OpenFile(i.Words.T("Open a file…"), i.Receive) }

// Receive takes in a file, or says why it could not be had. If it cannot be read,
// nothing changes.
func (i *Importer) Receive(file ui.File, err error) {
	if err != nil {
		i.refuse(file, err)
		return
	}
	i.Inlet.InBackground(func() (done func()) {
		content, err := formats.Read(file.Data)
		var own *theme.Theme
		if err == nil && content.Theme != nil {
			own, content.Theme, err = theme.Parse(content.Theme, theme.Pictures{Read: theme.Beside(file.Path), Decode: i.Inlet.DecodePicture})
		}
		return func() {
			switch {
			case err != nil:
				i.refuse(file, err)
			case own != nil:
				i.Looks.UseOwnTheme(own, content.Theme)
				i.Notices.Tell(i.Words.T("The theme is in use."))
			case content.Backup != nil:
				i.Backups.take(*content.Backup, func(err error) { i.refuse(file, err) })
			case file.Name == ui.LinkName:
				i.watchLinked(content.Game)
				i.link, i.linkReplay = string(file.Data), i.Stack.Top()
			default:
				i.refuse(file, i.takeGame(content.Game))
			}
		}
	})
}

// refuse tells the player of an error, if there is one.
func (i *Importer) refuse(file ui.File, err error) {
	if err == nil || errors.Is(err, ui.ErrCancelled) {
		return
	}
	if name := i.Words.IfDrawable(file.Name); name != "" && file.Name != ui.LinkName {
		err = problem.New("{0}: {1}", name, err)
	}
	i.Notices.Warn(i.Words.T("That cannot be imported."), err)
}

func (i *Importer) takeGame(game *core.Game) error {
	if err := i.Session.ImportGame(game); err != nil {
		return err
	}
	i.Stack.CloseAll()
	i.Notices.Tell(i.Words.T("The game is imported."))
	return nil
}

// watchLinked only shows the game: following a link leaves the player's own alone.
func (i *Importer) watchLinked(game *core.Game) {
	record := game.Record()
	i.Stack.CloseAll()
	i.Watch(game, i.Words.T("A game from a link"), func() {
		asLinked, err := core.NewGame(record)
		if err == nil {
			err = i.takeGame(asLinked)
		}
		i.refuse(ui.File{}, err)
	})
}
