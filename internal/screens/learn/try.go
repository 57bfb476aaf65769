package learn

import (
	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/screens/explain"
	"twenty48/internal/screens/words"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// try is a position whose best move is hidden. The player makes a move, and is told how
// good it was and why. Puzzles, retries and the player's own mistakes all use it.
type try struct {
	*Learn
	board  *board
	advice *ai.Advice // nil until it is known
	cancel func()     // ends the AI's look at the position
	// onFirst is told whether the first move was right. It is nil once it has been.
	onFirst  func(isRight bool)
	miss     *coach.Judgement // of the last wrong move, if there was one
	revealed bool             // the move on the board is the answer, and not the player's
	inGame   *core.Direction  // what the player did here in a game, if that is known
}

func (l *Learn) newTry() *try { return &try{Learn: l, cancel: func() {}} }

// begin shows a game that stands before its first move. Without advice, it asks the AI.
func (t *try) begin(game *core.Game, advice *ai.Advice, onFirst func(isRight bool)) {
	if t.board == nil {
		t.board = newBoard(t.Env, game)
		t.board.view.HidesNewTile = true // the coach speaks of the slide
	} else {
		t.board.Load(game)
	}
	t.advice, t.onFirst, t.miss, t.revealed = advice, onFirst, nil, false
	if advice == nil {
		t.cancel = t.ai.LookDeeply(game, func(advice ai.Advice) {
			t.advice = &advice
			t.report()
		})
	}
}

// moveFunc returns what plays a move, or nil if one has been played.
func (t *try) moveFunc() func(core.Direction) {
	if t.board.moves() > 0 {
		return nil
	}
	return func(d core.Direction) {
		if t.board.Move(d).Moved {
			t.report()
		}
	}
}

// judged reports whether there is a move, and the advice to judge it by.
func (t *try) judged() bool { return t.board.moves() > 0 && t.advice != nil }

// report notes the player's result, if there is one yet.
func (t *try) report() {
	if !t.judged() {
		return
	}
	j := t.judgement()
	if !isGood(j) {
		t.miss = &j
	}
	if t.onFirst != nil {
		t.onFirst(isGood(j))
		t.onFirst = nil
	}
}

func (t *try) judgement() coach.Judgement {
	game := t.board.Game()
	return coach.Judge(game.StateAt(0).Board, game.Rules().Deal(), *t.advice, game.Record().Moves[0])
}

func isGood(j coach.Judgement) bool { return j.Grade <= ai.Good }

func (t *try) again() {
	t.revealed = false
	t.board.Undo()
}

func (t *try) reveal() {
	t.board.Seek(0)
	t.board.Move(t.miss.Better)
	t.revealed = true
}

func (t *try) handle(intent ui.Intent) bool {
	if intent.Kind == ui.Undo && t.judged() {
		t.again()
		return true
	}
	return t.board.view.Handle(intent, t.moveFunc())
}

// build completes a page with the question or the answer. Onward leads on from the answer.
func (t *try) build(frame *widget.Frame, p page, onward *ui.Node) *ui.Node {
	p.move = t.moveFunc()
	switch {
	case t.judged():
		t.answer(&p, onward)
	case t.board.moves() > 0:
		p.headline, p.detail = t.ai.Delay(), ""
	default:
		p.headline = t.Words.T("Find the best move.")
	}
	return t.board.build(frame, p)
}

func (t *try) answer(p *page, onward *ui.Node) {
	w, j := t.Words, t.judgement()
	p.mark, p.headline, p.detail = markOf(isGood(j)), verdict(w, j), ""
	if !isGood(j) {
		p.detail, p.marked = explain.Fault(w, j.Reason), j.Reason.Marks.Worse
		p.playOut = func() { t.showWhatHappens(t.board.Game(), 0, j.Played, j.Better) }
		p.buttons = []*ui.Node{widget.Button("reveal", w.T("Show the answer"), t.reveal), mainButton("again", w.T("Try again"), t.again)}
		return
	}
	if t.revealed {
		p.mark, p.headline = unmarked, w.T("The answer is to go {0}.", w.Direction(j.Played))
	}
	if reason := t.whyGood(); reason.Better == j.Played {
		p.detail, p.marked = explain.Benefit(w, reason), reason.Marks.Better
		if reason.Worse != reason.Better {
			p.playOut = func() { t.showWhatHappens(t.board.Game(), 0, reason.Worse, reason.Better) }
		}
	}
	p.buttons = []*ui.Node{onward}
}

// whyGood compares the coach's move with the player's wrong one, here or in their game, or else as a hint does.
func (t *try) whyGood() coach.Reason {
	if t.miss != nil {
		return t.miss.Reason
	}
	board, deal := t.board.Game().StateAt(0).Board, t.board.Game().Rules().Deal()
	if t.inGame != nil {
		if reason := coach.Judge(board, deal, *t.advice, *t.inGame).Reason; reason.Code != "" {
			return reason
		}
	}
	return coach.Suggest(board, deal, *t.advice).Reason
}

// showWhatHappens plays on after each of two moves, from where a game stood after some moves.
func (l *Learn) showWhatHappens(game *core.Game, moves int, worse, better core.Direction) {
	before := session.Replay(game.Record())
	before.Seek(moves)
	l.ai.ShowWhatHappens(before, worse, better)
}

// verdict says how good a move was.
func verdict(w *words.Words, j coach.Judgement) string {
	switch j.Grade {
	case ai.Best:
		return w.T("Yes, that is the best move.")
	case ai.Good:
		return w.T("Yes, that is a good move.")
	case ai.Inaccuracy:
		return w.T("Close, but there is a better move.")
	case ai.Mistake:
		return w.T("That is a mistake.")
	default:
		return w.T("That is a blunder.")
	}
}
