// Package regexp stands in for the real one, which brings all of Unicode's tables along.
// The engine's one pattern is for compiling shaders, which is done beforehand.
package regexp

// Regexp matches nothing.
type Regexp struct{}

// MustCompile returns a Regexp.
func MustCompile(string) Regexp { return Regexp{} }

// FindSubmatch returns nil.
func (Regexp) FindSubmatch([]byte) [][]byte { return nil }
