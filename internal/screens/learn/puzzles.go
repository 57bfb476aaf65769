package learn

import (
	"time"

	"twenty48/core"
	"twenty48/internal/coach/puzzle"
	"twenty48/internal/play"
	"twenty48/internal/screens"
	"twenty48/internal/screens/words"
	"twenty48/internal/ui"
	"twenty48/internal/ui/widget"
)

// Puzzles is the screen that sets one puzzle after another.
type Puzzles struct {
	Stack    *screens.Stack
	Words    *words.Words
	Library  *play.Library
	Material *Material
	Board    Board
	Now      func() time.Time

	try          try
	puzzle       puzzle.Puzzle
	ofTheDay     bool
	ratingBefore int
}

// OpenTodays opens the puzzle of the day.
func (s Puzzles) OpenTodays() {
	s.Material.whenLoaded(func() {
		today := s.Library.Today()
		s.Stack.Open(&s)
		s.set(s.Material.puzzles.OfDay(today))
		s.ofTheDay, s.try.onRight = true, func() { s.Library.Learn(play.Learning{PuzzleDay: today}) }
	})
}

func (s Puzzles) openNext() {
	s.Material.whenLoaded(func() {
		s.Stack.Open(&s)
		s.next()
	})
}

func (s *Puzzles) next() { s.set(s.Material.puzzles.Next(s.Library.Learning().Puzzles, s.puzzle.ID)) }

func (s *Puzzles) set(p puzzle.Puzzle) {
	board, advice, _ := p.Position() // it was checked when it was read
	game, err := core.NewGame(core.Record{Rules: core.Classic(board.Size()), Origin: core.Position, Start: board})
	if err != nil {
		panic(err) // a board that can be read can be played
	}
	s.puzzle, s.ofTheDay, s.ratingBefore = p, false, s.rating()
	if s.try.onFirst == nil {
		s.try = try{board: s.Board, onFirst: s.keepFirstTry}
	}
	s.try.onRight = nil
	s.try.begin(game, &advice)
}

func (s *Puzzles) keepFirstTry(right bool) {
	if _, tried := s.Library.Learning().Puzzles[s.puzzle.ID]; !tried {
		s.Library.Learn(play.Learning{Puzzles: puzzle.Tries{s.puzzle.ID: {Unix: s.Now().Unix(), Right: right}}})
	}
}

func (s *Puzzles) rating() int { return s.Material.puzzles.Rating(s.Library.Learning().Puzzles) }

func (s *Puzzles) summary() string {
	w, tried := s.Words, len(s.Library.Learning().Puzzles)
	if tried == 0 {
		return w.T("Find the best move.")
	}
	return play.Dotted(w.T("Rating {0}", w.Number(int64(s.rating()))), w.T("{0} of {1} tried", w.Number(int64(tried)), w.Number(int64(len(s.Material.puzzles)))))
}

// Handle implements [screens.Handler].
func (s *Puzzles) Handle(intent ui.Intent) bool { return s.try.handle(intent) }

// Build implements [screens.Screen].
func (s *Puzzles) Build(frame *widget.Frame) *ui.Node {
	w, rating := s.Words, s.rating()
	p := page{
		title: w.T("Puzzles"), headline: w.T("Find the best move."),
		detail: w.T("Play it on the board. Your first try counts for your rating. Difficulty: {0}.", w.Number(int64(s.puzzle.Difficulty))),
	}
	if s.ofTheDay {
		p.title = w.T("Today's puzzle")
	}
	label := w.T("rating")
	switch change := int64(rating - s.ratingBefore); {
	case change > 0:
		label += " +" + w.Number(change)
	case change < 0:
		label += " −" + w.Number(-change)
	}
	p.corner = figure(w.Number(int64(rating)), label)
	s.try.fill(&p, mainButton("next", w.T("Next puzzle"), s.next))
	return s.try.board.build(frame, p)
}
