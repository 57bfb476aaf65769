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
	"twenty48/internal/ui/theme"
)

// Looks has the themes and languages at hand, and all that chooses among them.
type Looks struct {
	Library *play.Library
	System  ui.System
	Words   *words.Words
	Notices *notice.Notices
	Loader  Loader
	Fonts   Fonts
	// DecodePicture reads the pictures of the player's own themes.
	DecodePicture func(data []byte, maxSide int) (image.Image, error)

	// Preview, if not nil, shows in place of the theme in force.
	Preview *theme.Theme

	builtIn  map[string]*theme.Theme
	fromFlag *theme.Theme
	opened   *openTheme
	listed   []Named // nil until the library has been asked
	override play.Settings
	language languageState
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
	if changes.Theme == FromFlag {
		l.override.Theme, changes.Theme = FromFlag, ""
	}
	if changes.Language != "" {
		l.override.Language, l.language.failed = "", ""
		l.language.choiceBefore = cmp.Or(l.language.choiceBefore, l.Library.Settings().Language, play.Auto)
		l.RetryLanguage()
	}
	l.Library.ChangeSettings(changes)
}

// Override sets a theme and language for this run alone. Own, if not nil, is the
// theme from a flag's file.
func (l *Looks) Override(settings play.Settings, own *theme.Theme) {
	l.override = settings
	if own != nil {
		l.fromFlag, l.override.Theme = own, FromFlag
	}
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
