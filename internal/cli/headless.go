//go:build !js

package cli

import (
	"sync"
	"time"

	"twenty48/ai"
	"twenty48/internal/coach/thinker"
	"twenty48/internal/control"
	"twenty48/internal/leaderboard"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/play"
)

// playHeadless obeys the protocol until the input ends, and then waits for a
// result that is on its way.
func (p *Program) playHeadless(session *play.Session, thinkTime time.Duration, server string) error {
	var owner sync.Mutex
	own := func(f func()) {
		owner.Lock()
		defer owner.Unlock()
		f()
	}
	var calls sync.WaitGroup
	link := online.New(online.Options{
		Library: session.Library(), Transport: leaderboard.Fetch, Now: p.Now, Flag: server,
		Background: func(work func() func()) { calls.Go(func() { own(work()) }) },
	})
	sayDeliveries := func() {
		for _, delivery := range link.News() {
			p.say(delivery.String())
		}
	}
	catchUp := func() {
		link.Tick()
		p.sayNews(session.News())
		sayDeliveries()
	}
	protocol := control.Protocol{
		Session: session, Own: own, Link: link,
		Adviser: thinker.NewLocal(directly, p.poolOptions("")), Limit: ai.Limit{Time: thinkTime},
	}
	own(catchUp)
	err := control.Serve(p.In, p.Out, func(line string) []byte {
		defer own(catchUp)
		return protocol.Execute(line)
	})
	calls.Wait()
	sayDeliveries()
	return err
}
