package screens

import (
	"cmp"

	"twenty48/internal/play"
	"twenty48/internal/theme"
	"twenty48/internal/ui"
)

// The names of the built-in themes.
const (
	lightTheme = "light"
	darkTheme  = "dark"
	clearTheme = "clear"
)

// looks are the themes at hand, and what flags have chosen for this run alone.
type looks struct {
	themes   map[string]*theme.Theme
	override play.Settings
}

func newLooks() looks {
	l := looks{themes: map[string]*theme.Theme{}}
	for _, name := range []string{lightTheme, darkTheme, clearTheme} {
		l.themes[name] = theme.BuiltIn(name)
	}
	return l
}

// SetSystem follows a change in the system's settings.
func (s *Stack) SetSystem(system ui.System) { s.System, s.stale = system, true }

// LanguageTag returns the tag of the language in use.
func (s *Stack) LanguageTag() string { return s.Tag() }

// settings returns the settings in force, with none left unchosen.
func (s *Stack) settings() play.Settings {
	settings := play.Settings{Theme: play.Auto, Language: play.Auto, Motion: play.MotionNormal, Sound: play.Off, Vibrate: play.On}
	if s.System.ReducedMotion {
		settings.Motion = play.MotionOff
	}
	settings.Merge(s.Session.Settings())
	settings.Merge(s.looks.override)
	return settings
}

func (s *Stack) theme() *theme.Theme {
	system := lightTheme
	if s.System.Dark {
		system = darkTheme
	}
	return cmp.Or(s.looks.themes[s.settings().Theme], s.looks.themes[system])
}

func (s *Stack) tempo() float64 {
	switch s.settings().Motion {
	case play.MotionOff:
		return 0
	case play.MotionFast:
		return 2
	default:
		return 1
	}
}

func (s *Stack) chooseLanguage() {
	s.Language = cmp.Or(s.Languages.Find(s.settings().Language), s.Languages.Best(s.System.Locales...))
}
