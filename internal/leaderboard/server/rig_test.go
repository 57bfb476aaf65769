//go:build !js

package server

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/scores"
	"twenty48/internal/leaderboard/testgames"
	"twenty48/internal/play/daily"
	"twenty48/internal/play/player"
)

const (
	ann      player.Token = "ann's secret"
	bob      player.Token = "bob's secret"
	operator player.Token = "the operator's secret"

	friday daily.Day = 20_812 // 25 December 2026
)

// rig is a server with a clock that the test sets.
type rig struct {
	*testing.T
	server   *Server
	database string
	now      time.Time
	log      bytes.Buffer
}

func newRig(t *testing.T, config Config) *rig {
	r := &rig{T: t, now: friday.Start().Add(12 * time.Hour), database: filepath.Join(t.TempDir(), "scores.db")}
	store, err := scores.Open(t.Context(), r.database)
	r.must(err)
	t.Cleanup(func() { r.must(store.Close()) })
	config.Store, config.Now, config.Log = store, func() time.Time { return r.now }, slog.New(slog.NewJSONHandler(&r.log, nil))
	r.server = New(config)
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func request(method, url string, token player.Token, body string) *http.Request {
	made := httptest.NewRequest(method, url, strings.NewReader(body))
	if token != "" {
		made.Header.Set("Authorization", "Bearer "+string(token))
	}
	return made
}

func get(url string) *http.Request { return request(http.MethodGet, url, "", "") }

func removal(token player.Token, id string) *http.Request {
	return request(http.MethodDelete, leaderboard.GamesRoute+"/"+id, token, "")
}

func (r *rig) submission(token player.Token, name string, game core.Record) *http.Request {
	body, err := json.Marshal(testgames.Submission(r, name, game))
	r.must(err)
	return request(http.MethodPost, leaderboard.GamesRoute, token, string(body))
}

// finished returns a player's ordinary game on 4x4.
func (r *rig) finished(token player.Token, nonce uint64) core.Record {
	return testgames.Finish(r, testgames.Deal(token, core.Size{Rows: 4, Cols: 4}, nonce), 0).Record()
}

// want checks the status of a request's answer.
func (r *rig) want(status int, request *http.Request) *httptest.ResponseRecorder {
	r.Helper()
	answer := httptest.NewRecorder()
	r.server.ServeHTTP(answer, request)
	if answer.Code != status {
		r.Fatalf("%s %s gives %d %s, want %d", request.Method, request.URL, answer.Code, answer.Body, status)
	}
	return answer
}

func decoded[T any](r *rig, answer *httptest.ResponseRecorder) (value T) {
	r.Helper()
	r.must(json.Unmarshal(answer.Body.Bytes(), &value))
	return value
}

// wantRefusal checks that the answer is JSON, with some words in its reason.
func (r *rig) wantRefusal(status int, words string, request *http.Request) http.Header {
	r.Helper()
	answer := r.want(status, request)
	if reason := decoded[leaderboard.Refusal](r, answer).Reason; !strings.Contains(reason, words) {
		r.Errorf("%s %s is refused with %q, want %q in it", request.Method, request.URL, reason, words)
	}
	return answer.Header()
}

func (r *rig) submit(token player.Token, name string, game core.Record) leaderboard.Receipt {
	r.Helper()
	return decoded[leaderboard.Receipt](r, r.want(http.StatusCreated, r.submission(token, name, game)))
}

func (r *rig) list(url string) leaderboard.List {
	r.Helper()
	return decoded[leaderboard.List](r, r.want(http.StatusOK, get(url)))
}

func (r *rig) entry(id string) leaderboard.Entry {
	r.Helper()
	return decoded[leaderboard.Entry](r, r.want(http.StatusOK, get(leaderboard.GamesRoute+"/"+id)))
}
