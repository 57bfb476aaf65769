// Package store keeps a player's data, in files or in the browser. It saves in
// the background, survives a kill at any instant, and shares its data safely
// with other instances.
package store

import (
	"maps"
	"slices"
	"sync"
	"time"

	"twenty48/internal/play"
)

// writePause spaces the writes of fast play. With the time that a write takes,
// it bounds what a kill can lose.
const writePause = 50 * time.Millisecond

// retryPause is the time from a failed write to the next attempt, if no save comes first.
const retryPause = 5 * time.Second

// batchSize is the most files that one lock covers, so that a large import or
// listing starves neither play nor other instances.
const batchSize = 64

// Options are what a store needs.
type Options struct {
	Disk    Disk
	Journal Journal // optional
	// Instance is a random number that tells this store's writes from others'.
	Instance uint64
	// OnNews, if not nil, is called from any goroutine when there is news.
	OnNews func()
}

// Store implements [play.Storage]. It is safe for concurrent use.
type Store struct {
	options  Options
	wanted   chan struct{} // holds a token while there is something to write
	crowded  chan struct{} // holds a token while a pruning is asked for
	closed   chan struct{}
	workers  sync.WaitGroup
	flushing sync.Mutex

	mu        sync.Mutex
	revision  uint64
	bases     map[uint64]stamp // by game: the version that this instance opened
	pending   map[slot]*change
	instances []uint64 // whose changes may be pending, this one first
	live      *change  // the latest save of a game in play
	written   *head    // the latest journaled game to reach the disk
	news      []play.News
	told      map[string]bool // the news of unreadable files that are still there
	failure   error
}

// Open returns a store, after finishing what earlier instances left in the journal.
func Open(options Options) *Store {
	s := &Store{
		options: options, wanted: make(chan struct{}, 1), crowded: make(chan struct{}, 1), closed: make(chan struct{}),
		bases: map[uint64]stamp{}, pending: map[slot]*change{}, instances: []uint64{options.Instance}, told: map[string]bool{},
	}
	if options.Journal != nil {
		s.recoverJournal()
	}
	s.workers.Go(s.writeInBackground)
	s.workers.Go(s.pruneInBackground)
	return s
}

// Close writes what is pending, and returns the reason if it could not.
func (s *Store) Close() error {
	close(s.closed)
	s.workers.Wait()
	return s.Flush()
}

// Flush waits until all that was saved is on the disk. What fails stays pending,
// to be tried again.
func (s *Store) Flush() error {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	var failure error
	for batch := range slices.Chunk(s.pendingChanges(), batchSize) {
		batch = s.upToDate(batch)
		failure = s.locked(func(v *vault) error {
			for _, c := range batch {
				if err := c.apply(v); err != nil {
					return err
				}
			}
			return nil
		})
		if failure != nil {
			break
		}
		s.settle(batch)
	}
	s.noteFailure(failure)
	return failure
}

func (s *Store) writeInBackground() {
	var retry <-chan time.Time
	for {
		select {
		case <-s.wanted:
		case <-retry:
		case <-s.closed:
			return
		}
		if retry = nil; s.Flush() != nil { // it tells the player by news
			retry = time.After(retryPause)
		}
		select {
		case <-time.After(writePause):
		case <-s.closed:
			return
		}
	}
}

// enqueue must be called with mu held. It replaces the pending change in c's slot.
func (s *Store) enqueue(c *change) *change {
	s.revision++
	c.Stamp = stamp{s.options.Instance, s.revision}
	s.pending[c.slot()] = c
	signal(s.wanted)
	return c
}

// signal leaves a token in a channel that has room for one.
func signal(tokens chan<- struct{}) {
	select {
	case tokens <- struct{}{}:
	default:
	}
}

// upToDate swaps each change in a batch for what has replaced it, and puts the
// game in play first, so that its moves do not wait for a large import.
func (s *Store) upToDate(batch []*change) (latest []*change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.live; c != nil && c.Record != nil && s.pending[c.slot()] == c {
		latest = append(latest, c)
	}
	for _, old := range batch {
		if c := s.pending[old.slot()]; c != nil && !slices.Contains(latest, c) {
			latest = append(latest, c)
		}
	}
	return latest
}

func (s *Store) pendingChanges() []*change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.pending), writeOrder)
}

// settle forgets the changes that are written and have not been replaced since.
func (s *Store) settle(written []*change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range written {
		if c.journaled != nil && c.Record != nil && s.live != nil && c.slot() == s.live.slot() {
			s.written = headOf(c.Record)
		}
		if s.pending[c.slot()] == c {
			delete(s.pending, c.slot())
			if c.journaled != nil {
				s.options.Journal.Delete(c.slot().String(), c.journaled)
			}
		}
	}
}

func (s *Store) locked(work func(*vault) error) error {
	var v vault
	err := s.options.Disk.Locked(func(files Files) error {
		v.files = files
		return work(&v)
	})
	s.tell(v.news...)
	s.tellOnce(v.unmended)
	return err
}
