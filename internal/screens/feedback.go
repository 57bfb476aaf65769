package screens

import (
	"time"

	"twenty48/internal/play"
	"twenty48/internal/ui"
)

// giveFeedback lets a move be heard, and a merge be felt.
func (s *Stack) giveFeedback(change play.Change, wins bool) {
	if change.Kind != play.Moved {
		return
	}
	merged := largestMerge(change.Steps)
	settings, buzz := s.settings(), 10*time.Millisecond
	if wins {
		buzz = 60 * time.Millisecond
	}
	if settings.Vibrate == play.On && merged != 0 && s.device == ui.Touch && !s.game.auto.on && s.Host.CanVibrate() {
		s.Host.Vibrate(buzz)
	}
	switch {
	case settings.Sound != play.On:
	case wins:
		s.Host.PlayWin()
	default:
		s.Host.Play(merged)
	}
}
