package game

import (
	"time"

	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// Tick implements [screens.Ticker].
func (g *Screen) Tick(now time.Time) (changed bool, due time.Time) {
	for _, tick := range [...]func(time.Time) (bool, time.Time){g.tickAutoplay, g.tickMoment, g.tickClock} {
		ticked, next := tick(now)
		if changed = changed || ticked; due.IsZero() || !next.IsZero() && next.Before(due) {
			due = next
		}
	}
	return changed, due
}

func (g *Screen) tickClock(now time.Time) (changed bool, due time.Time) {
	if !g.current.Timed() {
		return false, time.Time{}
	}
	before := g.time
	g.time = g.current.Time()
	// The figure changes with each whole second, of the time played or of the time left.
	offset := session.Millis(g.current.Game().Rules().TimeLimitMillis) % time.Second
	untilNext := time.Second - (g.time+time.Second-offset)%time.Second
	if g.current.ClockRuns() {
		due = now.Add(untilNext)
	}
	return g.clockText(before) != g.clockText(g.time), due
}

// clockText is the time left where there is a limit, and otherwise the time played.
func (g *Screen) clockText(played time.Duration) string {
	if limit := g.current.Game().Rules().TimeLimitMillis; limit > 0 {
		return g.Words.Countdown(max(0, session.Millis(limit)-played))
	}
	return g.Words.Clock(played)
}

// title is the game's name. Where the time or the moves matter, they take its room.
func (g *Screen) title(size float64, align ui.Align) *ui.Node {
	counter := g.counter(size, align)
	if counter == nil {
		return widget.Aligned(align, widget.Heading(g.Words.Title(), size))
	}
	return widget.Centred(widget.Column(0, &ui.Node{Role: ui.RoleHeading, Label: g.Words.Title()}, counter)) // only a screen reader finds the name
}

// counter is the time and the moves, in the room of a title of that size. It is nil if neither matters.
func (g *Screen) counter(size float64, align ui.Align) *ui.Node {
	w, game := g.Words, g.current.Game()
	made, limit := game.State().Moves, game.Rules().MoveLimit
	if g.current.Over() { // no move is left, whatever the limit allowed
		limit = 0
	}
	moves := w.N("{0} move|{0} moves", made)
	if limit > 0 {
		moves = w.N("{0} move left|{0} moves left", limit-made)
	}
	var large, small string
	switch {
	case g.current.Timed():
		large, small = g.clockText(g.time), moves
	case limit > 0:
		large, small = w.Number(int64(limit-made)), w.T("moves left")
	default:
		return nil
	}
	figure := widget.Aligned(align, widget.Bold(large, max(17, size*0.64), theme.Text))
	note := widget.Aligned(align, widget.OneLine(widget.Note(small)))
	n := widget.Centred(widget.Column(0, figure, note))
	if size < 30 { // there is no room for two lines
		n = widget.Row(widget.Gap, figure, widget.Grow(widget.Aligned(ui.End, note)))
	}
	n.ID, n.Role = "clock", ui.RoleText
	return n
}
