// Package store keeps a player's data, in files or in the browser. It saves in
// the background, survives a kill at any instant, and shares its data safely
// with other instances.
package store

import (
	"sync"

	"twenty48/internal/play"
)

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
