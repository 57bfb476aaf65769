package ai

import (
	"sync"
	"sync/atomic"
)

// minWorkToShare keeps a short search on one core. Other cores take time to
// start and repeat some of each other's work, and one that is kept waiting by
// another program can make the whole level miss its time.
const minWorkToShare = 2000

// deepen searches one level deeper at a time, and keeps the last that finished.
// It has a search for each core, and asks gameOn for the game that the ith plays.
func deepen[B comparable](b *budget, searches []*search[B], gameOn func(i int) game[B], slides [4]B, legal [4]bool) Advice {
	for i, s := range searches {
		s.begin(gameOn(i), b.mustHalt)
	}
	g := searches[0].game
	advice, before := Advice{Legal: legal}, 0
	for depth := 1; ; depth++ {
		var values [4]float32
		if before >= minWorkToShare && len(searches) > 1 {
			values = searchInParallel(searches, slides, legal, depth)
		} else {
			values = searchAlone(searches[0], slides, legal, depth)
		}
		work, guessed := 0, false
		for _, s := range searches {
			if s.halted {
				return advice
			}
			work, guessed = work+s.work, guessed || s.guessed
			s.guessed = false
		}
		advice.rate(values, depth, g.outlook)
		if !guessed || searches[0].isSettled(slides[advice.Best], depth) || !b.allowsDeeper(depth, before, work, g.pruning(depth) != pruning{}) {
			return advice
		}
		before = work
	}
}

// searchAlone returns the value of each legal slide at one depth.
func searchAlone[B comparable](s *search[B], slides [4]B, legal [4]bool, depth int) (values [4]float32) {
	for d, slid := range slides {
		if legal[d] {
			values[d] = s.expect(slid, depth)
		}
	}
	return values
}

// searchInParallel makes a task of each new tile after each slide, for whichever
// core is free.
func searchInParallel[B comparable](searches []*search[B], slides [4]B, legal [4]bool, depth int) (values [4]float32) {
	type task struct {
		direction int
		spawn     spawn[B]
	}
	var tasks []task
	for d, slid := range slides {
		if legal[d] {
			for _, next := range searches[0].game.spawns(slid, nil) {
				tasks = append(tasks, task{d, next})
			}
		}
	}
	var taken atomic.Int32
	var adding sync.Mutex
	var working sync.WaitGroup
	for _, s := range searches {
		working.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(tasks); i = int(taken.Add(1)) - 1 {
				t := &tasks[i]
				value := s.share(t.spawn, depth)
				adding.Lock()
				values[t.direction] += value
				adding.Unlock()
			}
		})
	}
	working.Wait()
	return values
}
