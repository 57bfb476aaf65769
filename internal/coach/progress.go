package coach

import "twenty48/ai"

// slipCount sums up what the quick look has found so far.
type slipCount struct {
	all, mistakes, decisive int
	loss                    float64
}

func (c *slipCount) add(j Judgement) {
	c.loss += j.Loss
	if j.Grade < ai.Inaccuracy {
		return
	}
	c.all++
	if j.Loss >= mistakeLoss {
		c.mistakes++
	}
	if j.Loss >= decisiveLoss {
		c.decisive++
	}
}

// Progress returns about how much of the review's time has passed, from 0 to 1. It never falls.
func (r *Review) Progress() float64 { return r.progress }

// noteProgress weighs each look by the work that it may take, in quick looks.
func (r *Review) noteProgress() {
	const luckWork = 0.1
	deepWork := float64(DeepLook().Work) / float64(QuickLook().Work)
	done := float64(len(r.Moves)) + deepWork*float64(r.deepLooks) + luckWork*float64(r.luckAt)
	all := (1+luckWork)*float64(r.Len()) + deepWork*r.expectedDeepLooks()
	r.progress = max(r.progress, done/max(all, 1))
}

// expectedDeepLooks returns how many moves get the deep look in all. Until each has had the
// quick one, it supposes that the rest of the game is played like its start.
func (r *Review) expectedDeepLooks() float64 {
	if len(r.Moves) == r.Len() || r.quick == r.deep {
		return float64(r.deepLooks + len(r.suspects))
	}
	scale := float64(r.Len()) / float64(max(1, len(r.Moves)))
	if r.isOutplayedBy(scale * r.seen.loss) {
		return scale * float64(r.seen.decisive)
	}
	all, mistakes := scale*float64(r.seen.all), scale*float64(r.seen.mistakes)
	if r.Board(r.Len()).Stuck() { // a lost game has its slips still to come
		all += float64(min(r.maxDeepLooks(), r.Len()-len(r.Moves))) / 2
	}
	return max(mistakes, min(all, float64(r.maxDeepLooks())))
}
