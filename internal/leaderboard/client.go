package leaderboard

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"twenty48/core"
	"twenty48/internal/play/daily"
	"twenty48/internal/play/player"
	"twenty48/internal/problem"
)

// The limits on a call: its time, and the bytes in its answer.
const (
	timeout   = 10 * time.Second
	maxAnswer = 1 << 20
)

var (
	errBadAnswer  = problem.New("the answer is not a leaderboard's")
	errLongAnswer = problem.New("the answer is too long")
	errNoAnswer   = problem.New("the server does not answer")
)

// Request is one call of a route.
type Request struct {
	Method, URL string
	Token       player.Token // "" for none
	Body        []byte
}

// Transport makes a call. [Fetch] is the real one.
type Transport func(Request) (status int, body []byte, err error)

// Client calls one server, and trusts nothing that it says. Its methods block. An
// error is a [*Refusal] only if a leaderboard has answered so.
type Client struct {
	Address   string // as [ParseAddress] returns it
	Transport Transport
}

// Query names a list: a day's challenge if Day is not 0, or else a size and period.
type Query struct {
	Size   core.Size
	Period Period
	Day    daily.Day
}

// Submit hands in a game.
func (c Client) Submit(token player.Token, submission Submission) (Receipt, error) {
	body, _ := json.Marshal(submission) // it holds only strings
	receipt, err := call[Receipt](c, Request{"POST", GamesRoute, token, body})
	if err == nil && receipt.Rank < 1 {
		return Receipt{}, errBadAnswer
	}
	return receipt, err
}

// List returns a list's first entries, and the best of some players.
func (c Client) List(q Query, limit int, players []player.ID) (List, error) {
	url := fmt.Sprintf("%s?size=%v&period=%s&limit=%d", TopRoute, q.Size, q.Period, limit)
	if q.Day != 0 {
		url = fmt.Sprintf("%s/%v?limit=%d", DailyRoute, q.Day, limit)
	}
	for _, id := range players[:min(len(players), MaxPlayers)] {
		url += "&player=" + id.String()
	}
	list, err := call[List](c, Request{Method: "GET", URL: url})
	if err != nil {
		return List{}, err
	}
	valid := list.Entries != nil && (list.Own == nil || list.Own.clean())
	list.Entries = list.Entries[:min(len(list.Entries), limit)]
	for i := range list.Entries {
		valid = valid && list.Entries[i].clean()
	}
	if !valid {
		return List{}, errBadAnswer
	}
	return list, nil
}

// Game fetches the game of an entry from List, and checks that it has the entry's score.
func (c Client) Game(entry Entry) (*core.Game, error) {
	withReplay, err := call[Entry](c, Request{Method: "GET", URL: GamesRoute + "/" + entry.ID})
	if err != nil {
		return nil, err
	}
	var record core.Record
	if err := record.UnmarshalText([]byte(withReplay.Replay)); err != nil {
		return nil, err
	}
	if err := checkKind(record); err != nil {
		return nil, err
	}
	game, err := core.NewGame(record)
	if err == nil && game.State().Score != entry.Score {
		return nil, problem.New("the replay does not have the score that the list gives it")
	}
	return game, err
}

// Remove takes an entry from List off the server.
func (c Client) Remove(token player.Token, entry Entry) error {
	_, err := c.send(Request{Method: "DELETE", URL: GamesRoute + "/" + entry.ID, Token: token})
	return err
}

func call[T Receipt | List | Entry](c Client, request Request) (answer T, err error) {
	body, err := c.send(request)
	if err == nil && json.Unmarshal(body, &answer) != nil {
		err = errBadAnswer
	}
	return answer, err
}

func (c Client) send(request Request) ([]byte, error) {
	const longestReason = 200
	request.URL = c.Address + request.URL
	status, body, err := c.Transport(request)
	if err != nil || status/100 == 2 {
		return body, err
	}
	refusal := &Refusal{Status: status}
	if json.Unmarshal(body, refusal) != nil || plain(refusal.Reason) == "" {
		return nil, problem.New("{0}: HTTP {1}", errBadAnswer, status)
	}
	refusal.Reason = fmt.Sprintf("%.*s", longestReason, plain(refusal.Reason))
	return nil, refusal
}

// clean cleans an entry's name, and reports whether the entry could be a real one.
func (e *Entry) clean() bool {
	name, badName := CleanName(e.Name)
	_, badTile := core.ParseTile(fmt.Sprint(e.Tile))
	e.Name = name
	return badName == nil && badTile == nil && isWord(e.ID) && isWord(e.Player) && min(e.Rank-1, e.Score, int64(e.Moves)) >= 0
}

func isWord(text string) bool {
	const longest = 64
	return text != "" && len(text) <= longest && onlyHas(text, "")
}

// onlyHas reports whether text has nothing but ASCII letters, digits and some signs.
func onlyHas(text, signs string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool {
		return (char < '0' || char > '9') && (char|' ' < 'a' || char|' ' > 'z') && !strings.ContainsRune(signs, char)
	})
}
