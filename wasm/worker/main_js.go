// Worker is the program in which the AI thinks in a browser, off the page's
// thread. The script that loads it is ../worker.js.
package main

import (
	"runtime/debug"
	"syscall/js"

	"twenty48/internal/coach/thinker"
	"twenty48/internal/platform/dom"
)

func main() {
	script := js.Global().Get("twenty48worker")
	loop := &eventLoop{script: script}
	// The browser compiles each function at its first call, so the runtime's start
	// has been a long slice already.
	loop.pause()
	model := &modelSource{script: script, pause: loop.pause, tried: map[string]bool{}}
	receive := thinker.Serve(
		thinker.PoolOptions{Load: model.load, LoadEndgame: model.loadEndgame, Pause: loop.pause, OnLoaded: collectOften},
		func(message []byte) { script.Call("send", dom.Array(message)) })
	script.Call("listen", dom.Func(func(message js.Value) {
		loop.turned()
		receive(dom.Bytes(message))
	}))
	select {}
}

func collectOften() { debug.SetGCPercent(thinker.GCPercent) }
