//go:build !js

package screens_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"twenty48/internal/online"
	"twenty48/internal/screens"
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
	mood            mood
	errand          []string        // the controls that it means to tap next
	keys            []string        // of the elements that a screen reader has now
	seen            map[string]bool // and of all that it has had
	deeds           []func() string // they are put in words only after a failure
}

// Each seed is a life of its own, which -run repeats.
func TestMonkeyFindsNoFault(t *testing.T) {
	seen, lived := map[string]bool{}, 0
	for seed := range uint64((*monkeyEvents + deedsInALife - 1) / deedsInALife) {
		t.Run(fmt.Sprint("seed-", seed), func(t *testing.T) {
			lived++
			newMonkey(t, seed, seen).live()
		})
	}
	if lived < 3 || t.Failed() {
		return // too little has happened to ask where
	}
	for _, id := range []string{"play-again", "scrubber", "turning-point", "accept", "daily-list", "join", "entry-0", "retry"} {
		if !seen[id] {
			t.Errorf("the monkey never came across %q: mend its errands", id)
		}
	}
}

func newMonkey(t *testing.T, seed uint64, seen map[string]bool) *monkey {
	m := &monkey{rig: newRigIn(t, filepath.Join(t.TempDir(), fmt.Sprint(seed))), seen: seen}
	m.random, m.renderer, m.still = rand.New(rand.NewPCG(seed, 48)), render.New(m.face), render.New(m.face)
	config := m.stack.Config
	m.link = online.New(online.Options{Session: m.session, Transport: m.transport, Now: config.Now, Background: m.server.later})
	config.Link, config.Font = m.link, rememberingFont{m.face, map[measured]float64{}}
	m.stack = screens.New(config)
	return m
}

// rememberingFont measures each text once, which more than halves the cost of a deed.
type rememberingFont struct {
	screens.Font
	widths map[measured]float64
}

type measured struct {
	text string
	size float64
	bold bool
}

func (f rememberingFont) Width(text string, size float64, bold bool) float64 {
	key := measured{text, size, bold}
	width, known := f.widths[key]
	if !known {
		width = f.Font.Width(text, size, bold)
		f.widths[key] = width
	}
	return width
}

func (m *monkey) live() {
	defer func() {
		if cause := recover(); cause != nil {
			m.failf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	m.resize()
	m.meetRivals()
	m.checkScene()
	for range deedsInALife / deedsInARound {
		m.chooseErrand()
		for range deedsInARound {
			m.act()
			m.checkScene()
		}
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
