package screens

import (
	"cmp"

	"twenty48/internal/play"
	"twenty48/internal/ui"
)

type settingsScreen struct{ *Stack }

func (s *Stack) openSettings() { s.open(settingsScreen{s}) }

func (s settingsScreen) build() *ui.Node {
	now := s.settings()
	motions := []option[play.Motion]{{play.MotionNormal, s.T("Normal")}, {play.MotionFast, s.T("Fast")}, {play.MotionOff, s.T("Off")}}
	switches := []option[play.Switch]{{play.On, s.T("On")}, {play.Off, s.T("Off")}}
	return s.page(s.T("Settings"),
		section(s.T("Theme"),
			segmented("theme", s.themeOptions(), now.Theme, func(name string) { s.changeSettings(play.Settings{Theme: name}) }),
			button("load-theme", s.T("Load a theme…"), func() { s.Host.OpenFile(s.T("Load a theme…"), s.Receive) })),
		section(s.T("Motion"),
			segmented("motion", motions, now.Motion, func(motion play.Motion) { s.changeSettings(play.Settings{Motion: motion}) })),
		section(s.T("Sound"), segmented("sound", switches, now.Sound, s.switchSound)),
		onlyIf(s.Host.CanVibrate(), section(s.T("Vibration"),
			segmented("vibrate", switches, now.Vibrate, func(on play.Switch) { s.changeSettings(play.Settings{Vibrate: on}) }))),
		onlyIf(s.Session.Library().Settings().Ask != "", section(s.T("Ask before the AI helps"),
			segmented("ask", switches, now.Ask, func(on play.Switch) { s.changeSettings(play.Settings{Ask: on}) }))),
		section(s.T("Language"),
			segmented("language", s.languageOptions(), now.Language, func(tag string) { s.changeSettings(play.Settings{Language: tag}) })),
		entry("leaderboard", s.T("Leaderboard"), ui.IconTrophy, s.openMembership),
	)
}

func (s settingsScreen) switchSound(on play.Switch) {
	const sample = 6 // the note of a 64
	if s.changeSettings(play.Settings{Sound: on}); on == play.On {
		s.Host.Play(sample)
	}
}

func (s settingsScreen) themeOptions() []option[string] {
	options := []option[string]{{play.Auto, s.T("Auto")}, {lightTheme, s.T("Light")}, {darkTheme, s.T("Dark")}, {clearTheme, s.T("Clear")}}
	if own := s.ownTheme(); own != nil {
		const longestName = 24
		name := []rune(own.Name)
		options = append(options, option[string]{ownTheme, cmp.Or(s.ifDrawable(string(name[:min(len(name), longestName)])), s.T("Your own"))})
	}
	return options
}

func (s settingsScreen) languageOptions() []option[string] {
	options := []option[string]{{play.Auto, s.T("Auto")}}
	for _, l := range s.Languages {
		options = append(options, option[string]{l.Tag(), l.Name})
	}
	return options
}
