//go:build !js

package desktop

import (
	"os"
	"os/signal"
	"syscall"
)

// BeforeInterrupt runs finish when a signal asks the program to end, and then
// ends it with the status that a shell would report. A reader that closes the
// program's output becomes a write error instead of a sudden end.
func BeforeInterrupt(finish func()) {
	signal.Ignore(syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		signal.Stop(signals) // a second one ends the program at once
		finish()
		os.Exit(128 + int(number))
	}()
}
