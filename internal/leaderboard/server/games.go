//go:build !js

package server

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"golang.org/x/text/unicode/norm"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/scores"
	"twenty48/internal/play/daily"
	"twenty48/internal/play/player"
)

// idBytes is how much of a hash makes an entry's id.
const idBytes = 12

func (s *Server) submit(w http.ResponseWriter, r *http.Request, owner player.ID) error {
	submission, err := readSubmission(r)
	if err != nil {
		return err
	}
	game, err := check(submission, owner, s.today())
	if errors.Is(err, leaderboard.ErrTooLong) {
		return refuse(http.StatusRequestEntityTooLarge, "%v", err)
	} else if err != nil {
		return refuse(http.StatusUnprocessableEntity, "%v", err)
	}
	added, err := s.config.Store.Add(r.Context(), game)
	if err != nil {
		return err
	}
	status := http.StatusCreated
	if added.Again {
		status = http.StatusOK
	}
	return reply(w, status, leaderboard.Receipt{ID: game.ID, Score: game.Score, Rank: added.Rank})
}

func readSubmission(r *http.Request) (submission leaderboard.Submission, err error) {
	var body []byte
	if r.ContentLength <= leaderboard.MaxBody {
		body, err = io.ReadAll(io.LimitReader(r.Body, leaderboard.MaxBody+1))
	}
	switch {
	case max(r.ContentLength, int64(len(body))) > leaderboard.MaxBody:
		return submission, refuse(http.StatusRequestEntityTooLarge, "the body is too large; the limit is %d bytes", leaderboard.MaxBody)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return submission, refuse(http.StatusRequestTimeout, "the body did not arrive within %v", requestTime)
	case err != nil:
		return submission, refuse(http.StatusBadRequest, "the body is cut off")
	case json.Unmarshal(body, &submission) != nil:
		return submission, refuse(http.StatusBadRequest, `the body is not JSON of the form {"name":"…","replay":"…"}`)
	}
	return submission, nil
}

// check plays a submission through, and returns it as it is kept or why it does not rank.
func check(submission leaderboard.Submission, owner player.ID, today daily.Day) (scores.Game, error) {
	name, err := normalName(submission.Name)
	if err != nil {
		return scores.Game{}, err
	}
	var record core.Record
	if err := record.UnmarshalText([]byte(submission.Replay)); err != nil {
		return scores.Game{}, err
	}
	end, err := leaderboard.Check(record, owner, today)
	if err != nil {
		return scores.Game{}, err
	}
	replay, err := record.MarshalText()
	return scores.Game{
		ID: gameID(record, owner), Player: owner, Name: name, Size: record.Rules.Size, Day: today, Daily: record.Origin == core.Daily,
		Score: end.Score, Tile: end.Board.Top().Value(), Moves: end.Moves, Replay: string(replay),
	}, err
}

// normalName composes a name before it is measured, and again after cleaning, which
// may have brought a letter and its accent together.
func normalName(name string) (string, error) {
	name, err := leaderboard.CleanName(norm.NFC.String(name))
	return norm.NFC.String(name), err
}

// gameID depends on who played what, and not on the replay's notes or spelling.
// Stored games depend on it, so it must never change.
func gameID(record core.Record, owner player.ID) string {
	text := fmt.Appendf(nil, "%v %v %d ", owner, record.Rules.Size, record.Seed)
	for _, move := range record.Moves {
		text = append(text, byte(move))
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:idBytes])
}

func (s *Server) game(w http.ResponseWriter, r *http.Request) error {
	game, err := s.find(r)
	if err != nil {
		return err
	}
	if game.Daily && game.Day >= s.today() {
		game.Replay = ""
	}
	return reply(w, http.StatusOK, entryOf(game))
}

func (s *Server) remove(w http.ResponseWriter, r *http.Request, caller player.ID) error {
	game, err := s.find(r)
	if err != nil {
		return err
	}
	if caller != game.Player && !s.isOperator(caller) {
		return refuse(http.StatusForbidden, "only its player or the operator may remove an entry")
	}
	if err := s.config.Store.Remove(r.Context(), game.ID); err != nil {
		return err
	}
	s.config.Log.Info("removed", "id", game.ID, "player", game.Player.Tag(), "by_operator", caller != game.Player)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

// find returns the game that a request's path names.
func (s *Server) find(r *http.Request) (scores.Ranked, error) {
	id, err := hex.DecodeString(r.PathValue("id"))
	if err != nil {
		return scores.Ranked{}, scores.ErrNotFound
	}
	return s.config.Store.Game(r.Context(), hex.EncodeToString(id))
}
