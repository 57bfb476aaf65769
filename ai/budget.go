package ai

import (
	"context"
	"time"
)

// budget decides when the thinking about one board ends.
type budget struct {
	options *Options
	ctx     context.Context
	limit   Limit
	start   time.Time
}

func (b *budget) spent() time.Duration { return b.options.Now().Sub(b.start) }

// mustHalt is asked during a level, with the work done so far.
func (b *budget) mustHalt(work int) bool {
	if b.options.Pause != nil {
		b.options.Pause()
	}
	// The margin is for the boards between two looks at the clock.
	outOfTime := b.limit.Time > 0 && b.spent() >= b.limit.Time-b.limit.Time/16
	return outOfTime || b.limit.Work > 0 && work >= b.limit.Work || b.ctx.Err() != nil
}

// allowsDeeper is asked after a level, with the work done before it and now. It is
// false if the next level would be unlikely to finish.
func (b *budget) allowsDeeper(depth, before, work int, isPruned bool) bool {
	// The work is likely to grow as it just has. Since a level that does not finish
	// costs only time, the guess errs on the low side.
	optimism, maxGrowth := 0.7, 3.0
	if !isPruned { // the work then grows more steadily, once past the first levels
		optimism, maxGrowth = 0.9, float64(2*depth+1)
	}
	growth := min(optimism*float64(work)/float64(max(before, 1)), maxGrowth)
	switch limit := b.limit; {
	case depth >= MaxDepth, limit.Depth > 0 && depth >= limit.Depth:
		return false
	case limit.Work > 0 && float64(work)*growth >= float64(limit.Work):
		return false
	case limit.Time > 0:
		return float64(b.spent())*growth < float64(limit.Time)
	}
	return b.limit.Depth > 0 || b.limit.Work > 0
}
