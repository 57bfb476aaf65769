package platform

import (
	"twenty48/internal/dom"
	"twenty48/internal/sound"
)

// speaker leaves the playing to the page.
type speaker struct{}

func (speaker) play(synthesise func() sound.Clip) {
	dom.Page().Call("playClip", dom.Array(synthesise().Bytes()), sound.SampleRate)
}
