// Package leaderboard is what the game and the server agree on: the routes' JSON,
// which games rank and what a name is. It also holds the game's client.
// docs/server.md describes the routes.
package leaderboard

// The routes. After a slash, GamesRoute takes an entry's id, DailyRoute a date, and
// PlayersRoute an entry's player. The first release has no PlayersRoute or JoinRoute.
const (
	GamesRoute   = "/api/v1/games"
	TopRoute     = "/api/v1/top"
	DailyRoute   = "/api/v1/daily"
	PlayersRoute = "/api/v1/players"
	JoinRoute    = "/api/v1/join"
)

// Limits that every server has.
const (
	MaxBody    = 128 << 10 // bytes in a submission
	MaxMoves   = 300_000
	MaxLimit   = 100 // entries in a list
	MaxPlayers = 8   // player parameters in one request for a list
)

// Period is the stretch of time that a list covers, in UTC.
type Period string

// The periods. A week begins on Monday.
const (
	AllTime  Period = "all"
	ThisWeek Period = "week"
	Today    Period = "day"
)

// Who says whose games a list shows.
type Who string

// The values of a list's "who" parameter.
const (
	Everyone Who = "all"
	People   Who = "people"
	Programs Who = "programs"
)

// Submission is the body that hands in a game.
type Submission struct {
	Name    string `json:"name"`
	Replay  string `json:"replay"`
	Code    string `json:"code,omitempty"`    // the server's join code
	Program bool   `json:"program,omitempty"` // a program played or sent the game
}

// Joining is the body that asks whether a server would take a player's games.
type Joining struct {
	Code string `json:"code,omitempty"`
}

// Renaming is the body that changes the name on all of a player's entries.
type Renaming struct {
	Name string `json:"name"`
}

// Receipt is the answer to a submission.
type Receipt struct {
	ID    string `json:"id"`
	Score int64  `json:"score"`
	// Rank is the player's place on the all-time list of that size, which a better
	// game of theirs may hold. For a daily game it is the place on that day's list.
	Rank int64 `json:"rank"`
}

// Entry is a game on a list.
type Entry struct {
	ID    string `json:"id"` // letters and digits
	Rank  int64  `json:"rank"`
	Name  string `json:"name"`
	Score int64  `json:"score"`
	Tile  int64  `json:"tile"`
	Moves int    `json:"moves"`
	// Player tells players of one name apart; see [player.ID.Tag].
	Player  string `json:"player"`
	Program bool   `json:"program,omitempty"` // a program played or sent the game
	// Replay is given only for a single entry, and for a daily game only once its day is over.
	Replay string `json:"replay,omitempty"`
}

// List is the best entries, one for each player.
type List struct {
	Entries []Entry `json:"entries"`
	// Own is the best entry, however far down, of the players whose public ids
	// the request named in "player" parameters.
	Own *Entry `json:"own,omitempty"`
}

// Cause names a refusal that the game acts on, or explains in the player's language.
// The first release's server gives none.
type Cause string

// The causes.
const (
	WrongCode Cause = "join-code" // the join code is missing or wrong
	Banned    Cause = "banned"    // the operator has banned the player
	Early     Cause = "early"     // that daily challenge has not begun by the server's clock
	Copied    Cause = "copy"      // another player has sent that daily game already
	Removed   Cause = "removed"   // that game was removed from the lists
	Full      Cause = "full"      // the database takes no more games
)

// Refusal is the body of every answer that is no success.
type Refusal struct { //nolint:errname // it is first of all a body
	Reason string `json:"error"`
	Cause  Cause  `json:"cause,omitempty"`
	Status int    `json:"-"`
}

func (r *Refusal) Error() string { return r.Reason }
