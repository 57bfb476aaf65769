package leaderboard

import (
	"slices"
	"strings"

	"twenty48/core"
	"twenty48/internal/player"
	"twenty48/internal/problem"
)

// RacesRoute opens a live race. After a slash it takes a race's code.
const RacesRoute = "/api/v1/races"

// RaceInLink comes before the code, in the fragment of a link that joins a race.
const RaceInLink = "race="

// A race's code has no vowels, so it spells no word.
const (
	RaceCodeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	RaceCodeLength  = 5
)

// The limits on a race.
const (
	MaxRacers    = 100
	MaxRaceMoves = 20_000 // the letters of one player, whose game ends there
	RaceLeaders  = 4      // the standings that come with a board
)

// The refusals of a race that the game explains in the player's language.
var (
	ErrNoRace      = problem.New("no race has this code")
	ErrRaceStarted = problem.New("this race has already started")
	ErrRaceFull    = problem.New("this race is full")
	ErrRaceOver    = problem.New("this race is over")
)

// Their causes.
const (
	NoRace      Cause = "no-race"
	RaceStarted Cause = "race-started"
	RaceFull    Cause = "race-full"
	RaceOver    Cause = "race-over"
)

// Phase is how far a race has come.
type Phase string

// The phases. The countdown is the end of Waiting.
const (
	Waiting Phase = "waiting"
	Running Phase = "running"
	Over    Phase = "over"
)

// RaceEntry is the body that opens or joins a race.
type RaceEntry struct {
	Name    string `json:"name"`
	Code    string `json:"code,omitempty"` // the server's join code
	Program bool   `json:"program,omitempty"`
	Rules   string `json:"rules,omitempty"` // of a race that is being opened
}

// RaceReport is the body in which a player sends new moves, or none, and asks how the race stands.
type RaceReport struct {
	From    int    `json:"from"`            // the number of letters before these
	Moves   string `json:"moves,omitempty"` // see [FormatMoves] and [FormatUse]
	Program bool   `json:"program,omitempty"`
}

// Race is how a race stands.
type Race struct {
	Code  string     `json:"code"`
	Rules core.Rules `json:"rules"`
	Phase Phase      `json:"phase"`
	// Millis is the time since the start. It is negative in the countdown, and nil before that.
	Millis    *int64     `json:"millis,omitempty"`
	Standings []Standing `json:"standings"`      // the leader first
	Site      bool       `json:"site,omitempty"` // the server also serves the web version

	// The rest is only for the race's players.

	Opener bool    `json:"opener,omitempty"`      // the caller may start the race
	Seed   *uint64 `json:"seed,omitempty,string"` // from the start on
	// Played has all the moves that the server holds, if a report did not begin at their
	// end. That report's moves were not taken.
	Played *string `json:"played,omitempty"`
}

// Standing is one player in a race.
type Standing struct {
	Rank    int    `json:"rank"` // equal results share one
	Name    string `json:"name"`
	Player  string `json:"player"` // see [player.ID.Tag]
	Score   int64  `json:"score"`
	Tile    int64  `json:"tile"`
	Moves   int    `json:"moves"`
	Over    bool   `json:"over"`
	Program bool   `json:"program,omitempty"`
	// Millis is when the server received the move that made the target, where that ends the game.
	Millis int64  `json:"millis,omitempty"`
	Board  string `json:"board,omitempty"` // of a leader, as [core.Board.String] writes it
}

// ParseRaceCode reads a race's code in any letter case, or a link that joins a race.
// Of a link it takes the code alone, so no link can choose a server.
func ParseRaceCode(text string) (string, error) {
	if _, after, found := strings.Cut(text, RaceInLink); found {
		text = after
	}
	code := strings.ToUpper(strings.TrimSpace(text))
	if len(code) != RaceCodeLength || strings.Trim(code, RaceCodeLetters) != "" {
		return "", ErrNoRace
	}
	return code, nil
}

// EnterRace joins a race, or opens one if code is "". Like [Client.Join] it reads first.
func (c Client) EnterRace(token player.Token, code string, entry RaceEntry) (Race, error) {
	if _, err := c.Account(token.ID()); err != nil {
		return Race{}, err
	}
	route := RacesRoute
	if code != "" {
		route += "/" + code + "/players"
	}
	return c.race(Request{"POST", route, token, jsonOf(entry)})
}

// StartRace begins the countdown.
func (c Client) StartRace(token player.Token, code string) (Race, error) {
	return c.race(Request{Method: "POST", URL: RacesRoute + "/" + code + "/start", Token: token})
}

// ReportRace sends a player's new moves.
func (c Client) ReportRace(token player.Token, code string, report RaceReport) (Race, error) {
	return c.race(Request{"POST", RacesRoute + "/" + code + "/moves", token, jsonOf(report)})
}

// LeaveRace takes a player out of a race that waits, or ends their game in one that runs.
func (c Client) LeaveRace(token player.Token, code string) error {
	return c.change(Request{Method: "DELETE", URL: RacesRoute + "/" + code + "/players", Token: token})
}

func (c Client) race(request Request) (Race, error) {
	race, err := call[Race](c, request)
	if known := map[Cause]error{NoRace: ErrNoRace, RaceStarted: ErrRaceStarted, RaceFull: ErrRaceFull, RaceOver: ErrRaceOver}[CauseOf(err)]; known != nil {
		err = known
	}
	if err != nil {
		return Race{}, err
	}
	if !race.clean() {
		return Race{}, errBadAnswer
	}
	return race, nil
}

// clean cleans the names in a race, and reports whether it could be a real one.
func (r *Race) clean() bool {
	code, badCode := ParseRaceCode(r.Code)
	valid := badCode == nil && code == r.Code && r.Rules.Check() == nil && len(r.Standings) <= MaxRacers &&
		slices.Contains([]Phase{Waiting, Running, Over}, r.Phase) && (r.Seed == nil || r.Millis != nil)
	for i := range r.Standings {
		s := &r.Standings[i]
		name, badName := CleanName(s.Name)
		s.Name = name
		valid = valid && badName == nil && isWord(s.Player) && min(int64(s.Rank-1), s.Score, s.Tile, int64(s.Moves), s.Millis) >= 0
	}
	return valid
}

// BoardOf returns a leader's board, or false if the standing has none under the race's rules.
func (r *Race) BoardOf(standing Standing) (core.Board, bool) {
	board, err := r.Rules.Merge().ParseBoard(standing.Board)
	return board, err == nil && board.Size() == r.Rules.Size
}
