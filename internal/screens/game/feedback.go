package game

import (
	"time"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/screens/looks"
	"twenty48/internal/ui"
)

// Senses is what lets a move be heard and felt.
type Senses interface {
	// Play sounds the note of a merged tile, or for 0 that of a plain move.
	Play(tile core.Tile)
	PlayWin()
	CanVibrate() bool
	Vibrate(length time.Duration)
}

// Feedback lets a move be heard, and a merge be felt.
type Feedback struct {
	Senses Senses
	Looks  *looks.Looks
	Device func() ui.Device // the one in use
}

// Observe follows the session, whoever is playing it.
func (f Feedback) Observe(change play.Change) {
	if change.Kind != play.Moved {
		return
	}
	merged := play.LargestMerge(change.Steps)
	settings, buzz := f.Looks.Settings(), 10*time.Millisecond
	if change.Wins {
		buzz = 60 * time.Millisecond
	}
	if settings.Vibrate == play.On && merged != 0 && f.Device() == ui.Touch && !change.ByAI && f.Senses.CanVibrate() {
		f.Senses.Vibrate(buzz)
	}
	switch {
	case settings.Sound != play.On:
	case change.Wins:
		f.Senses.PlayWin()
	default:
		f.Senses.Play(core.Tile(merged.Rank())) // every merge rule has the classic notes
	}
}
