// Package thememaker is the screen on which the player makes a theme from photos
// and swatches. Every change is kept, and shows, at once.
package thememaker

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/problem"
	"twenty48/internal/screens"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Host is what the screen needs of the system.
type Host interface {
	ChoosePhotos(title string, done func([]ui.Photo, error))
	// InBackground runs work beside the game, and then the function that work returns.
	InBackground(work func() (done func()))
}

// Screen changes one of the player's own themes.
type Screen struct {
	Stack   *screens.Stack
	Words   *words.Words
	Notices *notice.Notices
	Looks   *looks.Looks
	Host    Host
	Prompt  dialog.Prompt
	Ask     func(dialog.Question)
	// SaveFile lets the player choose where a file goes, and says how that went.
	SaveFile func(name string, data []byte)

	slot    play.ThemeSlot
	blank   *theme.Own // a new theme, which has no slot until its first change
	removed bool
	chosen  core.Tile // the tile whose picture the buttons move
}

// Open shows the screen for the theme in a slot.
func (s Screen) Open(slot play.ThemeSlot) {
	s.slot, s.chosen = slot, 1
	s.Stack.Open(&s)
}

// OpenNew shows the screen for a new theme, as light or dark as the one in force.
func (s Screen) OpenNew() {
	blank := theme.Own{}
	if s.Looks.Theme().IsDark() {
		blank = blank.WithPage(theme.BuiltIn("dark").Color(theme.Page))
	}
	s.blank, s.Looks.Preview = &blank, blank.Theme()
	s.Open(0)
}

// OnClose implements [screens.Closer].
func (s *Screen) OnClose() { s.Looks.Preview = nil }

func (s *Screen) own() theme.Own {
	if s.blank != nil {
		return *s.blank
	}
	return s.Looks.OwnTheme(s.slot)
}

// keep stores a changed theme. If it cannot, the theme stays as it was.
func (s *Screen) keep(own theme.Own) error {
	if s.blank == nil {
		return s.Looks.KeepTheme(s.slot, own)
	}
	slot, err := s.Looks.Library.SlotForTheme(nil)
	if err == nil {
		err = s.Looks.KeepTheme(slot, own)
	}
	if err == nil {
		s.slot, s.blank, s.Looks.Preview = slot, nil, nil
	}
	return err
}

func (s *Screen) change(own theme.Own) {
	if err := s.keep(own); err != nil {
		s.Notices.Warn(s.Words.T("The theme cannot be kept."), err)
	}
}

// Build implements [screens.Screen].
func (s *Screen) Build(frame *widget.Frame) *ui.Node {
	w, own, kept := s.Words, s.own(), s.blank == nil
	return frame.Page(w.T("Your own theme"),
		s.pictures(own),
		widget.Section(w.T("Page"), s.pageSwatches(own)),
		widget.Section(w.T("Accent"), s.accentSwatches(own)),
		widget.OnlyIf(s.Looks.Theme().Corrected, widget.Note(w.T("Some of its colours were changed, so that the menus can be read."))),
		s.Prompt.Field("theme-name", w.T("Name"), own.Name(), w.T("It has no name."), s.rename),
		widget.OnlyIf(kept, widget.Entry("save-theme", w.T("Save as a file"), ui.IconShare, s.saveFile)),
		widget.OnlyIf(kept, widget.Entry("remove-theme", w.T("Remove this theme"), ui.IconClose, s.askToRemove)),
	)
}

func (s *Screen) rename(name string) error {
	if utf8.RuneCountInString(name) > theme.ShownName {
		return problem.New("a theme's name may have {0} characters", theme.ShownName)
	}
	return s.keep(s.own().WithName(name))
}

func (s *Screen) saveFile() {
	own := s.own()
	file, err := own.File()
	if err != nil {
		s.Notices.Warn(s.Words.T("The file was not saved."), err)
		return
	}
	nameWords := strings.FieldsFunc(theme.Shortened(own.Name()), func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Mark, unicode.Digit) })
	s.SaveFile(strings.Join(append([]string{"2048-theme"}, nameWords...), "-")+".json", file)
}

func (s *Screen) askToRemove() {
	w := s.Words
	s.Ask(dialog.Question{
		Title: w.T("Remove this theme?"), Consequence: w.T("Only a saved file or a backup can bring it back."),
		Yes: func() {
			s.removed = true
			s.Looks.RemoveTheme(s.slot)
			s.Stack.Close()
		},
	})
}
