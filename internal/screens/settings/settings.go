// Package settings is the screen of the player's preferences.
package settings

import (
	"cmp"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/looks"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Host is what the screen needs of the system.
type Host interface {
	Play(tile core.Tile)
	CanVibrate() bool
	CanFullScreen() bool
	ToggleFullScreen()
}

// Screen offers each setting as a row of choices.
type Screen struct {
	Stack   *screens.Stack
	Words   *words.Words
	Library *play.Library
	Looks   *looks.Looks
	Host    Host

	MakeTheme, LoadTheme, OpenLeaderboard, OpenTransfer func()
	ChangeTheme                                         func(play.ThemeSlot)
}

// Open shows the screen.
func (s Screen) Open() {
	s.Looks.LoadLanguageNames()
	s.Stack.Open(&s)
}

// Build implements [screens.Screen].
func (s *Screen) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	now := s.Looks.Settings()
	motions := []widget.Option[play.Motion]{
		{Value: play.MotionNormal, Label: w.T("Normal")}, {Value: play.MotionFast, Label: w.T("Fast")}, {Value: play.MotionOff, Label: w.T("Off")},
	}
	switches := []widget.Option[play.Switch]{
		{Value: play.On, Label: w.T("On")}, {Value: play.Off, Label: w.T("Off")},
	}
	return frame.Page(w.T("Settings"),
		s.themes(now.Theme),
		widget.Section(w.T("Text size"),
			widget.Segmented("text", s.textOptions(), now.TextSize, func(size play.TextSize) { s.Looks.Change(play.Settings{TextSize: size}) })),
		widget.Section(w.T("Arrows on the screen"),
			widget.Segmented("arrows", switches, now.Arrows, func(on play.Switch) { s.Looks.Change(play.Settings{Arrows: on}) })),
		widget.Section(w.T("Clock"),
			widget.Segmented("clock", switches, cmp.Or(now.Clock, play.Off), func(on play.Switch) { s.Looks.Change(play.Settings{Clock: on}) })),
		widget.Section(w.T("Motion"),
			widget.Segmented("motion", motions, now.Motion, func(motion play.Motion) { s.Looks.Change(play.Settings{Motion: motion}) })),
		widget.Section(w.T("Sound"), widget.Segmented("sound", switches, now.Sound, s.switchSound)),
		widget.OnlyIf(s.Host.CanVibrate(), widget.Section(w.T("Vibration"),
			widget.Segmented("vibrate", switches, now.Vibrate, func(on play.Switch) { s.Looks.Change(play.Settings{Vibrate: on}) }))),
		widget.OnlyIf(s.Library.Settings().Ask != "", widget.Section(w.T("Ask before the AI helps"),
			widget.Segmented("ask", switches, now.Ask, func(on play.Switch) { s.Looks.Change(play.Settings{Ask: on}) }))),
		widget.Section(w.T("Language"),
			widget.Segmented("language", s.languageOptions(), now.Language, func(tag string) { s.Looks.Change(play.Settings{Language: tag}) })),
		widget.Entry("leaderboard", w.T("Leaderboard"), ui.IconTrophy, s.OpenLeaderboard),
		widget.Entry("transfer", w.T("Import and backup"), ui.IconImport, s.OpenTransfer),
		widget.OnlyIf(s.Host.CanFullScreen(), widget.Entry("full-screen", w.T("Full screen"), ui.IconExpand, func() {
			s.Host.ToggleFullScreen()
			s.Stack.CloseAll()
		})),
	)
}

func (s *Screen) switchSound(on play.Switch) {
	const sample = 6 // the note of a 64
	s.Looks.Change(play.Settings{Sound: on})
	if on == play.On {
		s.Host.Play(sample)
	}
}

func (s *Screen) themes(chosen string) *ui.Node {
	w, options := s.Words, s.themeOptions()
	slot, isOwn := play.SlotChosenBy(chosen)
	return widget.Section(w.T("Theme"),
		widget.FocusedFirst(widget.Segmented("theme", options, chosen, func(name string) { s.Looks.Change(play.Settings{Theme: name}) })),
		widget.Note(w.T("Clear is made for colour-blind players.")),
		widget.OnlyIf(s.Looks.Theme().Corrected, widget.Note(w.T("Some of its colours were changed, so that the menus can be read."))),
		widget.OnlyIf(isOwn, widget.Button("change-theme", w.T("Change this theme…"), func() { s.ChangeTheme(slot) })),
		widget.EvenRow(widget.Button("make-theme", w.T("Make a theme…"), s.MakeTheme), widget.Button("load-theme", w.T("Load a theme…"), s.LoadTheme)))
}

func (s *Screen) themeOptions() []widget.Option[string] {
	w := s.Words
	options := []widget.Option[string]{
		{Value: play.Auto, Label: w.T("Auto")}, {Value: "light", Label: w.T("Light")}, {Value: "dark", Label: w.T("Dark")},
		{Value: "clear", Label: w.T("Clear")}, {Value: "ocean", Label: w.T("Ocean")}, {Value: "garden", Label: w.T("Garden")},
	}
	for i, own := range s.Looks.OwnThemes() {
		label := cmp.Or(w.Legible(theme.Shortened(own.Name)), w.T("Own {0}", w.Number(int64(i+1))))
		options = append(options, widget.Option[string]{Value: own.Setting, Label: label})
	}
	return options
}

func (s *Screen) textOptions() []widget.Option[play.TextSize] {
	options := []widget.Option[play.TextSize]{{Value: play.Auto, Label: s.Words.T("Auto")}}
	for _, size := range []play.TextSize{play.TextUsual, play.TextLarge, play.TextDouble} {
		options = append(options, widget.Option[play.TextSize]{Value: size, Label: s.Words.WholePercent(size.Scale())})
	}
	return options
}

func (s *Screen) languageOptions() []widget.Option[string] {
	w := s.Words
	options := []widget.Option[string]{
		{Value: play.Auto, Label: w.T("Auto")},
	}
	for _, l := range lang.All() {
		options = append(options, widget.Option[string]{Value: l.Tag(), Label: cmp.Or(w.IfDrawable(l.Name), l.Tag())})
	}
	return options
}
