package learn

import (
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	coachscreens "twenty48/internal/screens/coach"
	"twenty48/internal/screens/explain"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// mostMovesLate is how far the player may be past a mistake for the coach still to stop
// them. The AI is that late only while it loads.
const mostMovesLate = 5

// Practice is a classic game in which the coach stops the player at a real mistake. It is
// kept with the progress and not among the games, so it sets no records.
type Practice struct {
	Stack   *screens.Stack
	Words   *words.Words
	Library *play.Library
	AI      *coachscreens.AI
	Board   Board
	Now     func() time.Time
	// Watch opens a game's replay, from which it can be reviewed.
	Watch func(*core.Game)

	pending   map[int]func() // what cancels the look at each board, by the moves before it
	advice    map[int]ai.Advice
	wantHint  bool
	mistake   *coach.Judgement // the one at which the player is stopped
	stoppedAt int              // the moves that had been played by then
}

func (s *Practice) hasGame() bool {
	game := readGame(s.Library.Learning().Coached.Replay)
	return game != nil && !game.Over()
}

func (s Practice) resume() {
	if !s.hasGame() {
		s.restart()
		return
	}
	s.Stack.Open(&s)
	s.Board.deal(readGame(s.Library.Learning().Coached.Replay))
	s.lookAnew()
}

func (s Practice) restart() {
	s.Stack.Open(&s)
	s.newGame()
}

func (s *Practice) newGame() {
	rules := core.Classic(core.Size{Rows: 4, Cols: 4})
	game, _ := core.NewGame(core.Record{Rules: rules, Origin: core.Practice, Seed: uint64(s.Now().UnixNano())}) // the rules are valid
	s.Board.deal(game)
	s.save()
	s.lookAnew()
}

func (s *Practice) save() {
	replay, _ := play.SoFar(s.Board.game()).MarshalText() // it is the record of a game that is open
	s.Library.SaveCoached(string(replay))
}

// OnClose implements [screens.Closer].
func (s *Practice) OnClose() {
	for _, cancel := range s.pending {
		cancel()
	}
}

// lookAnew forgets what the coach was about to say, and has it look at the board that shows.
func (s *Practice) lookAnew() {
	s.OnClose()
	s.pending, s.advice, s.mistake, s.wantHint = map[int]func(){}, map[int]ai.Advice{}, nil, false
	s.look()
}

// look asks about the board that shows, so that the answer is there by the time the player moves.
func (s *Practice) look() {
	if at := s.Board.moves(); !s.Board.game().Over() {
		s.pending[at] = lookDeeply(s.AI, s.Board.game(), at, func(advice ai.Advice) {
			delete(s.pending, at)
			s.advice[at] = advice
			s.judge(at)
			s.showHint()
		})
	}
}

func (s *Practice) move(d core.Direction) {
	if !s.Board.move(d) {
		return
	}
	s.wantHint = false
	if tooLate := s.Board.moves() - mostMovesLate - 1; s.pending[tooLate] != nil {
		s.pending[tooLate]()
		delete(s.pending, tooLate)
	}
	s.save()
	s.look()
	s.judge(s.Board.moves() - 1)
}

// judge stops the player at a move, counted from 0, if it has been played and is known to be a mistake.
func (s *Practice) judge(move int) {
	game := s.Board.game()
	advice, known := s.advice[move]
	if !known || move >= s.Board.moves() || s.mistake != nil {
		return
	}
	delete(s.advice, move)
	board := game.StateAt(move).Board
	if j := coach.Judge(board, game.Rules().FourChance, advice, game.Record().Moves[move]); isWorthStopping(j) {
		s.mistake, s.stoppedAt = &j, s.Board.moves()
		if s.Board.moves() > move+1 {
			s.Board.seek(move + 1)
		}
		s.Stack.Surface().Focus("")
	}
}

// isWorthStopping reports whether a move is a mistake, or needlessly pulls a large tile out
// of its corner. The AI can often repair that, and so grades it mildly, but a learner cannot.
func isWorthStopping(j coach.Judgement) bool {
	const large = 128
	return j.Grade >= ai.Mistake || j.Reason.Code == coach.Cornered && j.Reason.Tile.Value() >= large
}

func (s *Practice) undo() {
	s.Board.undo()
	s.save()
	s.lookAnew()
}

func (s *Practice) playOn() {
	if s.Board.moves() < s.stoppedAt {
		s.Board.seek(s.stoppedAt)
	}
	s.lookAnew()
}

func (s *Practice) askForHint() {
	s.wantHint = true
	s.showHint()
}

// hint returns the coach's move, if it is wanted and known.
func (s *Practice) hint() (hint coach.Hint, ok bool) {
	advice, known := s.advice[s.Board.moves()]
	if !known || !s.wantHint || s.mistake != nil {
		return hint, false
	}
	return coach.Suggest(s.Board.View.Board(), s.Board.game().Rules().FourChance, advice), true
}

func (s *Practice) showHint() {
	if hint, ok := s.hint(); ok {
		s.Board.hint = &hint.Move
	}
}

// Handle implements [screens.Handler].
func (s *Practice) Handle(intent ui.Intent) bool {
	switch {
	case intent.Kind == ui.Undo:
		s.undo()
	case s.mistake != nil || s.Board.game().Over():
		return s.Board.handle(intent, nil)
	case intent.Kind == ui.Hint:
		s.askForHint()
	default:
		return s.Board.handle(intent, s.move)
	}
	return true
}

// Build implements [screens.Screen].
func (s *Practice) Build(frame *widget.Frame) *ui.Node {
	w, game := s.Words, s.Board.game()
	p := page{title: w.T("Practice"), corner: figure(w.Number(game.State().Score), w.T("SCORE"))}
	switch {
	case s.mistake != nil:
		p.headline, p.detail, p.marked = verdict(w, *s.mistake), explain.Why(w, s.mistake.Reason), s.mistake.Reason.Marks.Worse
		if s.mistake.Grade < ai.Mistake {
			p.headline = w.T("Mind your corner.")
		}
		p.buttons = []*ui.Node{mainButton("take-back", w.T("Take it back"), s.undo), widget.Button("play-on", w.T("Play on"), s.playOn)}
	case game.Over():
		p.headline, p.detail = w.T("No moves left"), play.Facts(w, game.State())
		p.buttons = []*ui.Node{widget.Button("watch", w.T("Replay"), func() { s.Watch(game) }), mainButton("play-again", w.T("Play again"), s.newGame)}
	default:
		p.move, p.buttons = s.move, s.Board.helpButtons(s.undo, s.askForHint)
		s.comment(&p)
	}
	return s.Board.build(frame, p)
}

// comment fills in what the coach says during play.
func (s *Practice) comment(p *page) {
	w, game := s.Words, s.Board.game()
	hint, hasHint := s.hint()
	switch {
	case hasHint:
		p.headline, p.detail, p.marked = w.T("Hint: go {0}.", w.Direction(hint.Move)), explain.Benefit(w, hint.Reason), hint.Reason.Marks.Before
	case s.wantHint || s.AI.Loading() || s.AI.Broken():
		p.headline = waitingFor(w, s.AI)
	default:
		goal := max(game.Rules().Target, game.State().Board.Top().Next())
		p.headline, p.detail = w.T("Goal: {0}", goal.String()), w.T("The coach stops you at a real mistake.")
	}
}
