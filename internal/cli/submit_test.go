//go:build !js

package cli_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

func TestSubmitQueuesWhatTheServerCannotTakeYet(t *testing.T) {
	var up atomic.Bool
	var taken atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if !up.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		taken.Add(1)
		_, _ = w.Write([]byte(`{"id":"7","score":8,"rank":3}`))
	}))
	defer server.Close()
	term, wholeGame := newTerminal(t), strings.Repeat(someMoves, 100)
	online := "-headless -size 2x4 -data saved -server " + server.URL
	for _, step := range []struct {
		input, command, want string
		up                   bool
		taken                int32
	}{
		{wholeGame + "submit Åse", "-headless -size 2x4", "no leaderboard server is set", true, 0},
		{wholeGame + "submit Åse", online + " -seed 1", "chosen seed does not rank", true, 0},
		{"new\nsubmit Åse", online, "not finished", true, 0},
		{wholeGame + "submit", online, "takes a name", true, 0},
		{wholeGame + "submit Åse", online, "the result waits", false, 0},
		{"state", online, `"moves":0`, true, 1},
		{wholeGame + "submit Åse", online, `"rank":3`, true, 2},
		{wholeGame, online, `"over":true`, true, 2},
	} {
		up.Store(step.up)
		answers := strings.Split(strings.TrimSpace(term.output(step.input, step.command)), "\n")
		if last := answers[len(answers)-1]; !strings.Contains(last, step.want) || taken.Load() != step.taken {
			t.Fatalf("want %q and %d games taken, but got %s and %d", step.want, step.taken, last, taken.Load())
		}
	}
}
