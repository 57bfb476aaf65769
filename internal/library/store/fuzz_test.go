//go:build !js

package store_test

import (
	"bytes"
	"errors"
	"maps"
	"testing"
	"time"

	"twenty48/core"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/library/store"
	"twenty48/internal/library/store/storetest"
)

func FuzzStoredProfile(f *testing.F) { fuzzStored(f, "profile") }
func FuzzStoredGame(f *testing.F)    { fuzzStored(f, sampleGame) }
func FuzzStoredIndex(f *testing.F)   { fuzzStored(f, "index") }

// fuzzStored gives one file any content under a right checksum. The game must then
// start, play, save, and empty its outbox. A profile that cannot be read counts as
// a later release's, so it alone is not saved and stays as it is.
func fuzzStored(f *testing.F, name string) {
	sample := contentsOf(f, "testdata/v1")
	_, body, _ := bytes.Cut(sample[name], []byte("\n"))
	f.Add(body)
	f.Add([]byte("0"))
	f.Add([]byte(`{"tokens":[""],"standings":{},"online":{"server":"none","members":{"":{}},"outbox":{"":{}}}}`))

	f.Fuzz(func(t *testing.T, body []byte) {
		files := maps.Clone(sample)
		files[name] = withHeader(1, string(body))
		disk := storetest.NewDisk(files)
		s := open(t, store.Options{Disk: disk, Instance: 1})
		session := startSession(t, s)
		session.Library().History()
		session.Library().Dailies()
		wander(session)

		var client *online.Client
		client = online.New(online.Options{
			Library: session.Library(), Now: time.Now, Background: func(work func() func()) { work()() },
			Transport: func(r leaderboard.Request) (int, []byte, error) {
				if client.Address() == "" {
					t.Errorf("with no server, %s was called", r.URL)
				}
				return 201, []byte(`{"rank":1,"person":{}}`), nil
			},
		})
		client.Tick()
		if pending := client.Member().Pending; len(pending) > 0 && client.Address() != "" {
			t.Errorf("%d results still wait", len(pending))
		}
		if err := s.Flush(); name != "profile" || !errors.Is(err, core.ErrNewerVersion) {
			must(t, err)
		} else if got := fileOn(t, disk, name); !bytes.Equal(got, withHeader(1, string(body))) {
			t.Errorf("the profile was refused, but is now %q", got)
		}
		if got := startSession(t, open(t, store.Options{Disk: disk, Instance: 2})).Game().State(); got != session.Game().State() {
			t.Errorf("the next start is at %+v, want %+v", got, session.Game().State())
		}
	})
}
