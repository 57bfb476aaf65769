package core

import (
	"errors"
	"fmt"
)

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

	// Start is the first board. If it is the zero Board, the seed deals one.
	Start      Board
	StartScore int64
	// Spawns lists the new tiles of the first len(Spawns) moves, for games
	// that were played elsewhere. The seed deals those of later moves.
	Spawns []Spawn
	Moves  []Direction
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
	Autoplayed      bool // a program made at least one move
	KeptGoing       bool // the player has seen the win and gone on
}

// check covers all but the moves, which only playing them can judge.
func (r *Record) check() error {
	if err := r.Rules.Check(); err != nil {
		return err
	}
	switch {
	case r.Origin > Practice:
		return fmt.Errorf("the origin %d is unknown", r.Origin)
	case len(r.Moves) > MaxMoves:
		return fmt.Errorf("the game has %d moves; the limit is %d", len(r.Moves), MaxMoves)
	case len(r.Spawns) > len(r.Moves):
		return errors.New("the game lists more new tiles than moves")
	case r.Undone < 0 || r.Undone > len(r.Moves):
		return errors.New("the game has more moves undone than played")
	case min(r.StartScore, r.UnassistedScore, r.StartedUnix, r.PlayedMillis) < 0:
		return errors.New("the game has a negative score or time")
	case r.StartScore > maxStartScore:
		return fmt.Errorf("the score %d is above the limit, %d", r.StartScore, int64(maxStartScore))
	case r.UnassistedScore > MaxScore:
		return fmt.Errorf("the unassisted score %d is above the limit, %d", r.UnassistedScore, int64(MaxScore))
	case r.Start == Board{}:
		return nil
	case r.Start.Size() != r.Rules.Size:
		return fmt.Errorf("the board is %v, but the rules are for %v", r.Start.Size(), r.Rules.Size)
	case r.Start.Top() > MaxTile:
		return fmt.Errorf("the board has a tile above the largest, %v", MaxTile)
	}
	return nil
}

func (r *Record) firstState() State {
	state := State{Board: r.Start, Score: r.StartScore}
	if r.Start == (Board{}) {
		state.Board = Board{rows: uint8(r.Rules.Size.Rows), cols: uint8(r.Rules.Size.Cols)}
		for n := range r.Rules.StartTiles {
			spawn := deal(r.Seed, n, &state.Board, r.Rules.FourChance)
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
	return deal(r.Seed, r.Rules.StartTiles+slid.Moves, &slid.Board, r.Rules.FourChance)
}
