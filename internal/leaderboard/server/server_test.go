//go:build !js

package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"testing"
	"testing/fstest"

	"twenty48/internal/leaderboard"
	"twenty48/internal/player"
)

func TestABadRequestIsRefusedInJSON(t *testing.T) {
	r := newRig(t, Config{})
	post := func(token player.Token, body string) *http.Request {
		return request("POST", "/api/v1/games", token, body)
	}
	large := strings.Repeat(" ", leaderboard.MaxBody)
	unannounced := post(ann, large+" ")
	unannounced.ContentLength = -1
	for _, c := range []struct {
		status  int
		words   string
		request *http.Request
	}{
		{401, "Bearer", post("", "{}")},
		{401, "256 bytes", post(player.Token(strings.Repeat("x", 257)), "{}")},
		{400, "not JSON", post(ann, `{"name":7}`)},
		{400, "not JSON", post(ann, large)},
		{413, "131072 bytes", post(ann, large+" ")},
		{413, "131072 bytes", unannounced},
		{422, "not a replay", post(ann, `{"name":"Ann","score":99999}`)},
		{400, "not a size", get("/api/v1/top?size=big")},
		{400, "8x8 has no list", get("/api/v1/top?size=8")},
		{400, "not a period", get("/api/v1/top?period=year")},
		{400, "people or programs", get("/api/v1/top?who=bots")},
		{400, "today or yesterday", get("/board?daily=tomorrow")},
		{400, "12 digits", request("DELETE", "/api/v1/players/"+ann.ID().String(), ann, "")},
		{400, `{"code"`, request("POST", "/api/v1/join", ann, "otter")},
		{403, "not the operator's", request("GET", "/api/v1/bans", ann, "")},
		{400, "1 to 100", get("/api/v1/top?limit=0")},
		{400, "1 to 100", get("/api/v1/daily/2026-12-25?limit=101")},
		{400, "64 hexadecimal", get("/api/v1/top?player=abcd")},
		{400, "64 hexadecimal", get("/api/v1/accounts/abcd")},
		{400, "limit is 8", get("/api/v1/top?" + strings.Repeat("&player="+ann.ID().String(), 9))},
		{400, "not a date", get("/api/v1/daily/2026-02-30")},
		{404, "no such entry", get("/api/v1/games/%00%ff")},
		{404, "no such entry", get("/api/v1/games/abcd")},
		{404, "nothing at", get("/api/v2/top")},
		{404, "nothing at", get("/")},
		{405, "takes POST", get("/api/v1/games")},
		{405, "takes GET", request("PUT", "/healthz", ann, "")},
	} {
		r.wantRefusal(c.status, c.words, c.request)
	}
}

func TestAPageElsewhereMayCall(t *testing.T) {
	r := newRig(t, Config{})
	header := r.want(http.StatusNoContent, request("OPTIONS", "/api/v1/games/abcd", "", "")).Header()
	if !strings.Contains(header.Get("Access-Control-Allow-Methods"), "DELETE") || !strings.Contains(header.Get("Access-Control-Allow-Headers"), "Authorization") {
		t.Errorf("the preflight has %v", header)
	}
	if header := r.wantRefusal(http.StatusUnauthorized, "", removal("", "abcd")); header.Get("Access-Control-Allow-Origin") != "*" {
		t.Errorf("a page could not read a refusal with %v", header)
	}
}

