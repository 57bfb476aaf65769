package coach

import (
	"cmp"
	"slices"

	"twenty48/ai"
	"twenty48/internal/coach"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/play"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
	"twenty48/internal/ui/widget"
)

const (
	// reviewBatch bounds the boards that are held at once, however long the game.
	reviewBatch     = 500
	mostChartPoints = 120
)

// grading is the AI's review of a replay. At each position it speaks of the move
// that was played from there.
type grading struct {
	coach.Review
	chart  *ui.Chart
	cancel func()
}

// ReviewStored opens the replay of one of the player's games at its last move, and reviews it.
func (r Replay) ReviewStored(id uint64) {
	if replay := r.ofStored(id); replay != nil {
		replay.seek(replay.reel.Game().Len())
		r.Consent.beforeReview(replay.reel.Game(), func() {
			r.Stack.Open(replay)
			replay.startReview()
		})
	}
}

func (r *Replay) askForReview() {
	r.playing = false
	r.Consent.beforeReview(r.reel.Game(), r.startReview)
}

func (r *Replay) startReview() {
	r.review, r.speed = new(grading), 1
	r.take(nil)
	r.requestMore()
}

// OnClose implements [screens.Closer].
func (r *Replay) OnClose() {
	if r.review != nil && r.review.cancel != nil {
		r.review.cancel()
	}
}

func (r *Replay) graded() int { return len(r.review.Verdicts) }

func (r *Replay) requestMore() {
	game := r.reel.Game()
	request := thinker.Request{FourChance: game.Rules().FourChance, Limit: thinker.ReviewLimit()}
	end := min(r.graded()+reviewBatch, game.Len())
	for move := r.graded(); move < end; move++ {
		request.Boards = append(request.Boards, game.StateAt(move).Board)
	}
	r.review.cancel = nil
	if len(request.Boards) == 0 {
		return
	}
	r.review.cancel = r.AI.Thinker.Think(request, func(_ int, advice []ai.Advice) {
		// The mark comes with the first answer, so a review that never starts costs nothing.
		if r.graded() == 0 {
			r.Session.Analyse(game)
		}
		r.take(advice)
		if r.graded() == end {
			r.requestMore()
		}
	})
}

func (r *Replay) take(advice []ai.Advice) {
	moves := r.reel.Game().Record().Moves
	r.review.Add(moves, advice)
	r.review.chart = outlookChart(&r.review.Review, len(moves))
}

// outlookChart has a point for each run of moves: the worst outlook in it.
func outlookChart(review *coach.Review, moves int) *ui.Chart {
	run := max(1, (moves+mostChartPoints-1)/mostChartPoints)
	chart := new(ui.Chart)
	for some := range slices.Chunk(review.Verdicts, run) {
		chart.Values = append(chart.Values, slices.MinFunc(some, func(a, b ai.Verdict) int { return cmp.Compare(a.Outlook, b.Outlook) }).Outlook)
	}
	chart.Pending = (moves+run-1)/run - len(chart.Values)
	for _, move := range review.TurningPoints {
		chart.Marks = append(chart.Marks, ui.Mark{Index: move / run, Grave: review.Verdicts[move].Grade == ai.Blunder})
	}
	return chart
}

func (r *Replay) nextTurningPoint() {
	r.playing = false
	points := r.review.TurningPoints
	next, _ := slices.BinarySearch(points, r.at()+1)
	r.seek(points[next%len(points)])
}

func (r *Replay) accuracy() *ui.Node {
	if r.review == nil || r.graded() == 0 {
		return nil
	}
	n := widget.Centred(widget.Column(0,
		widget.Aligned(ui.End, widget.Bold(r.Words.WholePercent(r.review.Accuracy), 17, theme.Text)),
		widget.Aligned(ui.End, widget.OneLine(widget.Text(r.Words.T("accuracy"), 11, theme.SoftText)))))
	n.ID = "accuracy"
	return n
}

// chart is the slider, drawn as the outlook over the game.
func (r *Replay) chart(frame *widget.Frame) *ui.Node {
	n := widget.Chip(r.slider(), ui.Pad(ui.SliderInset-3, 6))
	n.Chart, n.MinHeight = r.review.chart, max(widget.ControlHeight, min(frame.Viewport.Safe.H*0.12, 100))
	return n
}

func (r *Replay) turningPointButton() *ui.Node {
	button := widget.IconButton("turning-point", r.Words.T("Next turning point"), ui.IconFlag, r.nextTurningPoint)
	return widget.EnabledIf(len(r.review.TurningPoints) > 0, button)
}

// badges shows the move that was played, and the better one if there was one.
func (r *Replay) badges(frame *widget.Frame, board ui.Rect) *ui.Node {
	if r.review == nil || r.at() >= r.graded() {
		return nil
	}
	v := r.review.Verdicts[r.at()]
	return widget.Free(board,
		widget.OnlyIf(v.Better != v.Played, r.AI.LossBadge(frame, board, v.Played, v.Loss)),
		r.AI.BestBadge(frame, board, v.Better))
}

// comment keeps one height, so that the board stays put from move to move.
func (r *Replay) comment() *ui.Node {
	w, game, grades := r.Words, r.reel.Game(), r.review.Grades
	var headline, detail string
	switch at := r.at(); {
	case at < r.graded():
		verdict := r.review.Verdicts[at]
		headline, detail = describeGrade(w, at+1, verdict), explainGrade(w, r.Board.Board(), game.Rules().FourChance, verdict)
	case r.graded() == game.Len():
		headline, detail = w.N("{0} move|{0} moves", r.graded()), play.Dotted(
			w.N("{0} blunder|{0} blunders", grades[ai.Blunder]), w.N("{0} mistake|{0} mistakes", grades[ai.Mistake]),
			w.N("{0} inaccuracy|{0} inaccuracies", grades[ai.Inaccuracy]))
	case r.AI.Broken():
		headline = w.T("The AI cannot start.")
	case !r.AI.Loading():
		headline, detail = w.T("Thinking…"), w.T("Move {0} of {1}", w.Number(int64(r.graded())), w.Number(int64(game.Len())))
	}
	n := widget.Centred(widget.Column(0, widget.Aligned(ui.Middle, widget.Bold(headline, 16, theme.Text)), widget.Aligned(ui.Middle, widget.Note(detail))))
	if headline == "" {
		n = widget.Centred(r.AI.Progress())
	}
	n.ID, n.Role, n.MinHeight = "comment", ui.RoleStatus, 58
	return n
}
