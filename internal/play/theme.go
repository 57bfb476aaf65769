package play

import "slices"

// MaxTheme is the most bytes that the player's own theme file may have.
const MaxTheme = 4 << 20

// OwnTheme returns the player's own theme file, or nil. Do not write to it.
func (s *Session) OwnTheme() []byte {
	if !s.themeKnown {
		s.theme, s.themeKnown = s.world.Storage.Theme(), true
	}
	return s.theme
}

// SetOwnTheme keeps a theme file in place of the last one; nil removes it. A
// file larger than [MaxTheme] is ignored, since no backup could hold it.
func (s *Session) SetOwnTheme(file []byte) {
	if len(file) <= MaxTheme {
		s.theme, s.themeKnown = slices.Clone(file), true
		s.world.Storage.SaveTheme(s.theme)
	}
}
