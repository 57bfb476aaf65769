package input

import (
	"time"

	"twenty48/internal/ui"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 70 * time.Millisecond
)

// repeater repeats the intent of a key or button while it is held. Screens decide
// which repeats count: the board takes none for a move.
type repeater struct {
	intent ui.Intent // its Kind is 0 while nothing is held
	due    time.Time
}

func (r *repeater) start(intent ui.Intent, now time.Time) {
	r.intent, r.due = intent, now.Add(repeatDelay)
	r.intent.Repeat = true
}

func (r *repeater) poll(intents []ui.Intent, held bool, now time.Time) []ui.Intent {
	if !held {
		r.intent = ui.Intent{}
	}
	if r.intent.Kind == 0 || now.Before(r.due) {
		return intents
	}
	r.due = now.Add(repeatInterval)
	return append(intents, r.intent)
}
