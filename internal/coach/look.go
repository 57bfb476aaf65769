package coach

import (
	"time"

	"twenty48/ai"
)

// The coach's limits count work and not time, so that a board gets the same advice on
// every device.

// QuickLook is the limit for each move of a game under review.
func QuickLook() ai.Limit { return ai.Limit{Work: 600} }

// DeepLook is the limit that confirms a mistake. A hint has the same one, which is why
// a review never calls a hint's move a mistake.
func DeepLook() ai.Limit { return ai.Limit{Work: 30_000} }

// HintLook is [DeepLook], cut short if the player allows less than the usual time.
func HintLook(thinkTime time.Duration) ai.Limit {
	const usual = 50 * time.Millisecond
	limit := DeepLook()
	if thinkTime < usual {
		limit.Time = thinkTime
	}
	return limit
}
