//go:build !js

package systemfont

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// standIn is shown for a character that no font has.
const standIn = '?'

// style is what a font is chosen by. The script is that of the word, so that an accent
// comes from the same font as its letter.
type style struct {
	script language.Script
	bold   bool
}

// wish is a character that needs a font.
type wish struct {
	char  rune
	style style
}

// shelf holds the fonts that have been read, and has others looked for.
type shelf struct {
	find    func(wish) *font.Font // may be slow; nil if there is no such font
	post    func(func())
	changed func()

	faces   map[style][]*font.Face
	missing map[rune]bool // no font has these
	wishes  []wish        // not empty while a search is under way
}

func newShelf(find func(wish) *font.Font, post func(func()), changed func()) shelf {
	return shelf{find: find, post: post, changed: changed, faces: map[style][]*font.Face{}, missing: map[rune]bool{}}
}

func (s *shelf) withStandIns(text string) []rune {
	chars := []rune(text)
	for i, char := range chars {
		if s.missing[char] {
			chars[i] = standIn
		}
	}
	return chars
}

// face returns a font that has been read and grants a wish, or nil.
func (s *shelf) face(w wish) *font.Face {
	for _, face := range s.faces[w.style] {
		if canDraw(face, w.char) {
			return face
		}
	}
	return nil
}

// order has a font looked for. The search is posted, so that it starts after the frame
// and takes the wishes of the whole screen.
func (s *shelf) order(w wish) {
	if s.missing[w.char] || slices.Contains(s.wishes, w) {
		return
	}
	s.wishes = append(s.wishes, w)
	if len(s.wishes) == 1 {
		s.post(func() { go s.search(slices.Clone(s.wishes)) })
	}
}

// search runs in the background. Wishes that are made meanwhile are dropped at its
// end, and come again when their lines are set anew.
func (s *shelf) search(wishes []wish) {
	found := make([]*font.Font, len(wishes))
	for i, w := range wishes {
		found[i] = s.find(w)
	}
	s.post(func() {
		for i, w := range wishes {
			s.add(w, found[i])
		}
		s.wishes = nil
		s.changed()
	})
}

func (s *shelf) add(w wish, found *font.Font) {
	if s.face(w) != nil {
		return
	}
	if found != nil {
		if face := font.NewFace(found); canDraw(face, w.char) {
			s.faces[w.style] = append(s.faces[w.style], face)
			return
		}
	}
	s.missing[w.char] = true
}

// canDraw is false also for a character that is only a coloured picture, as most emoji are.
func canDraw(face *font.Face, char rune) bool {
	glyph, has := face.NominalGlyph(char)
	if !has {
		return false
	}
	outline, _ := face.GlyphDataOutline(glyph) // empty if there is none
	return len(outline.Segments) > 0
}

// fontChoice picks the fonts of one line. It implements shaping.FontmapScript.
type fontChoice struct {
	shelf      *shelf
	style      style
	incomplete bool // a font was not on the shelf
}

func (c *fontChoice) SetScript(script language.Script) { c.style.script = script }

func (c *fontChoice) ResolveFace(char rune) *font.Face {
	if unicode.IsSpace(char) || harfbuzz.IsDefaultIgnorable(char) {
		char = standIn // it has no ink, so any font will do
	}
	w := wish{char, c.style}
	if char <= unicode.MaxASCII {
		w.style.script = language.Latin // so that a player's tag looks the same after any name
	}
	face := c.shelf.face(w)
	if face == nil {
		c.incomplete = true
		c.shelf.order(w)
	}
	return face
}
