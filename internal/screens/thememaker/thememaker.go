// Package thememaker is the screen on which the player makes a theme from photos
// and swatches. Every change is kept, and shows, at once.
package thememaker

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"twenty48/core"
	"twenty48/internal/edition"
	"twenty48/internal/library"
	"twenty48/internal/problem"
	"twenty48/internal/screens"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/transfer"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Host is what the screen needs of the system.
type Host interface {
	dialog.PromptHost
	transfer.FileSaver
	DecodePicture(data []byte, maxSide int) (image.Image, error)
	ChoosePhotos(title string, done func([]ui.Photo, error))
	// GameSaver returns nil if the system cannot save the whole game.
	GameSaver() GameSaver
	// InBackground runs work beside the game, and then the function that work returns.
	InBackground(work func() (done func()))
}

// GameSaver saves the whole game, with an edition's files, as one page.
type GameSaver = func(name string, edition []ui.File, done func(where string, err error))

// screen changes one of the player's own themes.
type screen struct {
	screens.Env
	host Host

	slot    library.ThemeSlot
	blank   *theme.Own // a new theme, which has no slot until its first change
	removed bool
	saving  bool      // the whole game is being saved
	chosen  core.Tile // the tile whose picture the buttons move
}

// Open shows the screen for the theme in a slot.
func Open(env screens.Env, host Host, slot library.ThemeSlot) {
	env.Stack.Open(&screen{Env: env, host: host, slot: slot, chosen: 1})
}

// OpenNew shows the screen for a new theme, as light or dark as the one in force.
func OpenNew(env screens.Env, host Host) {
	blank := theme.Own{}
	if env.Looks.Theme().IsDark() {
		blank = blank.WithPage(theme.BuiltIn("dark").Color(theme.Page))
	}
	env.Looks.Preview = blank.Theme()
	env.Stack.Open(&screen{Env: env, host: host, blank: &blank, chosen: 1})
}

// OnClose implements [screens.Closer].
func (s *screen) OnClose() { s.Looks.Preview = nil }

func (s *screen) own() theme.Own {
	if s.blank != nil {
		return *s.blank
	}
	return s.Looks.OwnTheme(s.slot)
}

// keep stores a changed theme. If it cannot, the theme stays as it was.
func (s *screen) keep(own theme.Own) error {
	if s.blank == nil {
		return s.Looks.KeepTheme(s.slot, own)
	}
	slot, err := s.Looks.FreeSlot()
	if err == nil {
		err = s.Looks.KeepTheme(slot, own)
	}
	if err == nil {
		s.slot, s.blank, s.Looks.Preview = slot, nil, nil
	}
	return err
}

func (s *screen) change(own theme.Own) {
	if err := s.keep(own); err != nil {
		s.Notices.Warn(s.Words.T("The theme cannot be kept."), err)
	}
}

// Build implements [screens.Screen].
func (s *screen) Build(frame *widget.Frame) *ui.Node {
	w, own, kept := s.Words, s.own(), s.blank == nil
	return frame.Page(w.T("Your own theme"), frame.TwoColumns([]*ui.Node{s.pictures(own)}, []*ui.Node{
		widget.Section(w.T("Page"), s.pageSwatches(own)),
		widget.Section(w.T("Accent"), s.accentSwatches(own)),
		widget.OnlyIf(s.Looks.Theme().Corrected, widget.Note(w.T("Some of its colours were changed, so that the menus can be read."))),
		dialog.NewPrompt(s.Env, s.host).Field("theme-name", w.T("Name"), own.Name(), w.T("It has no name."), s.rename),
		widget.OnlyIf(kept, widget.Entry("save-theme", w.T("Save as a file"), ui.IconShare, s.saveFile)),
		widget.OnlyIf(kept && s.host.GameSaver() != nil, widget.EnabledIf(!s.saving, widget.Entry("save-game", w.T("Save as a whole game"), ui.IconGrid, s.saveGame))),
		widget.OnlyIf(kept, widget.Entry("remove-theme", w.T("Remove this theme"), ui.IconClose, s.askToRemove)),
	}))
}

func (s *screen) rename(name string) error {
	if utf8.RuneCountInString(name) > theme.ShownName {
		return problem.New("a theme's name may have {0} characters", theme.ShownName)
	}
	return s.keep(s.own().WithName(name))
}

func (s *screen) saveFile() {
	own := s.own()
	file, err := own.File()
	if err != nil {
		s.Notices.Warn(s.Words.T("The file was not saved."), err)
		return
	}
	transfer.SaveFile(s.Env, s.host, s.fileName("2048-theme")+".json", file)
}

func (s *screen) saveGame() {
	report := func(where string, err error) {
		s.saving = false
		s.Notices.EndProgress()
		transfer.ReportSaved(s.Env, where, err)
	}
	files, err := edition.OfTheme(s.own())
	if err != nil {
		report("", err)
		return
	}
	s.saving = true
	s.Notices.ShowProgress(s.Words.T("Packing the game…"))
	s.host.GameSaver()(s.fileName("2048")+".html", files, report)
}

// fileName adds the words of the theme's name to a start.
func (s *screen) fileName(start string) string {
	isGap := func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Mark, unicode.Digit) }
	return strings.Join(append([]string{start}, strings.FieldsFunc(theme.Shortened(s.own().Name()), isGap)...), "-")
}

func (s *screen) askToRemove() {
	w := s.Words
	dialog.Ask(s.Env, dialog.Question{
		Title: w.T("Remove this theme?"), Consequence: w.T("Only a saved file or a backup can bring it back."),
		Yes: func() {
			s.removed = true
			s.Looks.RemoveTheme(s.slot)
			s.Stack.Close()
		},
	})
}
