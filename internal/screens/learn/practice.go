package learn

import (
	"cmp"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/screens/dialog"
	"twenty48/internal/screens/explain"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// maxMovesLate is how far the player may be past a mistake for the coach still to stop
// them. The AI is that late only while it loads.
const maxMovesLate = 5

// practice is a classic game in which the coach stops the player at a real mistake. It is
// kept with the progress until another replaces it, and sets no records.
type practice struct {
	*menu
	board *board

	pending   map[int]func() // what cancels the look at each board, by the moves before it
	advice    map[int]ai.Advice
	wantHint  bool
	mistake   *coach.Judgement // the one at which the player is stopped
	stoppedAt int              // the moves that had been played by then
}

// practiceGame returns the unfinished game under Practice, or nil.
func (m *menu) practiceGame() *core.Game {
	if game := m.lib.Learning().Coached.Game(); game != nil && !game.Over() {
		return game
	}
	return nil
}

func (m *menu) resumePractice() { m.openPractice(cmp.Or(m.practiceGame(), m.newPracticeGame())) }

func (m *menu) newPracticeGame() *core.Game {
	return session.Replay(core.Record{Rules: session.UsualRules(), Origin: core.Practice, Seed: uint64(m.Now().UnixNano())})
}

func (m *menu) openPractice(game *core.Game) {
	s := &practice{menu: m, board: newBoard(m.Env, game)}
	s.board.Observe(func(change session.Change) {
		if change.Kind == session.Dealt || change.Kind == session.Moved || change.Kind == session.Undone {
			m.lib.SaveCoached(s.board.Game())
		}
	})
	m.Stack.Open(s)
	s.lookAnew()
}

func (s *practice) newGame() {
	s.board.Load(s.newPracticeGame())
	s.lookAnew()
}

// askForNewGame starts another game, after a question if that would end one.
func (s *practice) askForNewGame() {
	if s.board.moves() == 0 || s.board.Game().Over() {
		s.newGame()
		return
	}
	w := s.Words
	dialog.Ask(s.Env, dialog.Question{
		Title: w.T("Start a new practice game?"), Consequence: w.T("The one in progress goes to your history."), Yes: s.newGame,
	})
}

// OnClose implements [screens.Closer].
func (s *practice) OnClose() {
	for _, cancel := range s.pending {
		cancel()
	}
}

// lookAnew forgets what the coach was about to say, and has it look at the board that shows.
func (s *practice) lookAnew() {
	s.OnClose()
	s.pending, s.advice, s.mistake, s.wantHint = map[int]func(){}, map[int]ai.Advice{}, nil, false
	s.board.view.HidesNewTile = false
	s.look()
}

// look asks about the board that shows, so that the answer is there by the time the player moves.
func (s *practice) look() {
	if at := s.board.moves(); !s.board.Game().Over() {
		s.pending[at] = s.ai.LookDeeply(s.board.Game(), func(advice ai.Advice) {
			delete(s.pending, at)
			s.advice[at] = advice
			s.judge(at)
			s.showHint()
		})
	}
}

func (s *practice) move(d core.Direction) {
	s.board.view.HidesNewTile = s.mistakeIn(s.board.moves(), d) != nil
	if !s.board.Move(d).Moved {
		return
	}
	s.wantHint = false
	if tooLate := s.board.moves() - maxMovesLate - 1; s.pending[tooLate] != nil {
		s.pending[tooLate]()
		delete(s.pending, tooLate)
	}
	s.look()
	s.judge(s.board.moves() - 1)
}

// mistakeIn returns the judgement of a move, counted from 0, if it is known to be worth a stop.
func (s *practice) mistakeIn(move int, d core.Direction) *coach.Judgement {
	game := s.board.Game()
	if advice := s.advice[move]; advice.Legal[d] {
		if j := coach.Judge(game.StateAt(move).Board, game.Rules().Deal(), advice, d); isWorthStopping(j) {
			return &j
		}
	}
	return nil
}

// judge stops the player at a move that has been played, if it is known to be a mistake.
// The board then shows the move's slide, which is what the coach speaks of.
func (s *practice) judge(move int) {
	if move >= s.board.moves() || s.mistake != nil {
		return
	}
	s.mistake, s.stoppedAt = s.mistakeIn(move, s.board.Game().Record().Moves[move]), s.board.moves()
	delete(s.advice, move)
	if s.mistake != nil && !s.board.view.HidesNewTile { // the AI has answered after the move
		s.board.view.HidesNewTile = true
		s.board.Seek(move + 1)
	}
}

// isWorthStopping reports whether a move is a mistake, or needlessly pulls a large tile out
// of its corner. The AI can often repair that, and so grades it mildly, but a learner cannot.
func isWorthStopping(j coach.Judgement) bool {
	const large = 128
	return j.Grade >= ai.Mistake || j.Reason.Code == coach.Cornered && j.Reason.Tile.Value() >= large
}

func (s *practice) undo() {
	s.board.Undo()
	s.lookAnew()
}

func (s *practice) playOn() {
	s.board.view.HidesNewTile = false
	s.board.Seek(s.stoppedAt)
	s.lookAnew()
}

func (s *practice) askForHint() {
	s.wantHint = true
	s.showHint()
}

// hint returns the coach's move, if it is wanted and known.
func (s *practice) hint() (hint coach.Hint, ok bool) {
	advice, known := s.advice[s.board.moves()]
	if !known || !s.wantHint || s.mistake != nil {
		return hint, false
	}
	return coach.Suggest(s.board.Game().State().Board, s.board.Game().Rules().Deal(), advice), true
}

func (s *practice) showHint() {
	if hint, ok := s.hint(); ok {
		s.board.view.ShowHint(hint.Move)
	}
}

// Handle implements [screens.Handler].
func (s *practice) Handle(intent ui.Intent) bool {
	switch {
	case intent.Kind == ui.Undo:
		s.undo()
	case intent.Kind == ui.NewGame && !intent.Repeat:
		s.askForNewGame()
	case s.mistake != nil || s.board.Game().Over():
		return s.board.view.Handle(intent, nil)
	case intent.Kind == ui.Hint:
		s.askForHint()
	default:
		return s.board.view.Handle(intent, s.move)
	}
	return true
}

// Build implements [screens.Screen].
func (s *practice) Build(frame *widget.Frame) *ui.Node {
	w, game := s.Words, s.board.Game()
	p := page{title: w.T("Practice"), corner: widget.Tight(widget.Row(widget.Gap,
		figure(w.Number(game.State().Score), w.T("SCORE")), widget.IconButton("new-practice", w.T("New game"), ui.IconPlus, s.askForNewGame)))}
	switch {
	case s.mistake != nil:
		p.headline, p.detail, p.marked = verdict(w, *s.mistake), explain.Why(w, s.mistake.Reason), s.mistake.Reason.Marks.Worse
		if s.mistake.Grade < ai.Mistake {
			p.headline = w.T("Mind your corner.")
		}
		p.mark, p.playOut = wrong, func() { s.showWhatHappens(game, s.board.moves()-1, s.mistake.Played, s.mistake.Better) }
		p.buttons = []*ui.Node{mainButton("take-back", w.T("Take it back"), s.undo), widget.Button("play-on", w.T("Play on"), s.playOn)}
	case game.Over():
		p.headline, p.detail = w.T("No moves left"), session.Facts(w, game.State())
		p.buttons = []*ui.Node{widget.Button("watch", w.T("Replay"), func() { s.replays.Watch(session.Replay(game.Record()), "", nil) }), mainButton("play-again", w.T("Play again"), s.newGame)}
	default:
		p.move = s.move
		p.buttons = []*ui.Node{s.board.undoButton(s.undo), s.board.hintButton(s.askForHint)}
		s.comment(&p)
	}
	return s.board.build(frame, p)
}

// comment fills in what the coach says during play.
func (s *practice) comment(p *page) {
	w, game := s.Words, s.board.Game()
	hint, hasHint := s.hint()
	switch {
	case hasHint:
		p.headline, p.detail, p.marked = w.T("Hint: go {0}.", w.Direction(hint.Move)), explain.Benefit(w, hint.Reason), hint.Reason.Marks.Before
		if other := hint.Reason.Worse; other != hint.Move {
			p.playOut = func() { s.showWhatHappens(game, s.board.moves(), other, hint.Move) }
		}
	case s.wantHint || s.ai.Loading() || s.ai.Broken():
		p.headline = s.ai.Delay()
	default:
		goal := max(game.Rules().Target, game.State().Board.Top().Next())
		p.headline = w.T("Goal: {0}", goal.String())
	}
}
