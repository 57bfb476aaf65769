package game

import (
	"cmp"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// pace is how fast the AI plays.
type pace string

const (
	slowPace   pace = "slow"
	normalPace pace = "normal"
	fastPace   pace = "fast"
	topPace    pace = "top"
)

// interval returns the time from one move to the next.
func (p pace) interval() time.Duration {
	switch p {
	case slowPace:
		return 600 * time.Millisecond
	case normalPace:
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
	on   bool
	pace pace // it outlasts the run

	cancel func() // while it thinks
	next   core.Direction
	due    time.Time
}

// Autoplaying reports whether the AI is playing.
func (g *Screen) Autoplaying() bool { return g.auto.on }

func (g *Screen) startAutoplay(chosen pace) {
	g.dropHint()
	g.closeWinCard()
	g.current.Unpause()
	g.auto = autoplay{on: true, pace: chosen, due: g.Now()}
	g.board.Silent = chosen != slowPace
	g.thinkAhead()
}

// StopAutoplay gives the game back to the player.
func (g *Screen) StopAutoplay() {
	if g.auto.cancel != nil {
		g.auto.cancel()
	}
	g.auto, g.board.Silent = autoplay{pace: g.auto.pace}, false
}

func (g *Screen) thinkAhead() {
	if !g.current.CanMove() { // the AI uses no power-ups
		g.StopAutoplay()
		return
	}
	g.auto.cancel = g.ai.Advise(g.current.Game(), max(time.Millisecond, g.auto.pace.interval()/2), func(advice ai.Advice) {
		g.auto.cancel, g.auto.next = nil, advice.Best
		g.tickAutoplay(g.Now())
	})
}

// tickAutoplay plays the AI's move once it is ready and due.
func (g *Screen) tickAutoplay(now time.Time) (changed bool, due time.Time) {
	a := &g.auto
	if !a.on || a.cancel != nil {
		return false, time.Time{}
	}
	if wait := a.due.Sub(now); wait > 0 && wait <= a.pace.interval() { // any longer, and the clock has been set back
		return false, a.due
	}
	g.current.Autoplay(a.next)
	a.due = now.Add(a.pace.interval())
	g.thinkAhead()
	return true, time.Time{}
}

// autoplayScreen chooses the pace beforehand, since during autoplay every input stops it.
type autoplayScreen struct {
	game *Screen
	pace pace
}

func (g *Screen) openAutoplay() { g.Stack.Open(&autoplayScreen{g, cmp.Or(g.auto.pace, normalPace)}) }

func (a *autoplayScreen) Build(frame *widget.Frame) *ui.Node {
	g, w := a.game, a.game.Words
	start := func() {
		g.Stack.CloseAll()
		g.startAutoplay(a.pace)
	}
	paces := []widget.Option[pace]{
		{Value: slowPace, Label: w.T("Slow")}, {Value: normalPace, Label: w.T("Normal")},
		{Value: fastPace, Label: w.T("Fast")}, {Value: topPace, Label: w.T("Flat out")},
	}
	var marks *ui.Node
	if g.current.CostOfHint().Kind != library.CostsNothing {
		marks = widget.Note(w.T("If the AI goes on with this game, yours is marked as assisted."))
	}
	return frame.Page(w.T("Autoplay"),
		widget.OnlyIf(g.current.CanMove(), widget.Primary(widget.Button("start", w.T("Go on with this game"), func() { g.consent.BeforeAutoplay(start) }))),
		widget.Button("start-new", w.T("Start a new game"), func() {
			g.current.NewGameForAI()
			start()
		}),
		widget.Section(w.T("Pace"), widget.Segmented("pace", paces, a.pace, func(chosen pace) { a.pace = chosen })),
		widget.Note(w.T("The AI plays a copy, which sets no records. Previous game brings yours back.")),
		marks,
	)
}
