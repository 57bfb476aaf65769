package play

import "slices"

// MaxTheme is the most bytes that the player's own theme file may have.
const MaxTheme = 4 << 20

// OwnTheme returns the player's own theme file, or nil. Do not write to it.
func (l *Library) OwnTheme() []byte {
	if !l.themeKnown {
		l.theme, l.themeKnown = l.world.Storage.Theme(), true
	}
	return l.theme
}

// SetOwnTheme keeps a theme file in place of the last one; nil removes it. A
// file larger than [MaxTheme] is ignored, since no backup could hold it.
func (l *Library) SetOwnTheme(file []byte) {
	if len(file) <= MaxTheme {
		l.theme, l.themeKnown = slices.Clone(file), true
		l.world.Storage.SaveTheme(l.theme)
	}
}
