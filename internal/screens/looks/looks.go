// Package looks works out the settings, theme and language in force. A flag goes
// before the player's choice, that before the edition's, and that before the system's.
package looks

import (
	"cmp"
	"image"

	"twenty48/internal/library"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

// Host is what looks need of the system.
type Host interface {
	Loader
	// DecodePicture reads the pictures of the player's own themes.
	DecodePicture(data []byte, maxSide int) (image.Image, error)
}

// Looks has the themes and languages at hand, and all that chooses among them.
type Looks struct {
	Library *library.Library
	System  ui.System
	// Preview, if not nil, shows in place of the theme in force.
	Preview *theme.Theme

	words   *words.Words
	notices *notice.Notices
	host    Host
	fonts   Fonts

	builtIn   map[string]*theme.Theme
	decorated map[*theme.Theme]*theme.Theme // with the edition's decor, by the theme beneath
	fromFlag  *theme.Theme
	opened    *openTheme
	listed    []Own // nil until it is asked for
	version   int   // of the library's themes, when opened and listed were made
	override  library.Settings
	language  languageState
}

// New returns the looks of a player and a system. It keeps w in the language in force.
func New(lib *library.Library, system ui.System, w *words.Words, notices *notice.Notices, host Host, fonts Fonts) *Looks {
	l := &Looks{Library: lib, System: system, words: w, notices: notices, host: host, fonts: fonts}
	l.builtIn, l.decorated = map[string]*theme.Theme{}, map[*theme.Theme]*theme.Theme{}
	l.awaitLanguage()
	return l
}

// Update loads the theme and the language that are wanted now. Call it before each build,
// so that a notice of a fault in either is part of that build.
func (l *Looks) Update() {
	l.followLanguage()
	l.Theme()
}

// Settings returns the settings in force, with none left unchosen.
func (l *Looks) Settings() library.Settings {
	settings := library.Settings{
		Theme: library.Auto, Language: library.Auto, Motion: library.MotionNormal, Sound: library.Off, Vibrate: library.On, Ask: library.On,
		Arrows: library.Off, Undo: library.On, TextSize: library.Auto,
	}
	if l.System.ReducedMotion {
		settings.Motion = library.MotionOff
	}
	settings.Merge(l.words.Edition.Defaults.Looks)
	if l.words.Edition.HasLook() {
		settings.Theme = OfEdition
	}
	settings.Merge(l.Library.Settings())
	settings.Merge(l.override)
	return settings
}

// Change stores the player's choices. They take the place of a flag's.
func (l *Looks) Change(changes library.Settings) {
	if changes.Theme != "" {
		l.override.Theme = ""
	}
	if changes.Theme == FromFlag {
		l.override.Theme, changes.Theme = FromFlag, ""
	}
	if changes.Language != "" {
		l.override.Language, l.language.failed = "", ""
		l.language.choiceBefore = cmp.Or(l.language.choiceBefore, l.Library.Settings().Language, library.Auto)
		l.RetryLanguage()
	}
	l.Library.ChangeSettings(changes)
}

// Override sets a theme and language for this run alone. Own, if not nil, is the
// theme from a flag's file.
func (l *Looks) Override(settings library.Settings, own *theme.Theme) {
	l.override = settings
	if own != nil {
		l.fromFlag, l.override.Theme = own, FromFlag
	}
	l.awaitLanguage()
}

// Tempo returns the factor for the speed of all motion. At 0 nothing moves.
func (l *Looks) Tempo() float64 {
	switch l.Settings().Motion {
	case library.MotionOff:
		return 0
	case library.MotionFast:
		return 2
	default:
		return 1
	}
}

// TextScale returns how much larger than usual text should be. 0 means 1.
func (l *Looks) TextScale() float64 { return cmp.Or(l.Settings().TextSize.Scale(), l.System.TextScale) }
