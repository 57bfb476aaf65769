// Package looks works out the settings, theme and language in force. A flag goes
// before the player's choice, and that goes before the system's.
package looks

import (
	"cmp"
	"image"

	"twenty48/internal/play"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/lang"
	"twenty48/internal/ui/theme"
)

// The names of the themes, as settings and flags spell them.
const (
	Light = "light"
	Dark  = "dark"
	Clear = "clear"
	Own   = "own"
)

// Looks has the themes and languages at hand, and all that chooses among them.
type Looks struct {
	Library   *play.Library
	Languages lang.Languages
	System    ui.System
	Words     *words.Words
	Notices   *notice.Notices
	// DecodePicture reads the pictures of the player's own theme.
	DecodePicture func(data []byte, maxSide int) (image.Image, error)

	builtIn  map[string]*theme.Theme
	own      *theme.Theme
	ownKnown bool // the library has been asked for it
	override play.Settings
}

// Settings returns the settings in force, with none left unchosen.
func (l *Looks) Settings() play.Settings {
	settings := play.Settings{
		Theme: play.Auto, Language: play.Auto, Motion: play.MotionNormal, Sound: play.Off, Vibrate: play.On, Ask: play.On,
		Arrows: play.Off, TextSize: play.Auto,
	}
	if l.System.ReducedMotion {
		settings.Motion = play.MotionOff
	}
	settings.Merge(l.Library.Settings())
	settings.Merge(l.override)
	return settings
}

// Change stores the player's choices. They take the place of a flag's.
func (l *Looks) Change(changes play.Settings) {
	if changes.Theme != "" {
		l.override.Theme = ""
	}
	if changes.Language != "" {
		l.override.Language = ""
	}
	l.Library.ChangeSettings(changes)
}

// Override sets a theme and language for this run alone. Own, if not nil, stands
// in for the player's own theme.
func (l *Looks) Override(settings play.Settings, own *theme.Theme) {
	l.override = settings
	if own != nil {
		l.own, l.ownKnown, l.override.Theme = own, true, Own
	}
}

// OwnTheme returns the player's own theme, or nil. It is read when first wanted.
func (l *Looks) OwnTheme() *theme.Theme {
	if l.ownKnown {
		return l.own
	}
	l.ownKnown = true
	if file := l.Library.OwnTheme(); len(file) > 0 {
		own, _, err := theme.Parse(file, theme.Pictures{Decode: l.DecodePicture})
		if err != nil {
			l.Notices.Warn(l.Words.T("Your own theme cannot be used."), err)
		}
		l.own = own
	}
	return l.own
}

// UseOwnTheme stores a theme's file as the player's own, and goes over to it.
func (l *Looks) UseOwnTheme(own *theme.Theme, file []byte) {
	l.Library.SetOwnTheme(file)
	l.own, l.ownKnown = own, true
	l.Change(play.Settings{Theme: Own})
}

// LookForOwnTheme asks the library again, if it had no theme before.
func (l *Looks) LookForOwnTheme() { l.ownKnown = l.own != nil }

// Theme returns the theme in force.
func (l *Looks) Theme() *theme.Theme {
	if l.builtIn == nil {
		l.builtIn = map[string]*theme.Theme{Light: theme.BuiltIn(Light), Dark: theme.BuiltIn(Dark), Clear: theme.BuiltIn(Clear)}
	}
	name, system := l.Settings().Theme, l.builtIn[Light]
	if l.System.Dark {
		system = l.builtIn[Dark]
	}
	if name == Own {
		return cmp.Or(l.OwnTheme(), system)
	}
	return cmp.Or(l.builtIn[name], system)
}

// Tempo returns the factor for the speed of all motion. At 0 nothing moves.
func (l *Looks) Tempo() float64 {
	switch l.Settings().Motion {
	case play.MotionOff:
		return 0
	case play.MotionFast:
		return 2
	default:
		return 1
	}
}

// TextScale returns how much larger than usual text should be. 0 means 1.
func (l *Looks) TextScale() float64 { return cmp.Or(l.Settings().TextSize.Scale(), l.System.TextScale) }

// Language returns the language in force.
func (l *Looks) Language() *lang.Language {
	return cmp.Or(l.Languages.Find(l.Settings().Language), l.Languages.Best(l.System.Locales...))
}
