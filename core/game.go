package core

import "slices"

// State is the part of a game that undo restores.
type State struct {
	Board  Board
	Powers Powers // all 0 without [Rules.PowerUps]
	Score  int64
	Moves  int
}

// Outcome is what a move did. The zero Outcome is a move that did nothing.
type Outcome struct {
	Moved  bool
	Gained int64
	Spawn  Spawn
}

// Game is a [Record] being played. It is not safe for concurrent use.
type Game struct {
	// Notes are the caller's to keep; the game only sets the assisted mark.
	Notes Notes

	record      Record // its Notes and Undone are filled in by Game.Record
	state       State
	checkpoints []State // checkpoints[i] is AfterMove(i*checkpointEvery())
}

// NewGame checks a record by playing all of it, and returns the game at the
// last move that is not undone. An error names the first move that is wrong.
func NewGame(record Record) (*Game, error) {
	if err := record.check(); err != nil {
		return nil, err
	}
	record.Moves, record.Spawns, record.Uses = slices.Clone(record.Moves), slices.Clone(record.Spawns), slices.Clone(record.Uses)
	g := &Game{Notes: record.Notes, record: record, state: record.firstState()}
	g.checkpoints = append(make([]State, 0, len(record.Moves)/g.checkpointEvery()+1), g.state)
	for i, d := range record.Moves {
		if err := g.replayUses(); err != nil {
			return nil, err
		}
		if err := g.replay(d); err != nil {
			return nil, newProblem("move {0}: {1}", i+1, err)
		}
	}
	if err := g.replayUses(); err != nil {
		return nil, err
	}
	g.Seek(len(record.Moves) - record.Undone)
	return g, nil
}

// replay plays the next move of a record that is not yet trusted.
func (g *Game) replay(d Direction) error {
	if d > Right {
		return newProblem("{0} is not a direction", d)
	}
	if g.raceIsWon() {
		return newProblem("the game has ended at its target")
	}
	gained, moved := g.state.slide(d, nil, &g.record.Rules)
	if !moved {
		return newProblem("{0} moves nothing", d)
	}
	spawn := g.record.spawn(&g.state)
	if g.state.Moves < len(g.record.Spawns) {
		if err := g.checkListed(spawn); err != nil {
			return err
		}
	}
	g.state.advance(gained, spawn)
	g.keepCheckpoint()
	return nil
}

// checkListed says what is wrong with a new tile that the record lists. One that the seed
// deals is always right.
func (g *Game) checkListed(spawn Spawn) error {
	board := &g.state.Board
	switch c, first := spawn.Cell, g.record.Rules.Target.Merge().Tile(1); {
	case spawn.Tile != first && spawn.Tile != first.Next():
		return newProblem("the new tile is {0}, not {1} or {2}", spawn.Tile, first, first.Next())
	case !board.Size().contains(c):
		return newProblem("the new tile, in row {0}, column {1}, is off the board", c.Row+1, c.Col+1)
	case board.tiles[c.index()] != 0:
		return newProblem("the new tile, in row {0}, column {1}, lands on another", c.Row+1, c.Col+1)
	}
	return nil
}

// Move slides the tiles and, if any moved, adds a new one. Steps are appended
// as by [Board.Slide].
//
// After a [Game.Seek] backward, the move that was undone is a redo, and the power-ups
// that followed it are used again. Any other move drops the undone ones and marks the
// game assisted. Once the time is up, only a redo moves.
func (g *Game) Move(d Direction, steps *[]Step) Outcome {
	at := g.state.Moves
	isRedo := at < g.Len() && g.record.Moves[at] == d
	if g.atLastMove() || g.raceIsWon() || g.TimeIsUp() && !isRedo {
		return Outcome{}
	}
	gained, moved := g.state.slide(d, steps, &g.record.Rules)
	if !moved {
		return Outcome{}
	}
	if at < g.Len() && !isRedo {
		g.dropUndone()
	}
	if at == g.Len() {
		g.record.Moves = append(g.record.Moves, d)
	}
	spawn := g.record.spawn(&g.state)
	g.state.advance(gained, spawn)
	g.keepCheckpoint()
	g.record.applyUses(&g.state)
	return Outcome{Moved: true, Gained: gained, Spawn: spawn}
}

// Seek goes to the position after n moves and any power-ups that followed them, with n
// held between 0 and [Game.Len]. The classic game's undo and redo are seeks by one.
// Its cost does not depend on n.
func (g *Game) Seek(n int) { g.state = g.StateAt(n) }

