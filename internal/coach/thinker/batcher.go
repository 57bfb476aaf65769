package thinker

import (
	"sync"
	"time"

	"twenty48/ai"
)

// runEvery spaces the answers to a long request, since each rebuilds a screen.
const runEvery = time.Second / 30

// batcher takes advice in any order, and passes it on in order, in runs. The
// first and the last run are not held back.
type batcher struct {
	now     func() time.Time
	deliver func(first int, advice []ai.Advice)

	mu     sync.Mutex
	advice []ai.Advice
	added  []bool
	ready  int // all before this index has been added
	sent   int // and all before this one delivered
	sentAt time.Time
}

func newBatcher(boards int, now func() time.Time, deliver func(first int, advice []ai.Advice)) *batcher {
	return &batcher{now: now, deliver: deliver, advice: make([]ai.Advice, boards), added: make([]bool, boards)}
}

func (b *batcher) add(index int, advice ai.Advice) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.advice[index], b.added[index] = advice, true
	for b.ready < len(b.added) && b.added[b.ready] {
		b.ready++
	}
	now := b.now()
	due := b.sent == 0 || b.ready == len(b.advice) || now.Sub(b.sentAt) >= runEvery
	if due && b.ready > b.sent {
		b.deliver(b.sent, b.advice[b.sent:b.ready:b.ready])
		b.sent, b.sentAt = b.ready, now
	}
}
