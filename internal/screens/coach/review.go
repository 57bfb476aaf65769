package coach

import (
	"cmp"
	"slices"

	"twenty48/ai"
	"twenty48/core"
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

// reviewScreen is a replay in which the AI grades every move. At each position it
// speaks of the move that was played from there.
type reviewScreen struct {
	*Replay
	review coach.Review
	chart  *ui.Chart
	cancel func()
}

// Review opens the review of a game, which it goes on to use.
func (r Replay) Review(game *core.Game) {
	r.Consent.BeforeAdvice(game, func() {
		r.Session.Analyse(game)
		screen := &reviewScreen{Replay: r.of(game)}
		screen.take(nil)
		r.Stack.Open(screen)
		screen.requestMore()
	})
}

// ReviewStored opens the review of one of the player's games, at its last move.
func (r Replay) ReviewStored(id uint64) {
	game, err := r.Session.Library().Stored(id)
	if err != nil {
		r.Notices.WarnOfGame(err)
		return
	}
	game.Seek(game.Len())
	r.Review(game)
}

func (r *reviewScreen) OnClose() {
	if r.cancel != nil {
		r.cancel()
	}
}

func (r *reviewScreen) graded() int { return len(r.review.Verdicts) }

func (r *reviewScreen) requestMore() {
	game := r.reel.Game()
	request := thinker.Request{FourChance: game.Rules().FourChance, Limit: thinker.ReviewLimit()}
	end := min(r.graded()+reviewBatch, game.Len())
	for move := r.graded(); move < end; move++ {
		request.Boards = append(request.Boards, game.StateAt(move).Board)
	}
	r.cancel = nil
	if len(request.Boards) == 0 {
		return
	}
	r.cancel = r.AI.Thinker.Think(request, func(_ int, advice []ai.Advice) {
		r.take(advice)
		if r.graded() == end {
			r.requestMore()
		}
	})
}

func (r *reviewScreen) take(advice []ai.Advice) {
	moves := r.reel.Game().Record().Moves
	r.review.Add(moves, advice)
	r.chart = outlookChart(&r.review, len(moves))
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

func (r *reviewScreen) nextTurningPoint() {
	points := r.review.TurningPoints
	next, _ := slices.BinarySearch(points, r.at()+1)
	r.seek(points[next%len(points)])
}

func (r *reviewScreen) Build(frame *widget.Frame) *ui.Node {
	w := r.Words
	accuracy := widget.Centred(widget.Column(0,
		widget.Aligned(ui.End, widget.Bold(w.WholePercent(r.review.Accuracy), 17, theme.Text)),
		widget.Aligned(ui.End, widget.OneLine(widget.Text(w.T("accuracy"), 11, theme.SoftText)))))
	accuracy.ID = "accuracy"
	chart := widget.Chip(r.slider(), ui.Pad(ui.SliderInset-3, 6))
	chart.Chart, chart.MinHeight = r.chart, max(52, min(frame.Viewport.Safe.H*0.13, 100))
	next := widget.IconButton("turning-point", w.T("Next turning point"), ui.IconFlag, r.nextTurningPoint)
	board := r.Board.Node()
	page := frame.BoardPage(frame.Header(w.T("Review"), widget.OnlyIf(r.graded() > 0, accuracy)), board, r.comment(), chart,
		widget.Row(widget.Gap, r.backButton(), r.forwardButton(),
			widget.FocusedFirst(widget.EnabledIf(len(r.review.TurningPoints) > 0, next)), widget.Grow(widget.Primary(r.tryButton()))))
	return widget.Free(frame.Viewport.Bounds, page, r.badges(frame, ui.FitBoard(r.Board.Board().Size(), board.Rect)))
}

// badges shows the move that was played, and the better one if there was one.
func (r *reviewScreen) badges(frame *widget.Frame, board ui.Rect) *ui.Node {
	if r.at() >= r.graded() {
		return nil
	}
	v := r.review.Verdicts[r.at()]
	return widget.Free(board,
		widget.OnlyIf(v.Better != v.Played, r.AI.LossBadge(frame, board, v.Played, v.Loss)),
		r.AI.BestBadge(frame, board, v.Better))
}

// comment keeps one height, so that the board stays put from move to move.
func (r *reviewScreen) comment() *ui.Node {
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
