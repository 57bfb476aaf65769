package coach

import (
	"math"
	"slices"
	"sort"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

// The first look at a position is that of a hint. Each of the others does so many times
// the work of the one before, and after the last the AI rests.
const (
	looks      = 3
	deeperLook = 8
)

// ratings are the AI's advice on the position that shows.
type ratings struct {
	board  core.Board // the zero Board if none is to be rated
	cancel func()     // nil unless a look is under way
	marked bool       // the game has been marked for this help

	// The rest is valid once advice can move.
	advice ai.Advice
	moves  [4]coach.Judgement
	hint   coach.Hint
}

func (g *ratings) stop() {
	if g.cancel != nil {
		g.cancel()
	}
	*g = ratings{marked: g.marked}
}

// rate brings the ratings in line with the board. It follows every change.
func (r *replay) rate() {
	var board core.Board
	if r.coached && !r.playing && !r.board.Hidden() && r.session.CanMove() {
		board = r.game().State().Board
	}
	if board == r.ratings.board {
		return
	}
	r.ratings.stop()
	if r.ratings.board = board; board != (core.Board{}) {
		r.look(coach.DeepLook(), looks)
	}
}

// look asks about the board, and then looks deeper until no looks are left.
func (r *replay) look(limit ai.Limit, left int) {
	g, deal := &r.ratings, r.game().Rules().Deal()
	g.cancel = r.ai.think(r.game(), limit, func(advice ai.Advice) {
		// The mark comes with the first answer, so an AI that never starts costs nothing.
		if !g.marked {
			g.marked = true
			r.current.Analyse(r.source())
		}
		g.cancel, g.advice, g.hint = nil, advice, coach.Suggest(g.board, deal, advice)
		for _, d := range g.legal() {
			g.moves[d] = coach.Judge(g.board, deal, advice, d)
		}
		if left > 1 {
			r.look(ai.Limit{Work: limit.Work * deeperLook}, left-1)
		}
	})
}

// legal lists the legal moves, the best first.
func (g *ratings) legal() []core.Direction {
	all := core.Directions()
	moves := slices.DeleteFunc(all[:], func(d core.Direction) bool { return !g.advice.Legal[d] })
	sort.SliceStable(moves, func(i, j int) bool { return coach.Cost(g.advice, moves[i]) < coach.Cost(g.advice, moves[j]) })
	return moves
}

// rating returns a legal move's rating in a word, as a share of a bar, and as a colour.
func (r *replay) rating(d core.Direction) (word string, share float64, ink theme.Ink) {
	w, advice, j := r.Words, r.ratings.advice, r.ratings.moves[d]
	share = max(0.04, 1-math.Sqrt(j.Loss)) // the root lets a loss of 1% be seen
	switch {
	case d == r.ratings.legal()[0]:
		return w.T("best"), 1, theme.Right
	case coach.Tie(advice, d, advice.Best):
		return w.T("as good"), 1, theme.Right
	case j.Grade <= ai.Good:
		return w.T("a little worse"), share, theme.SoftText
	case j.Grade == ai.Inaccuracy:
		return w.T("worse"), share, theme.SoftText
	case j.Grade == ai.Mistake:
		return w.T("a mistake"), share, theme.Wrong
	}
	return w.T("a blunder"), share, theme.Wrong
}

// ratingBars has a place for each of the four moves, so that its height never changes. They
// stand in a list if there is much room, and otherwise two by two.
func (r *replay) ratingBars(listed bool) *ui.Node {
	w, legal := r.Words, r.ratings.legal()
	var places []*ui.Node
	for i := range len(r.ratings.moves) {
		word, share, ink, arrow := " ", 0.0, theme.SoftText, &ui.Node{}
		place := widget.Tight(widget.Row(6))
		places = append(places, place)
		if i < len(legal) {
			word, share, ink = r.rating(legal[i])
			arrow = widget.Icon(ui.Arrow(legal[i]), theme.Text)
			place.ID, place.Role, place.Label = "rating-"+legal[i].String(), ui.RoleImage, session.Dotted(w.Direction(legal[i]), word)
		}
		bar, text := widget.BarIn(ink, share), widget.OneLine(widget.Text(word, widget.SmallSize, theme.Text))
		bar.MinHeight, arrow.Width, text.Role = 4, 20, ui.RoleNone
		if i >= len(legal) {
			bar.Fill = theme.NoInk
		}
		place.Children, place.Pad.Right = []*ui.Node{arrow, widget.Grow(widget.Column(0, text, bar))}, widget.Gap
		if listed {
			bar.MinHeight, text.Width, text.Text.Size, place.MinHeight, place.Gap = 10, 130, widget.BodySize, 26, 10
			place.Children = []*ui.Node{arrow, widget.Grow(widget.Centred(widget.Column(0, bar))), text}
		}
	}
	if !listed {
		return widget.Grid(2, places...)
	}
	depth := " "
	if len(legal) > 0 {
		depth = w.N("Looking {0} move ahead|Looking {0} moves ahead", r.ratings.advice.Depth)
	}
	return widget.Chip(widget.Column(2, append(places, widget.Note(depth))...), ui.Pad(12, 10))
}
