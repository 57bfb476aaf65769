//go:build !js

package screens_test

import "strings"

// fakeHost is a system with an AZERTY keyboard, which notes what it is asked to do.
type fakeHost struct {
	fullScreen bool
}

func (*fakeHost) CanFullScreen() bool { return true }
func (h *fakeHost) ToggleFullScreen() { h.fullScreen = !h.fullScreen }

func (*fakeHost) KeyLabel(letter string) string {
	return strings.NewReplacer("W", "Z", "A", "Q", "Z", "W").Replace(letter)
}
