package main

import (
	"syscall/js"
	"time"

	"twenty48/internal/platform/dom"
)

// slice is how long work may keep the worker's only thread.
const slice = 10 * time.Millisecond

// eventLoop shares the thread between the requests and the page's messages.
type eventLoop struct {
	script   js.Value
	lastTurn time.Time
}

func (l *eventLoop) turned() { l.lastTurn = time.Now() }

// pause waits for a turn of the event loop if the slice is used up. Each
// goroutine waits for a turn of its own, so they have the slices in rotation.
func (l *eventLoop) pause() {
	if time.Since(l.lastTurn) >= slice {
		_, _ = dom.Wait(func(resume, _ js.Func) { l.script.Call("afterTurn", resume) }) // it cannot fail
		l.turned()
	}
}
