//go:build !js

package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"twenty48/core"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
	"twenty48/internal/library/store/storetest"
)

func withHeader(version int, body string) []byte {
	return fmt.Appendf(nil, "twenty48 %d %08x\n%s", version, crc32.ChecksumIEEE([]byte(body)), body)
}

// sampleWith returns a disk that holds the sample, with both copies of one file replaced.
func sampleWith(t *testing.T, name string, data []byte) store.Disk {
	t.Helper()
	files := contentsOf(t, "testdata/v1")
	files[name], files["spare/"+name] = data, data
	return storetest.NewDisk(files)
}

func fileOn(t *testing.T, disk store.Disk, name string) (data []byte) {
	t.Helper()
	must(t, disk.Locked(func(files store.Files) (err error) {
		data, err = files.Read(name)
		return err
	}))
	return data
}

func TestALaterReleasesFilesAreLeftAsTheyAre(t *testing.T) {
	const revision = `{"instance":"5","revision":1}` + "\n"
	for _, c := range []struct {
		name string
		data []byte
	}{
		{"profile", withHeader(2, "anything")},
		{"profile", withHeader(1, `{"standings":{"9x9/2/0.1/2048/50":{"best":8}}}`)},
		{"theme", withHeader(2, "anything")},
		{sampleGame, withHeader(2, "anything")},
		{sampleGame, withHeader(1, revision+"twenty48.9.AAAA\n")},
		{sampleGame, withHeader(1, revision+"twenty48.1.AAAA\n")}, // as with a rule that is unknown here
	} {
		disk := sampleWith(t, c.name, c.data)
		s := open(t, store.Options{Disk: disk, Instance: 1})
		current := startSession(t, s)
		wander(current)
		current.Library().History()
		if events := s.Events(); len(events) == 0 || events[0].Kind != library.Unreadable || !errors.Is(events[0].Cause, core.ErrNewerVersion) {
			t.Errorf("%s %q: the events are %v", c.name, c.data, events)
		}
		_, exportErr := current.Library().Export(storetest.NoProgress)
		for _, err := range []error{exportErr, s.Flush()} {
			if (err != nil) != (c.name == "profile") {
				t.Errorf("%s %q: got the error %v", c.name, c.data, err)
			}
		}
		if !bytes.Equal(fileOn(t, disk, c.name), c.data) || !bytes.Equal(fileOn(t, disk, "spare/"+c.name), c.data) {
			t.Errorf("%s %q was changed", c.name, c.data)
		}
		if got := startSession(t, open(t, store.Options{Disk: disk, Instance: 2})).Game().State(); got != current.Game().State() {
			t.Errorf("%s %q: the next start is at %+v, want %+v", c.name, c.data, got, current.Game().State())
		}
	}
}

func TestAGameThatALaterReleaseTakesOverGoesOnUnderANewID(t *testing.T) {
	disk, later := storetest.NewDisk(nil), withHeader(2, "anything")
	s := open(t, store.Options{Disk: disk, Instance: 1})
	save(t, s, sampleID, 5)
	must(t, disk.Locked(func(files store.Files) error {
		return errors.Join(files.Write(sampleGame, later, true), files.Write("spare/"+sampleGame, later, true))
	}))
	save(t, s, sampleID, 6)
	s.RemoveGame(sampleID)
	must(t, s.Flush())
	wantEvents(t, s, library.Forked, library.Unreadable)
	wantLengths(t, s, 6)
	if got := fileOn(t, disk, sampleGame); !bytes.Equal(got, later) {
		t.Errorf("the later release's file is now %q", got)
	}
}

func TestALaterReleasesJournalEntryIsLeftToIt(t *testing.T) {
	left := &journal{entries: map[string][]byte{
		"0000000000000005.0000000000000000": withHeader(1, `{"stamp":{"instance":"5","revision":1},"profile":{"settings":{"font":"large"}}}`),
	}}
	open(t, store.Options{Disk: storetest.NewDisk(nil), Journal: left, Instance: 1})
	if len(left.All()) != 1 {
		t.Error("the entry is gone")
	}
}

func TestALaterReleasesProfileDoesNotMakeGamesFork(t *testing.T) {
	disk, kept := sampleWith(t, "profile", withHeader(2, "anything")), &journal{entries: map[string][]byte{}}
	for n := range uint64(3) {
		s := open(t, store.Options{Disk: disk, Journal: kept, Instance: n + 1})
		wander(startSession(t, s))
		if err := s.Flush(); !errors.Is(err, core.ErrNewerVersion) {
			t.Fatalf("got the error %v", err)
		}
		if events := s.Events(); slices.ContainsFunc(events, func(n library.Event) bool { return n.Kind == library.Forked }) {
			t.Fatalf("at start %d the events are %v", n+1, events)
		}
	}
}

func TestALaterReleasesGameIsNotReplacedByAnOlderSpare(t *testing.T) {
	files, later := contentsOf(t, "testdata/v1"), withHeader(1, `{"instance":"5","revision":1}`+"\ntwenty48.9.AAAA\n")
	files["spare/"+sampleGame], files[sampleGame] = files[sampleGame], later
	disk := storetest.NewDisk(files)
	if _, err := open(t, store.Options{Disk: disk, Instance: 1}).Game(sampleID); !errors.Is(err, core.ErrNewerVersion) {
		t.Errorf("got the error %v", err)
	}
	if got := fileOn(t, disk, sampleGame); !bytes.Equal(got, later) {
		t.Errorf("the later release's file is now %q", got)
	}
}