func TestTheSiteIsPointedAtThisServer(t *testing.T) {
	r := newRig(t, Config{Site: fstest.MapFS{
		"index.html": {Data: []byte("<head>" + noServer)}, "parts/page-0123456789ab.js": {Data: []byte("script")}, ".hidden": {},
		"scores.db": {}, "scores.db-wal": {}, "backup.json": {}, "parts/copy.db": {},
		"edition/edition.json": {Data: []byte("settings")}, "edition/backup.json": {},
	}})
	for path, want := range map[string]struct{ body, kind, cache string }{
		"/?size=5":                    {"<head>" + thisServer, "text/html", "no-cache"},
		"/index.html":                 {"<head>" + thisServer, "text/html", "no-cache"},
		"/edition/edition.json":       {"settings", "json", "no-cache"},
		"/parts/page-0123456789ab.js": {"script", "javascript", "immutable"},
	} {
		got := r.want(http.StatusOK, get(path))
		if got.Body.String() != want.body || !strings.Contains(got.Header().Get("Content-Type"), want.kind) || !strings.Contains(got.Header().Get("Cache-Control"), want.cache) {
			t.Errorf("%s gives %q with %v", path, got.Body, got.Header())
		}
	}
	for _, path := range []string{"/parts/", "/parts", "/parts/gone.js", "/.hidden", "/scores.db", "/scores.db-wal", "/backup.json", "/edition/backup.json", "/parts/copy.db", "/%2e%2e/index.html", "/api/index.html"} {
		r.wantRefusal(http.StatusNotFound, "nothing at", get(path))
	}
}

func TestThePreviewsPictureHasAFullAddress(t *testing.T) {
	const picture = "parts/preview-0123456789ab.png"
	r := newRig(t, Config{Site: fstest.MapFS{"index.html": {Data: []byte(previewTag + picture)}, picture: {}}})
	asked := get("/")
	asked.Host = "games.example"
	if got := r.want(http.StatusOK, asked).Body.String(); got != previewTag+"http://games.example/"+picture {
		t.Errorf("the page is %s", got)
	}
	r.want(http.StatusOK, get("/"+picture))
}

func TestTheOperatorsLinkWorksOnce(t *testing.T) {
	var codes []player.Token
	r := newRig(t, Config{Operator: operator, AnnounceCode: func(code string) { codes = append(codes, player.Token(code)) }})
	for n := range 2 {
		signIn := func() *http.Request { return request(http.MethodPost, signInRoute, codes[n], "") }
		r.want(http.StatusForbidden, request(http.MethodGet, bansRoute, codes[n], ""))
		token := decoded[map[string]player.Token](r, r.want(http.StatusOK, signIn()))["token"]
		r.want(http.StatusOK, request(http.MethodGet, bansRoute, token, ""))
		r.wantRefusal(http.StatusForbidden, "has been used", signIn())
	}
	r.restart(Config{Operator: operator})
	r.want(http.StatusForbidden, request(http.MethodPost, signInRoute, codes[2], ""))
}

func TestAStopFinishesTheRequestsUnderWay(t *testing.T) {
	r := newRig(t, Config{})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	r.must(err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	closed, stopped := make(chan struct{}), make(chan error)
	go func() { stopped <- r.server.Serve(ctx, watchedListener{listener, closed}) }()

	// The server is stopped once it asks for the body, and gets that once it no longer listens.
	made := r.submission(ann, "Ann", r.finished(ann, 1))
	traced := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{Got100Continue: stop})
	call, err := http.NewRequestWithContext(traced, http.MethodPost, "http://"+listener.Addr().String()+leaderboard.GamesRoute, lateReader{made.Body, closed})
	r.must(err)
	call.Header, call.ContentLength = made.Header, made.ContentLength
	call.Header.Set("Expect", "100-continue")
	answer, err := http.DefaultClient.Do(call)
	r.must(err)
	answer.Body.Close()
	if err := <-stopped; err != nil || answer.StatusCode != http.StatusCreated {
		t.Errorf("the answer is %s, and the server ends with %v", answer.Status, err)
	}
}

type watchedListener struct {
	net.Listener
	closed chan struct{}
}

func (l watchedListener) Close() error {
	defer close(l.closed)
	return l.Listener.Close()
}

type lateReader struct {
	io.Reader
	ready chan struct{}
}

func (r lateReader) Read(p []byte) (int, error) {
	<-r.ready
	return r.Reader.Read(p)
}
