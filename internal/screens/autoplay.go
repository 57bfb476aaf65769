package screens

import (
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/ui"
)

// pace is how fast the AI plays.
type pace string

const (
	slowPace   pace = "slow"
	steadyPace pace = "steady"
	fastPace   pace = "fast"
	topPace    pace = "top"
)

// interval returns the time from one move to the next.
func (p pace) interval() time.Duration {
	switch p {
	case slowPace:
		return 600 * time.Millisecond
	case steadyPace:
		return 170 * time.Millisecond
	case fastPace:
		return 33 * time.Millisecond
	default:
		return 0
	}
}

// autoplay is the AI playing the current game. It thinks about each move while
// the last one is being shown.
type autoplay struct {
	on     bool
	pace   pace // it outlasts the run
	moving bool // the change being observed is the AI's own move

	cancel func() // while it thinks
	next   core.Direction
	due    time.Time
}

func (g *gameScreen) startAutoplay() {
	g.closeAll()
	g.dropHint()
	g.putWinCardAway()
	g.auto = autoplay{on: true, pace: g.auto.pace, due: g.Now()}
	g.thinkAhead()
}

func (g *gameScreen) stopAutoplay() {
	if g.auto.cancel != nil {
		g.auto.cancel()
	}
	g.auto, g.stale = autoplay{pace: g.auto.pace}, true
}

func (g *gameScreen) thinkAhead() {
	if g.Session.Game().Over() {
		g.stopAutoplay()
		return
	}
	limit := ai.Limit{Time: min(g.ThinkTime, max(time.Millisecond, g.auto.pace.interval()/2))}
	g.auto.cancel = g.advise(limit, func(advice ai.Advice) {
		g.auto.cancel, g.auto.next = nil, advice.Best
		g.tick(g.Now())
	})
}

// tick plays the AI's move once it is ready and due.
func (g *gameScreen) tick(now time.Time) time.Time {
	a := &g.auto
	if !a.on || a.cancel != nil {
		return time.Time{}
	}
	if wait := a.due.Sub(now); wait > 0 && wait <= a.pace.interval() { // any longer, and the clock has been set back
		return a.due
	}
	a.moving = true
	g.Session.Autoplay(a.next)
	a.moving, a.due = false, now.Add(a.pace.interval())
	g.thinkAhead()
	return time.Time{}
}

// autoplayScreen chooses the pace, since during autoplay every input stops it.
type autoplayScreen struct{ *Stack }

func (s *Stack) openAutoplay() {
	if s.game.auto.pace == "" {
		s.game.auto.pace = steadyPace
	}
	s.open(autoplayScreen{s})
}

func (a autoplayScreen) build() *ui.Node {
	paces := []option[pace]{{slowPace, a.T("Slow")}, {steadyPace, a.T("Steady")}, {fastPace, a.T("Fast")}, {topPace, a.T("Flat out")}}
	return a.page(a.T("Autoplay"),
		primary(button("start", a.T("Go on with this game"), func() { a.beforeAutoplay(a.game.startAutoplay) })),
		button("start-new", a.T("Start a new game"), func() {
			a.Session.NewGame()
			a.game.startAutoplay()
		}),
		section(a.T("Pace"), segmented("pace", paces, a.game.auto.pace, func(chosen pace) { a.game.auto.pace = chosen })),
		note(a.T("A game in which the AI moves sets no records.")),
	)
}
