//go:build !js

package screens_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"twenty48/core"
	"twenty48/input"
	"twenty48/internal/leaderboard/online"
	"twenty48/internal/platform/device"
	"twenty48/internal/session"
	"twenty48/internal/ui"
	"twenty48/render"
)

const (
	deedsInARound = 100 // after which the monkey must find the board, and the board come to rest
	deedsInALife  = 2000
)

var monkeyEvents = flag.Int("events", 3*deedsInALife, "how many random things the monkey does")

// monkey does at random whatever a player, a device, the AI or a leaderboard might do.
type monkey struct {
	*rig
	// renderer has followed the play. still is only shown where it ended.
	renderer, still *render.Renderer
	reader          input.Reader
	devices         device.State // what the engine will report next
	mood            mood
	home            *core.Rules            // if set, each round begins under these
	round           int                    // counted on from the life before
	errand          []string               // the controls that it means to tap next
	keys            []string               // of the elements that a screen reader has now
	seen            map[string]bool        // and of all that it has had
	meant           map[ui.IntentKind]bool // what its keys, mouse and gamepads have come to
	deeds           []func() string        // they are put in words only after a failure
}

// Each seed is a life of its own. To repeat one that has failed:
//
//	go test ./internal/screens -run 'Monkey/seed-217$' -events 1000000
func TestMonkeyFindsNoFault(t *testing.T) {
	seen, meant, lived := map[string]bool{}, map[ui.IntentKind]bool{}, 0
	for seed := range uint64((*monkeyEvents + deedsInALife - 1) / deedsInALife) {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			lived++
			m := newMonkey(t, seed)
			m.seen, m.meant = seen, meant
			m.live(deedsInALife)
		})
	}
	if lived < 3 || t.Failed() {
		return // too little has happened to ask where
	}
	for _, id := range []string{"play-again", "scrubber", "every-move", "accept", "daily-list", "join", "entry-0", "retry"} {
		if !seen[id] {
			t.Errorf("the monkey never came across %q: mend its errands", id)
		}
	}
	for kind := ui.Go; kind <= ui.Wheel; kind++ {
		ofPageOrFinger := kind == ui.FocusOn || kind == ui.Activate || kind == ui.SetValue || kind == ui.PointerCancel
		if !meant[kind] && !ofPageOrFinger {
			t.Errorf("no device gave the intent of kind %d", kind)
		}
	}
}

func TestMonkeyPlaysEveryMode(t *testing.T) {
	type mode struct {
		name  string
		rules core.Rules
	}
	var modes []mode
	for _, preset := range session.Presets() {
		modes = append(modes, mode{preset.Key, preset.On(session.UsualRules().Size)})
	}
	for _, dealer := range core.Dealers() {
		deal := core.Deal{Chances: [core.NewTileRanks]float64{0.5, 0.2, 0.2, 0, 0, 0.1}, Dealer: dealer}
		modes = append(modes, mode{dealer.String() + " dealer", session.UsualRules().WithDeal(deal)})
	}
	for i, mode := range modes {
		t.Run(mode.name, func(t *testing.T) {
			m, rules := newMonkey(t, uint64(100+i)), mode.rules
			m.seen, m.meant = map[string]bool{}, map[ui.IntentKind]bool{}
			moves, uses := 0, 0
			m.current.Observe(func(change session.Change) {
				if change.Kind == session.Moved && m.current.Game().Rules() == rules {
					moves++
				}
				if change.Use != nil {
					uses++
				}
			})
			m.home = &rules
			m.live(8 * deedsInARound)
			if moves == 0 || rules.PowerUps && uses == 0 {
				t.Errorf("the monkey made %d moves in this mode, and used %d power-ups", moves, uses)
			}
		})
	}
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{rig: newRigIn(t, filepath.Join(t.TempDir(), fmt.Sprint(seed))), round: int(seed) * deedsInALife / deedsInARound}
	m.random, m.renderer, m.still = rand.New(rand.NewPCG(seed, 48)), render.New(m.face), render.New(m.face)
	m.link = online.New(online.Options{Library: m.current.Library(), Transport: m.transport, Now: m.config.Now, Background: m.server.later})
	m.config.Link = m.link
	m.openScreens()
	return m
}

func (m *monkey) live(deeds int) {
	defer func() {
		if cause := recover(); cause != nil {
			m.failf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	m.resize()
	m.meetRivals()
	m.checkScene()
	for range deeds / deedsInARound {
		if m.home != nil {
			m.current.Choose(*m.home, func() {})
		}
		m.chooseErrand()
		if m.home != nil && m.home.PowerUps {
			m.errand = slices.Concat(strings.Fields("go-left go-up undo swap cell-1-1 cell-1-2 remove cell-1-1"), m.errand)
		}
		for range deedsInARound {
			m.act()
			m.checkScene()
		}
		m.checkLettingGo()
		m.checkWayOut()
		m.checkRest()
	}
}

func oneOf[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m *monkey) oneIn(n int) bool { return m.random.IntN(n) == 0 }

// note comes before the deed, so that a panic is laid to the right one.
func (m *monkey) note(format string, values ...any) {
	m.deeds = append(m.deeds, func() string { return fmt.Sprintf(format, values...) })
}

func (m *monkey) failf(format string, values ...any) {
	m.Helper()
	var last []string
	for _, deed := range m.deeds[max(0, len(m.deeds)-15):] {
		last = append(last, deed())
	}
	m.Fatalf("%s\nafter %d deeds, the last:\n%s", fmt.Sprintf(format, values...), len(m.deeds), strings.Join(last, "\n"))
}
