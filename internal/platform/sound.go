package platform

import (
	"time"

	"twenty48/core"
	"twenty48/internal/platform/sound"
)

// Play sounds the note of a merge that made tile, or for tile 0 the tick of a
// move that merged nothing. Without a sound device it does nothing.
func (h *Host) Play(tile core.Tile) {
	if h.gate.AdmitNote(time.Now()) {
		h.speaker.play(func() sound.Clip { return sound.Note(tile) })
	}
}

// PlayWin sounds the chord for reaching the target.
func (h *Host) PlayWin() {
	if h.gate.AdmitWin(time.Now()) {
		h.speaker.play(sound.Win)
	}
}
