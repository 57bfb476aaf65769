package launch

import (
	"cmp"
	"strings"
	"time"

	"twenty48/internal/problem"
)

// The usual and the longest time that the AI may take for one move.
const (
	DefaultThinkTime = 50 * time.Millisecond
	maxThinkTime     = time.Minute
)

// ThinkTime returns the most time that the AI may take for one move.
func (o *Options) ThinkTime() time.Duration { return *cmp.Or(o.thinkTime, new(DefaultThinkTime)) }

// ParseThinkTime reads a time for one move, such as "50ms".
func ParseThinkTime(text string) (time.Duration, error) {
	limit, err := time.ParseDuration(strings.ToLower(strings.TrimSpace(text)))
	if err != nil || limit <= 0 || limit > maxThinkTime {
		return 0, problem.New("{0} is not a time above 0 and up to a minute, such as 50ms or 2s", problem.Quote(text, 20))
	}
	return limit, nil
}
