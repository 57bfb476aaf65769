package screens

import (
	"cmp"
	"slices"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/ui"
	"twenty48/internal/ui/theme"
)

const (
	// reviewBatch bounds the boards that are held at once, however long the game.
	reviewBatch       = 500
	mostTurningPoints = 8
	mostChartPoints   = 120
)

// reviewScreen is a replay in which the AI grades every move. At each position it
// speaks of the move that was played from there.
type reviewScreen struct {
	*replayScreen
	verdicts []ai.Verdict // so far
	turning  []int        // the moves that cost most, counted from 0, in order of play
	grades   [ai.Blunder + 1]int
	accuracy float64
	chart    *ui.Chart
	cancel   func()
}

func (s *Stack) reviewCurrent() {
	if game, err := s.Session.Library().Stored(s.Session.Game().Notes.ID); s.opened(err) {
		game.Seek(game.Len())
		s.review(game)
	}
}

func (s *Stack) review(game *core.Game) {
	s.beforeAdvice(game, func() {
		s.Session.Analyse(game)
		r := &reviewScreen{replayScreen: s.newReplay(game, nil)}
		r.take(nil)
		s.open(r)
		r.requestMore()
	})
}

func (r *reviewScreen) onClose() {
	if r.cancel != nil {
		r.cancel()
	}
}

func (r *reviewScreen) finished() bool { return len(r.verdicts) == r.reel.Game().Len() }

func (r *reviewScreen) requestMore() {
	game := r.reel.Game()
	request := thinker.Request{FourChance: game.Rules().FourChance, Limit: thinker.ReviewLimit()}
	end := min(len(r.verdicts)+reviewBatch, game.Len())
	for move := len(r.verdicts); move < end; move++ {
		request.Boards = append(request.Boards, game.StateAt(move).Board)
	}
	if r.cancel = nil; len(request.Boards) == 0 {
		return
	}
	r.cancel = r.Thinker.Think(request, func(_ int, advice []ai.Advice) {
		if r.take(advice); len(r.verdicts) == end {
			r.requestMore()
		}
	})
}

// take grades the next moves, and brings all that sums them up to date.
func (r *reviewScreen) take(advice []ai.Advice) {
	moves, first := r.reel.Game().Record().Moves, len(r.verdicts)
	for _, a := range advice {
		move := len(r.verdicts)
		verdict := a.Judge(moves[move])
		r.verdicts = append(r.verdicts, verdict)
		if r.grades[verdict.Grade]++; verdict.Grade >= ai.Inaccuracy {
			r.turning = append(r.turning, move)
		}
	}
	if fresh := r.verdicts[first:]; len(fresh) > 0 {
		r.accuracy += (ai.Accuracy(fresh) - r.accuracy) * float64(len(fresh)) / float64(len(r.verdicts))
	}
	slices.SortStableFunc(r.turning, func(a, b int) int { return cmp.Compare(r.verdicts[b].Loss, r.verdicts[a].Loss) })
	r.turning = r.turning[:min(len(r.turning), mostTurningPoints)]
	slices.Sort(r.turning)
	r.chart, r.stale = r.outlookChart(len(moves)), true
}

// outlookChart has a point for each run of moves: the worst outlook in it.
func (r *reviewScreen) outlookChart(moves int) *ui.Chart {
	run := max(1, (moves+mostChartPoints-1)/mostChartPoints)
	chart := new(ui.Chart)
	for some := range slices.Chunk(r.verdicts, run) {
		chart.Values = append(chart.Values, slices.MinFunc(some, func(a, b ai.Verdict) int { return cmp.Compare(a.Outlook, b.Outlook) }).Outlook)
	}
	chart.Pending = (moves+run-1)/run - len(chart.Values)
	for _, move := range r.turning {
		chart.Marks = append(chart.Marks, ui.Mark{Index: move / run, Grave: r.verdicts[move].Grade == ai.Blunder})
	}
	return chart
}

func (r *reviewScreen) nextTurningPoint() {
	next, _ := slices.BinarySearch(r.turning, r.at()+1)
	r.observe(r.reel.Seek(r.turning[next%len(r.turning)]))
}

func (r *reviewScreen) build() *ui.Node {
	header := r.header(r.T("Review"))
	if len(r.verdicts) > 0 {
		figure := centred(column(0,
			aligned(ui.End, bold(r.WholePercent(r.accuracy), 17, theme.Text)), aligned(ui.End, oneLine(text(r.T("accuracy"), 11, theme.SoftText)))))
		figure.ID, header.Children = "accuracy", append(header.Children, figure)
	}
	chart := chip(r.slider(), ui.Pad(ui.SliderInset-3, 6))
	chart.Chart, chart.MinHeight = r.chart, max(52, min(r.viewport.Safe.H*0.13, 100))
	r.focusAtFirst("turning-point")
	root := r.boardPage(header, &r.board, r.comment(), chart, row(gap,
		r.backButton(), r.forwardButton(),
		enabledIf(len(r.turning) > 0, iconButton("turning-point", r.T("Next turning point"), ui.IconFlag, r.nextTurningPoint)),
		grow(primary(r.tryButton()))))
	return free(r.viewport.Bounds, root, r.signposts(ui.FitBoard(r.board.Board.Size(), root.Find("board").Rect)))
}

// signposts shows the move that was played, and the better one if there was one.
func (r *reviewScreen) signposts(board ui.Rect) *ui.Node {
	if r.at() >= len(r.verdicts) {
		return nil
	}
	v := r.verdicts[r.at()]
	return free(board,
		onlyIf(v.Better != v.Played, r.signpost(board, v.Played, r.cost(v.Loss), false)),
		r.signpost(board, v.Better, r.T("best"), true))
}

// comment keeps one height, so that the board stays put from move to move.
func (r *reviewScreen) comment() *ui.Node {
	var headline, detail string
	switch at, status := r.at(), r.Thinker.Status(); {
	case at < len(r.verdicts):
		headline, detail = r.verdictWords(at+1, r.verdicts[at]), r.reason(r.board.Board, r.reel.Game().Rules().FourChance, r.verdicts[at])
	case r.finished():
		headline, detail = r.N("{0} move|{0} moves", len(r.verdicts)), dotted(
			r.N("{0} blunder|{0} blunders", r.grades[ai.Blunder]), r.N("{0} mistake|{0} mistakes", r.grades[ai.Mistake]),
			r.N("{0} inaccuracy|{0} inaccuracies", r.grades[ai.Inaccuracy]))
	case status.Broken:
		headline = r.T("The AI cannot start.")
	case !status.Loading:
		headline, detail = r.T("Thinking…"), r.T("Move {0} of {1}", r.Number(int64(len(r.verdicts))), r.Number(int64(r.reel.Game().Len())))
	}
	n := centred(column(0, aligned(ui.Middle, bold(headline, 16, theme.Text)), aligned(ui.Middle, note(detail))))
	if headline == "" {
		n = centred(r.loadingAI())
	}
	n.ID, n.Role, n.MinHeight = "comment", ui.RoleStatus, 58
	return n
}
