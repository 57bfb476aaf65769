// Package control is the protocol by which bots play the game: one command
// a line, and one line of JSON in answer. docs/control.md describes it.
package control

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"twenty48/ai"
	"twenty48/core"
	"twenty48/internal/coach"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/library"
	"twenty48/internal/race"
	"twenty48/internal/session"
)

// maxLine is the most bytes that a command may have.
const maxLine = 4096

// State is a game as every answer gives it.
type State struct {
	Board [][]int64 `json:"board"`
	Score int64     `json:"score"`
	Best  int64     `json:"best"`
	Moves int       `json:"moves"`
	Won   bool      `json:"won"`
	Over  bool      `json:"over"`
	// Millis is the time played, where time is one of the rules.
	Millis *int64 `json:"millis,omitempty"`
	// Powers is set in a game with power-ups.
	Powers *powers `json:"powers,omitempty"`
	// Rival is set during a challenge, and Result at its end.
	Rival  *rivalScores `json:"rival,omitempty"`
	Result race.Result  `json:"result,omitempty"`
}

type answer struct {
	State
	*RaceState
	Moved  *bool       `json:"moved,omitempty"`
	Gained *int64      `json:"gained,omitempty"`
	Spawn  *spawn      `json:"spawn,omitempty"`
	Replay string      `json:"replay,omitempty"`
	Hint   *string     `json:"hint,omitempty"`
	Reason *coach.Code `json:"reason,omitempty"`
	Rank   int64       `json:"rank,omitempty"`
	ID     string      `json:"id,omitempty"`
}

type spawn struct {
	Row   int   `json:"row"`
	Col   int   `json:"col"`
	Value int64 `json:"value"`
}

type refusal struct {
	Error string `json:"error"`
}

// StateOf describes a game.
func StateOf(game *core.Game, best int64) State {
	now := game.State()
	rows := make([][]int64, now.Board.Size().Rows)
	for cell, tile := range now.Board.All() {
		rows[cell.Row] = append(rows[cell.Row], tile.Value())
	}
	state := State{Board: rows, Score: now.Score, Best: best, Moves: now.Moves, Won: game.Won(), Over: session.Over(game), Powers: powersOf(game)}
	if session.HasClock(game.Rules()) {
		state.Millis = new(game.Notes.PlayedMillis)
	}
	return state
}

// Adviser is the AI. Advise waits for its answer.
type Adviser interface {
	Advise(board core.Board, deal core.Deal, limit ai.Limit) (ai.Advice, error)
}

// Protocol obeys commands.
type Protocol struct {
	Current *library.Current
	// Own runs a function as the owner of the session, and waits for it.
	Own         func(func())
	Leaderboard *online.Client
	Adviser     Adviser
	Limit       ai.Limit // for a hint
	Challenge   *Challenge
}

// Execute carries out one command and returns the answer, without a line break.
// It waits for a hint or a server without owning the session.
func (p Protocol) Execute(line string) []byte {
	result, err := p.executeWithRace(line)
	if err != nil {
		return encode(refusal{err.Error()})
	}
	return encode(result)
}

func (p Protocol) state() State {
	p.Current.Tick()
	state := StateOf(p.Current.Game(), p.Current.Best())
	if state.Millis != nil {
		*state.Millis = p.Current.Time().Milliseconds()
	}
	p.Challenge.addTo(&state, p.Current)
	return state
}

func encode[T answer | refusal](value T) []byte {
	text, _ := json.Marshal(value) // these types hold nothing that JSON cannot
	return text
}

func (p Protocol) execute(line string) (result answer, err error) {
	word, argument := splitCommand(line)
	limit := maxLine
	if word == "challenge" {
		limit = maxChallengeLine
	}
	if len(line) > limit {
		return answer{}, fmt.Errorf("the line is longer than %d bytes", limit)
	}
	if err := p.checkFairPlay(word); err != nil {
		return answer{}, err
	}
	switch word {
	case "challenge":
		return p.challenge(argument)
	case "hint":
		return p.advise(argument, p.strongestMove)
	case "coach":
		return p.advise(argument, p.coachsMove)
	case "submit":
		return p.submit(argument)
	}
	if word == "daily" && argument == "" {
		return p.daily()
	}
	p.Own(func() {
		result, err = obey(p.Current, word, argument)
		result.State = p.state()
	})
	return result, err
}

// daily waits for storage without owning the game.
func (p Protocol) daily() (result answer, err error) {
	opened := make(chan error, 1)
	p.Own(func() {
		p.Current.PlayDailyAsBot(func(err error) {
			result.State = p.state()
			opened <- err
		})
	})
	err = <-opened
	return result, err
}

// setUp starts a game from a board: under the current rules if the board has their size,
// walls and kind of tiles, and otherwise under the usual ones for those, with the current
// deal and power-ups.
func setUp(current *library.Current, text string) error {
	board, err := current.Game().Rules().Merge().ParseBoard(text)
	if err != nil {
		return err
	}
	record, rules := session.SetUp(board, current.Library().NewSeed()), current.Game().Rules()
	if usual := record.Rules; rules.Size == usual.Size && rules.Walls == usual.Walls && rules.Merge() == usual.Merge() {
		record.Rules = rules
	} else {
		record.Rules = usual.WithDeal(rules.Deal())
		record.Rules.PowerUps = rules.PowerUps
	}
	game, err := core.NewGame(record)
	if err == nil {
		current.Load(game)
	}
	return err
}

// obey carries out a command that waits for nothing.
func obey(current *library.Current, word, argument string) (answer, error) {
	switch direction, notDirection := core.ParseDirection(word); {
	case word == "position":
		return answer{}, setUp(current, argument)
	case isPowerUp(word, current.Game().Rules()):
		err := usePowerUp(current.Session, word, argument)
		if err == nil {
			current.NoteBotMove()
		}
		return answer{}, err
	case word == "new" && argument != "":
		seed, err := library.ParseSeed(argument)
		if err != nil {
			return answer{}, err
		}
		current.NewGameWithSeed(seed)
	case notDirection != nil && !slices.Contains([]string{"state", "new", "daily", "undo", "redo", "replay"}, word):
		return answer{}, fmt.Errorf("%.20q is not a command: use up, down, left, right, state, new, daily, position, challenge, undo, redo, swap, remove, replay, hint, coach, submit or race", word)
	case argument != "":
		return answer{}, errors.New(word + " takes nothing after it")
	case notDirection == nil:
		current.NoteBotMove()
		return moveAnswer(current.Move(direction)), nil
	case word == "new":
		current.NewGame()
	case word == "undo":
		current.Undo()
	case word == "redo":
		current.Redo()
	case word == "replay":
		text, err := current.Game().Record().MarshalText()
		return answer{Replay: string(text)}, err
	}
	return answer{}, nil
}

func moveAnswer(outcome core.Outcome) answer {
	result := answer{Moved: &outcome.Moved, Gained: &outcome.Gained}
	if s := outcome.Spawn; outcome.Moved {
		result.Spawn = &spawn{s.Cell.Row, s.Cell.Col, s.Tile.Value()}
	}
	return result
}

func splitCommand(line string) (word, argument string) {
	line = trim(line)
	if end := strings.IndexFunc(line, unicode.IsSpace); end >= 0 {
		line, argument = line[:end], trim(line[end:])
	}
	return strings.ToLower(line), argument
}

// trim drops spaces, and the byte-order mark that some Windows shells send first.
func trim(text string) string { return strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")) }
