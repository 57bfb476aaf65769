package learn

import (
	"twenty48/core"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// retry is the screen on which one position of a game is tried again.
type retry struct {
	*Learn
	try *try
}

// OpenRetry asks for one move in place of the one that a game would redo, and judges
// it at once. It shows no new tile, and leaves the game as it is.
func (l *Learn) OpenRetry(position *core.Game) {
	start := session.SetUp(position.State().Board, 0)
	start.Rules = start.Rules.WithDeal(position.Rules().Deal())
	s := &retry{l, l.newTry()}
	s.try.inGame = &position.Record().Moves[position.State().Moves]
	s.try.begin(session.Replay(start), nil, func(bool) {})
	l.Stack.Open(s)
}

// OnClose implements [screens.Closer].
func (s *retry) OnClose() { s.try.cancel() }

// Handle implements [screens.Handler].
func (s *retry) Handle(intent ui.Intent) bool { return s.try.handle(intent) }

// Build implements [screens.Screen].
func (s *retry) Build(frame *widget.Frame) *ui.Node {
	w := s.Words
	return s.try.build(frame, page{title: w.T("Try again")}, mainButton("next", w.T("Done"), s.Stack.Close))
}
