package core

import "slices"

// MaxMoves is the length at which a game ends even if a move is still legal.
// Record games on 4x4 take about 41,000 moves.
const MaxMoves = 1_000_000

// MaxScore is the largest number that is exact in JavaScript. No score passes it.
const MaxScore = 1<<53 - 1

// maxStartScore leaves room for all that play can add below [MaxScore].
const maxStartScore = 1 << 50

// Origin says how a game came to be.
type Origin uint8

// The origins. Stored games depend on their values.
const (
	Ordinary  Origin = iota // the seed derives from the player's id and the nonce
	GivenSeed               // the player chose the seed
	Daily                   // the seed derives from a date
	Position                // set up from a board
	Imported                // read from a file or a link
	Practice                // branched off another game
)

// Record is all there is to know about a game: it is the save, the replay and
// the proof of a score. Only Rules is required. [NewGame] checks a Record and
// plays it.
type Record struct {
	Rules  Rules
	Origin Origin
	Seed   uint64
	Nonce  uint64

	// Start is the first board. If it is the zero Board, the seed deals one,
	// with its walls.
	Start      Board
	StartScore int64
	// Spawns lists the new tiles of the first len(Spawns) moves, for games
	// that were played elsewhere. Each is one of the two smallest. The seed deals
	// those of later moves.
	Spawns []Spawn
	Moves  []Direction
	// Uses lists the power-ups that were used, in order.
	Uses []Use
	// Undone is the number of moves, at the end of Moves, that have been taken
	// back and can be redone.
	Undone int

	Notes
}

// Notes are the part of a record that undo leaves alone.
type Notes struct {
	ID           uint64
	StartedUnix  int64 // seconds since 1970, or 0 if unknown
	PlayedMillis int64

	// Assisted is set by playing another move after an undo, and by
	// [Game.Assist]. UnassistedScore is the score reached before that.
	Assisted        bool
	UnassistedScore int64
	Autoplayed      bool // a bot made at least one move
	KeptGoing       bool // the player has seen the win and gone on
}

// UpTo returns the record as it was before the move that follows the first n, with n
// held between 0 and the number of moves.
func (r Record) UpTo(n int) Record {
	n = max(0, min(n, len(r.Moves)))
	// After Clip the next append makes a copy, so the whole record stays as it is.
	r.Moves, r.Uses = slices.Clip(r.Moves[:n]), slices.Clip(r.Uses[:r.usesBefore(n+1)])
	r.Spawns, r.Undone = slices.Clip(r.Spawns[:min(n, len(r.Spawns))]), 0
	return r
}

// check says what is wrong with a record, apart from its moves. [NewGame] checks
// those by playing them.
func (r *Record) check() error {
	if err := r.Rules.Check(); err != nil {
		return err
	}
	if err := r.checkUses(); err != nil {
		return err
	}
	switch {
	case r.Origin > Practice:
		return newProblem("the origin {0} is unknown", r.Origin)
	case len(r.Moves) > r.Rules.LastMove():
		return newProblem("the game has {0} moves; the limit is {1}", len(r.Moves), r.Rules.LastMove())
	case len(r.Spawns) > len(r.Moves):
		return newProblem("the game lists more new tiles than moves")
	case r.Undone < 0 || r.Undone > len(r.Moves):
		return newProblem("the game has more moves undone than played")
	case min(r.StartScore, r.UnassistedScore, r.StartedUnix, r.PlayedMillis) < 0:
		return newProblem("the game has a negative score or time")
	case r.StartScore > maxStartScore:
		return newProblem("the score {0} is above the limit, {1}", r.StartScore, int64(maxStartScore))
	case r.UnassistedScore > MaxScore:
		return newProblem("the unassisted score {0} is above the limit, {1}", r.UnassistedScore, int64(MaxScore))
	case r.Start == Board{}:
		return nil
	}
	return r.checkStart()
}

// checkStart says how the first board does not suit the rules.
func (r *Record) checkStart() error {
	merge := r.Rules.Merge()
	largest := merge.Tile(MaxTile.Rank())
	switch {
	case r.Start.Size() != r.Rules.Size:
		return newProblem("the board is {0}, but the rules are for {1}", r.Start.Size(), r.Rules.Size)
	case r.Start.Walls() != r.Rules.Walls:
		return newProblem("the board has {0} walls, but the rules have {1}", r.Start.Walls(), r.Rules.Walls)
	case r.Start.Top() > largest:
		return newProblem("the board has a tile above the largest, {0}", largest)
	}
	for _, tile := range r.Start.All() {
		if tile != 0 && tile < merge.Tile(1) {
			return newProblem("the board has a tile of another merge rule")
		}
	}
	return nil
}

func (r *Record) firstState() State {
	state := State{Board: r.Start, Score: r.StartScore}
	if r.Rules.PowerUps {
		state.Powers = firstPowers()
	}
	if r.Start == (Board{}) {
		state.Board = Board{rows: uint8(r.Rules.Size.Rows), cols: uint8(r.Rules.Size.Cols)}
		placeWalls(r.Seed, r.Rules.Walls, &state.Board)
		for n := range r.Rules.StartTiles {
			spawn := deal(r.Seed, n, &state.Board, &r.Rules)
			state.Board.tiles[spawn.Cell.index()] = spawn.Tile
		}
	}
	return state
}

// spawn returns the new tile for a state whose board has just slid.
func (r *Record) spawn(slid *State) Spawn {
	if slid.Moves < len(r.Spawns) {
		return r.Spawns[slid.Moves]
	}
	return deal(r.Seed, r.Rules.StartTiles+slid.Moves, &slid.Board, &r.Rules)
}
