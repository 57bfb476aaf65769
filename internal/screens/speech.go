package screens

import (
	"strings"

	"twenty48/core"
	"twenty48/internal/ui"
)

// speech is the latest thing for a screen reader to say. The words are made only
// if someone asks for them.
type speech struct {
	count int
	words func() string
	cell  int // the one that was read last, counted from 1 in reading order
}

// Speech returns what a screen reader should say, and its word for an empty cell.
func (s *Stack) Speech() (speech ui.Speech, empty string) {
	if speech.Count = s.speech.count; s.speech.words != nil {
		speech.Words = s.speech.words()
	}
	return speech, s.tileName(0)
}

func (s *Stack) say(words string) { s.sayLater(func() string { return words }) }

func (s *Stack) sayLater(words func() string) {
	s.speech.count, s.speech.words = s.speech.count+1, words
}

// narrate says what has last happened on a board.
func (s *Stack) narrate(view *ui.BoardView) {
	s.sayLater(func() string { return s.motionWords(view.Motion(view.Count() - 1)) })
}

func (s *Stack) motionWords(motion *ui.Motion) string {
	switch motion.Kind {
	case ui.Slide:
		spawn := motion.Spawn
		words := s.T("New {0} at {1}.", spawn.Tile.String(), s.placeName(spawn.Cell))
		if made := mergedTiles(motion.Steps); len(made) > 0 {
			words = s.T("Merged into {0}.", strings.Join(made, ", ")) + " " + words
		}
		return words
	case ui.Lean:
		return s.T("Cannot go {0}.", s.directionName(motion.Direction))
	case ui.Unwind:
		return s.T("Move taken back.")
	case ui.Deal:
		return s.boardWords(motion.After)
	default:
		return ""
	}
}

func mergedTiles(steps []core.Step) (made []string) {
	counted := map[core.Cell]bool{}
	for _, step := range steps {
		if step.Merged && !counted[step.To] {
			counted[step.To], made = true, append(made, (step.Tile+1).String())
		}
	}
	return made
}

// readOut answers the keys that read a game's board, and reports whether the
// intent was one of them.
func (s *Stack) readOut(intent ui.Intent, game *core.Game) bool {
	state, n := game.State(), intent.Number
	board, size := state.Board, state.Board.Size()
	switch {
	case intent.Kind == ui.ReadRow && n < size.Rows:
		s.say(s.rowWords(board, n))
	case intent.Kind == ui.ReadColumn && n < size.Cols:
		s.say(s.T("Column {0}: {1}.", s.Number(int64(n+1)), s.tileNames(board, func(c core.Cell) bool { return c.Col == n })))
	case intent.Kind == ui.ReadRow || intent.Kind == ui.ReadColumn:
		s.say(s.T("The board has {0} rows and {1} columns.", s.Number(int64(size.Rows)), s.Number(int64(size.Cols))))
	case intent.Kind == ui.ReadCell:
		s.speech.cell = max(1, min(s.speech.cell+n, size.Cells()))
		cell := core.Cell{Row: (s.speech.cell - 1) / size.Cols, Col: (s.speech.cell - 1) % size.Cols}
		s.say(s.tileName(board.At(cell)) + ", " + s.placeName(cell))
	case intent.Kind == ui.ReadBoard:
		s.say(s.boardWords(board))
	case intent.Kind == ui.ReadScore:
		s.say(dotted(s.T("Score: {0}", s.Number(state.Score)), s.T("best {0}", s.Number(s.Session.Library().BestUnder(game.Rules()))), s.factsOf(state)))
	default:
		return false
	}
	return true
}

func (s *Stack) readingKeys() string {
	return s.T("Keys 1 to 8 read a row, and with Shift a column. 9 reads the board, 0 the score, and Page Up and Page Down one cell at a time.")
}

func (s *Stack) boardWords(board core.Board) string {
	rows := make([]string, board.Size().Rows)
	for row := range rows {
		rows[row] = s.rowWords(board, row)
	}
	return strings.Join(rows, " ")
}

func (s *Stack) rowWords(board core.Board, row int) string {
	return s.T("Row {0}: {1}.", s.Number(int64(row+1)), s.tileNames(board, func(c core.Cell) bool { return c.Row == row }))
}

func (s *Stack) tileNames(board core.Board, wanted func(core.Cell) bool) string {
	var names []string
	for cell, tile := range board.All() {
		if wanted(cell) {
			names = append(names, s.tileName(tile))
		}
	}
	return strings.Join(names, ", ")
}

func (s *Stack) tileName(tile core.Tile) string {
	if tile == 0 {
		return s.T("empty")
	}
	return tile.String()
}

func (s *Stack) placeName(cell core.Cell) string {
	return s.T("row {0}, column {1}", s.Number(int64(cell.Row+1)), s.Number(int64(cell.Col+1)))
}

// moveButtons stand in for swipes, which a phone's screen reader keeps to itself.
func (g *gameScreen) moveButtons(board ui.Rect) *ui.Node {
	n := free(board)
	for _, d := range core.Directions() {
		way, centre := ui.Toward(d), board.Center()
		at := ui.Rect{X: centre.X + way.X*(board.W-controlHeight)/2, Y: centre.Y + way.Y*(board.H-controlHeight)/2}
		n.Children = append(n.Children, &ui.Node{
			ID: "go-" + d.String(), Role: ui.RoleGesture, Label: g.T("Go {0}", g.directionName(d)),
			Action: func() { g.Session.Move(d) }, Rect: at.Centered(controlHeight, controlHeight),
		})
	}
	return n
}
