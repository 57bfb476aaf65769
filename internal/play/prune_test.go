//go:build !js

package play_test

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"strings"
	"sync"
	"testing"

	"twenty48/core"
	"twenty48/internal/play"
	"twenty48/internal/store"
)

// memoryDisk spares a test the writing of thousands of files.
type memoryDisk struct {
	mu    sync.Mutex
	files map[string][]byte
}

func (d *memoryDisk) Locked(work func(store.Files) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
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
		if strings.HasPrefix(name, folder+"/") {
			entries = append(entries, store.Entry{Name: name, Version: fmt.Sprint(crc32.ChecksumIEEE(data))})
		}
	}
	return entries, nil
}

func (d *memoryDisk) Count(folder string) (int, error) {
	entries, err := d.List(folder)
	return len(entries), err
}

// manyGames returns a backup of games with that many moves each.
func manyGames(t testing.TB, count, moves int) (backup play.Backup) {
	for n := range uint64(count) {
		record := longGame(t, n, moves)
		record.ID, record.StartedUnix = n+1, int64(n+1)
		backup.Games = append(backup.Games, record)
	}
	return backup
}

// longGame returns an unfinished game on 8x8.
func longGame(t testing.TB, seed uint64, moves int) core.Record {
	game, err := core.NewGame(core.Record{Rules: *classic(8), Seed: seed, Notes: core.Notes{ID: 1}})
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; game.Len() < moves; i++ {
		if game.Move([]core.Direction{core.Left, core.Down, core.Right, core.Up}[i%4], nil); game.Over() {
			t.Fatal("the game ended early")
		}
	}
	return game.Record()
}

func TestPlayingPrunesAFullHistoryForGood(t *testing.T) {
	in := newInstall(t)
	in.options.Disk = &memoryDisk{files: map[string][]byte{}}
	in.start(play.Opening{})
	backup := manyGames(t, play.HistoryLimit+200, 3)
	in.wantAdded(backup, len(backup.Games))
	in.start(play.Opening{})
	in.play(1)
	in.start(play.Opening{})
	if got := len(in.export().Games); got != play.HistoryLimit {
		t.Errorf("%d games are left", got)
	}
	in.wantAdded(backup, 0)
}
