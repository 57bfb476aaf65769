//go:build !js

package cli

import (
	"errors"
	"sync"
	"time"

	"twenty48/ai"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/control"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/library"
	"twenty48/internal/library/store"
	"twenty48/internal/session"
)

// playHeadless plays with no window. It fails if something is still unsaved at the end.
func (p *Program) playHeadless(folder store.Folder, opening library.Opening, options WindowOptions) error {
	saved := p.openStore(folder)
	err := p.serve(saved, opening, options)
	return errors.Join(err, p.closeStore(saved))
}

// serve obeys the protocol until the input ends, and then waits for a result that
// is on its way.
func (p *Program) serve(storage library.Storage, opening library.Opening, options WindowOptions) error {
	current, err := library.Start(p.world(storage), opening)
	if err != nil {
		return err
	}
	// A later sync would send an unmarked game as the player's own.
	current.Observe(func(change session.Change) {
		if change.Kind == session.Moved && len(current.Library().Online().Members) > 0 {
			current.NoteBotHint()
		}
	})
	var owner sync.Mutex
	own := func(f func()) {
		owner.Lock()
		defer owner.Unlock()
		f()
	}
	var calls sync.WaitGroup
	client := online.New(online.Options{
		Library: current.Library(), Transport: leaderboard.Fetch, Now: p.Now, Flag: options.Server, Site: options.Edition.Server, Code: options.JoinCode,
		Background: func(work func() func()) { calls.Go(func() { own(work()) }) },
	})
	sayDeliveries := func() {
		for _, delivery := range client.Deliveries() {
			p.say(delivery.String())
		}
	}
	catchUp := func() {
		client.Tick()
		p.sayEvents(current.Events())
		sayDeliveries()
	}
	protocol := control.Protocol{
		Current: current, Own: own, Leaderboard: client, Challenge: &control.Challenge{},
		Adviser: thinker.NewLocal(directly, p.poolOptions("")), Limit: ai.Limit{Time: options.ThinkTime},
	}
	own(catchUp)
	defer own(current.Leave)
	stop := keepTime(func() {
		own(func() {
			current.Tick()
			client.Race().Tick()
		})
	})
	err = control.Serve(p.In, p.Out, func(line string) []byte {
		defer own(catchUp)
		return protocol.Execute(line)
	})
	stop()
	own(func() {
		if race := client.Race(); race != nil {
			race.Flush()
		}
	})
	calls.Wait()
	sayDeliveries()
	return err
}

// keepTime calls tick until stop is called, so that a clock and a race go on while a bot thinks.
func keepTime(tick func()) (stop func()) {
	ticker, stopped := time.NewTicker(250*time.Millisecond), make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				tick()
			case <-stopped:
				ticker.Stop()
				return
			}
		}
	}()
	return func() { stopped <- struct{}{} }
}
