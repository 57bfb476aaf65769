package platform

import (
	"twenty48/internal/platform/dom"
	"twenty48/internal/platform/sound"
)

// speaker leaves the playing to the page.
type speaker struct{}

func (speaker) play(synthesise func() sound.Clip) {
	dom.Page().Call("playClip", dom.Array(synthesise().Bytes()), sound.SampleRate)
}
