package screens

import (
	"cmp"

	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// The names of the themes, as settings and flags spell them.
const (
	lightTheme = "light"
	darkTheme  = "dark"
	clearTheme = "clear"
	ownTheme   = "own"
)

// looks are the themes at hand, and what flags have chosen for this run alone.
type looks struct {
	themes    map[string]*theme.Theme
	override  play.Settings
	ownSought bool // storage has been asked for the player's own theme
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
	settings := play.Settings{Theme: play.Auto, Language: play.Auto, Motion: play.MotionNormal, Sound: play.Off, Vibrate: play.On, Ask: play.On}
	if s.System.ReducedMotion {
		settings.Motion = play.MotionOff
	}
	settings.Merge(s.Session.Library().Settings())
	settings.Merge(s.looks.override)
	return settings
}

// changeSettings keeps a choice, which also ends a flag's say in the matter.
func (s *Stack) changeSettings(changes play.Settings) {
	if changes.Theme != "" {
		s.looks.override.Theme = ""
	}
	if changes.Language != "" {
		s.looks.override.Language = ""
	}
	s.Session.Library().ChangeSettings(changes)
	s.stale = true
}

// Override sets a theme and language for this run alone. Own, if not nil, stands
// in for the player's own theme.
func (s *Stack) Override(settings play.Settings, own *theme.Theme) {
	s.looks.override, s.stale = settings, true
	if own != nil {
		s.looks.themes[ownTheme], s.looks.override.Theme, s.looks.ownSought = own, ownTheme, true
	}
}

// ownTheme returns the player's own theme, or nil. It is read when first wanted.
func (s *Stack) ownTheme() *theme.Theme {
	if !s.looks.ownSought {
		s.looks.ownSought = true
		if file := s.Session.Library().OwnTheme(); len(file) > 0 {
			own, _, err := theme.Parse(file, theme.Pictures{Decode: s.Host.DecodePicture})
			if s.looks.themes[ownTheme] = own; err != nil {
				s.warn(s.T("Your own theme cannot be used."), err)
			}
		}
	}
	return s.looks.themes[ownTheme]
}

func (s *Stack) theme() *theme.Theme {
	if s.settings().Theme == ownTheme {
		s.ownTheme()
	}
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