// StateAt returns the position that Seek(n) would go to.
func (g *Game) StateAt(n int) State {
	state := g.AfterMove(n)
	g.record.applyUses(&state)
	return state
}

// AfterMove is [Game.StateAt] without the power-ups that followed the nth move.
func (g *Game) AfterMove(n int) State {
	n = max(0, min(n, g.Len()))
	state := g.checkpoints[n/g.checkpointEvery()]
	for state.Moves < n {
		g.record.applyUses(&state)
		gained, _ := state.slide(g.record.Moves[state.Moves], nil, &g.record.Rules)
		state.advance(gained, g.record.spawn(&state))
	}
	return state
}

// Assist marks the game assisted for good. The first call keeps the highest
// score reached so far as the unassisted one.
func (g *Game) Assist() {
	if !g.Notes.Assisted {
		g.Notes.Assisted, g.Notes.UnassistedScore = true, g.StateAt(g.Len()).Score
	}
}

// State returns the current position.
func (g *Game) State() State { return g.state }

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.record.Rules }

// Len returns the number of recorded moves, undone ones included.
func (g *Game) Len() int { return len(g.record.Moves) }

// Won reports whether the board holds the target tile or a larger one.
func (g *Game) Won() bool { return g.state.Board.Top() >= g.record.Rules.Target }

// Over reports whether no move is legal and no power-up can be used, or the game has
// reached [MaxMoves] or an end that its rules set.
func (g *Game) Over() bool {
	return g.atLimit() || g.state.Board.Stuck() && !g.CanUse(Undo) && !g.CanUse(Swap) && !g.CanUse(Remove)
}

// CanMove reports whether a move can be made. Only in a game with power-ups does that
// differ from not being [Game.Over].
func (g *Game) CanMove() bool { return !g.atLimit() && !g.state.Board.Stuck() }

func (g *Game) atLimit() bool { return g.atLastMove() || g.TimeIsUp() || g.raceIsWon() }

// TimeIsUp reports whether the time played has reached the rules' limit. The game reads
// no clock: its caller adds to [Notes.PlayedMillis].
func (g *Game) TimeIsUp() bool {
	limit := g.record.Rules.TimeLimitMillis
	return limit > 0 && g.Notes.PlayedMillis >= limit
}

func (g *Game) atLastMove() bool {
	moves := g.state.Moves
	return moves == MaxMoves || moves == g.record.Rules.MoveLimit && moves > 0
}

func (g *Game) raceIsWon() bool { return g.record.Rules.Race && g.Won() }

// Record returns the game so far, in constant time. Later play does not change
// the result, but it shares memory with the game: do not write to its slices.
func (g *Game) Record() Record {
	record := g.record
	record.Moves, record.Spawns, record.Uses = slices.Clip(record.Moves), slices.Clip(record.Spawns), slices.Clip(record.Uses)
	record.Undone = g.Len() - g.state.Moves
	record.Notes = g.Notes
	return record
}

func (g *Game) dropUndone() {
	g.Assist()
	g.cut(g.state.Moves)
}

// cut ends the record in the position after n moves.
func (g *Game) cut(n int) {
	g.record = g.record.UpTo(n)
	g.checkpoints = g.checkpoints[:n/g.checkpointEvery()+1]
}

// checkpointEvery returns the number of moves between the positions that the game keeps,
// and so the most that a seek has to play again.
func (g *Game) checkpointEvery() int {
	if g.record.Rules.Dealer != Random {
		return 1 // to rate the cells takes 20 to 500 times as long as the rest of a move
	}
	return 32
}

func (g *Game) keepCheckpoint() {
	if g.state.Moves == len(g.checkpoints)*g.checkpointEvery() {
		g.checkpoints = append(g.checkpoints, g.state)
	}
}

// slide begins a move: it slides the tiles, and adds the power-ups that this earns.
func (s *State) slide(d Direction, steps *[]Step, rules *Rules) (gained int64, moved bool) {
	if rules.PowerUps {
		s.earn(d, rules)
	}
	return s.Board.slide(d, steps)
}

// advance completes a move after the slide: it adds the new tile and the points.
func (s *State) advance(gained int64, spawn Spawn) {
	s.Board.tiles[spawn.Cell.index()] = spawn.Tile
	s.Score += gained
	s.Moves++
}
