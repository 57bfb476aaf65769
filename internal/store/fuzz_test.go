//go:build !js

package store_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"twenty48/internal/leaderboard"
	"twenty48/internal/online"
	"twenty48/internal/store"
)

// memoryDisk spares a fuzzer the cost of real files.
type memoryDisk struct {
	sync.Mutex
	files map[string][]byte
}

func (d *memoryDisk) Locked(work func(store.Files) error) error {
	d.Lock()
	defer d.Unlock()
	return work(d)
}

func (d *memoryDisk) Read(name string) ([]byte, error) {
	if data, found := d.files[name]; found {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (d *memoryDisk) Write(name string, data []byte, _ bool) error {
	d.files[name] = data
	return nil
}

func (d *memoryDisk) Remove(name string) error {
	delete(d.files, name)
	return nil
}

func (d *memoryDisk) List(folder string) (entries []store.Entry, _ error) {
	for name, data := range d.files {
		if path.Dir(name) == folder {
			entries = append(entries, store.Entry{Name: name, Version: fmt.Sprint(len(data))})
		}
	}
	return entries, nil
}

func (d *memoryDisk) Count(folder string) (int, error) {
	entries, err := d.List(folder)
	return len(entries), err
}

const sampleGame = "games/4db41bb7feeadca9"

func FuzzStoredProfile(f *testing.F) { fuzzStored(f, "profile") }
func FuzzStoredGame(f *testing.F)    { fuzzStored(f, sampleGame) }
func FuzzStoredIndex(f *testing.F)   { fuzzStored(f, "index") }

// fuzzStored gives one file any content under a right checksum. The game must then
// start, play, save, and empty its outbox.
func fuzzStored(f *testing.F, name string) {
	sample := &memoryDisk{files: map[string][]byte{}}
	for _, name := range []string{"profile", sampleGame} {
		data, err := os.ReadFile(filepath.Join("testdata/v1-online", name))
		must(f, err)
		sample.files[name] = data
	}
	open(f, store.Options{Disk: sample}).Summaries() // which writes the index
	_, body, _ := bytes.Cut(sample.files[name], []byte("\n"))
	f.Add(body)
	f.Add([]byte(`{"tokens":[""],"standings":{},"online":{"server":"none","members":{"":{}},"outbox":{"":{}}}}`))

	f.Fuzz(func(t *testing.T, body []byte) {
		disk := &memoryDisk{files: maps.Clone(sample.files)}
		disk.files[name] = fmt.Appendf(nil, "twenty48 1 %08x\n%s", crc32.ChecksumIEEE(body), body)
		s := open(t, store.Options{Disk: disk, Instance: 1})
		session := startSession(t, s)
		session.History()
		session.Dailies()
		wander(session)

		var link *online.Link
		link = online.New(online.Options{
			Session: session, Now: time.Now, Background: func(work func() func()) { work()() },
			Transport: func(r leaderboard.Request) (int, []byte, error) {
				if link.Address() == "" {
					t.Errorf("with no server, %s was called", r.URL)
				}
				return 201, []byte(`{"rank":1}`), nil
			},
		})
		if link.Tick(); link.Waiting() > 0 {
			t.Errorf("%d results still wait", link.Waiting())
		}
		must(t, s.Flush())
	})
}
