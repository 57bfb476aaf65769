package learn

import (
	"slices"
	"time"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	coachscreens "twenty48/internal/screens/coach"
	"twenty48/internal/screens/notice"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// mostFromAGame is how many of a game's mistakes are kept: the worst.
const mostFromAGame = 5

// Mistakes is the screen that sets the player's own mistakes, one after another. One is
// solved by a right first try, and a miss comes back on a later day.
type Mistakes struct {
	Stack   *screens.Stack
	Words   *words.Words
	Notices *notice.Notices
	Library *play.Library
	AI      *coachscreens.AI
	Board   Board
	Now     func() time.Time
	// Review opens the review of a stored game at a move.
	Review func(id uint64, move int)

	reviewed uint64 // if not 0, the game whose review lies beneath; only its mistakes are set
	try      try
	position string // its key in [play.Learning]
	mistake  play.Mistake
	cancel   func()
}

// Keep takes the mistakes that the review of a stored game has confirmed, the worst first.
func (s Mistakes) Keep(game *core.Game, mistakes []coach.Mistake) {
	found := map[string]play.Mistake{}
	for _, m := range mistakes[:min(len(mistakes), mostFromAGame)] {
		rules := core.RulesFor(m.Board)
		rules.FourChance = game.Rules().FourChance
		rules.Target = min(rules.Target, rules.MaxTarget())
		if position, err := (core.Record{Rules: rules, Origin: core.Position, Start: m.Board}).MarshalText(); err == nil {
			found[string(position)] = play.Mistake{Game: game.Notes.ID, Move: m.Move, FoundUnix: s.Now().Unix()}
		}
	}
	s.Library.Learn(play.Learning{Mistakes: found})
}

// due lists the positions to try today. It leaves out those that cannot be played, such
// as a later release's.
func (s *Mistakes) due() []string {
	learning := s.Library.Learning()
	return slices.DeleteFunc(learning.NewestMistakes(), func(position string) bool {
		m := learning.Mistakes[position]
		return !m.Due(s.Library.Today()) || s.reviewed != 0 && m.Game != s.reviewed || gameAt(position) == nil
	})
}

// gameAt returns the game that starts at a position, or nil if no move can be tried there.
func gameAt(position string) *core.Game {
	game := readGame(position)
	if game == nil || game.Len() > 0 || game.Over() {
		return nil
	}
	return game
}

// readGame returns a replay's game, or nil if this release cannot play it.
func readGame(replay string) *core.Game {
	var record core.Record
	if record.UnmarshalText([]byte(replay)) != nil {
		return nil
	}
	game, _ := core.NewGame(record) // it is nil with an error
	return game
}

func (s *Mistakes) summary() string {
	w := s.Words
	if due := len(s.due()); due > 0 {
		return w.N("{0} position to try again|{0} positions to try again", due)
	}
	for _, m := range s.Library.Learning().Mistakes {
		if !m.Solved && !m.Due(s.Library.Today()) {
			return w.T("Done for today. Those you missed come back tomorrow.")
		}
	}
	return w.T("Review a game, and its mistakes come here.")
}

// AnyOf reports whether any of a game's mistakes is due.
func (s Mistakes) AnyOf(id uint64) bool {
	s.reviewed = id
	return len(s.due()) > 0
}

// OpenFromReview sets the mistakes of the game whose review is open.
func (s Mistakes) OpenFromReview(id uint64) {
	s.reviewed = id
	s.open()
}

// open sets the first mistake that is due, or says why there is none.
func (s Mistakes) open() {
	if len(s.due()) == 0 {
		s.Notices.Tell(s.summary())
		return
	}
	s.try = try{board: s.Board, onFirst: s.keepFirstTry}
	s.Stack.Open(&s)
	s.next()
}

func (s *Mistakes) next() {
	due := s.due()
	if len(due) == 0 {
		s.Stack.Close()
		return
	}
	s.position, s.mistake = due[0], s.Library.Learning().Mistakes[due[0]]
	s.try.begin(gameAt(s.position), nil)
	s.cancel = lookDeeply(s.AI, s.try.board.game(), 0, func(advice ai.Advice) {
		s.try.advice = &advice
		s.try.report()
	})
}

func (s *Mistakes) keepFirstTry(right bool) {
	changed := s.mistake
	changed.Solved = right
	if !right {
		changed.Missed = s.Library.Today()
	}
	s.Library.Learn(play.Learning{Mistakes: map[string]play.Mistake{s.position: changed}})
}

func (s *Mistakes) toReview() {
	if s.reviewed != 0 {
		s.Stack.Close()
		return
	}
	s.Review(s.mistake.Game, s.mistake.Move)
}

// OnClose implements [screens.Closer].
func (s *Mistakes) OnClose() { s.cancel() }

// Handle implements [screens.Handler].
func (s *Mistakes) Handle(intent ui.Intent) bool { return s.try.handle(intent) }

// Build implements [screens.Screen].
func (s *Mistakes) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	p := page{
		title: w.T("Your mistakes"), headline: w.T("Find the best move."),
		detail: w.T("You went wrong here, at move {0} of one of your games.", w.Number(int64(s.mistake.Move+1))),
		corner: widget.Button("to-review", w.T("Review"), s.toReview),
	}
	if s.try.board.moves() > 0 && !s.try.judged() {
		p.headline, p.detail = waitingFor(w, s.AI), ""
	}
	onward := w.T("Next")
	if len(s.due()) == 0 {
		onward = w.T("Done")
	}
	s.try.fill(&p, mainButton("next", onward, s.next))
	return s.try.board.build(frame, p)
}
