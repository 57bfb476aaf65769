//go:build !js

package main

import (
	"encoding/json"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// frame is the cost of the game's Update and Draw, with what they call of the engine.
type frame struct {
	Time        time.Duration
	Allocations uint64 // of the whole process, in that time
	Pressed     bool   // a key came in this frame
}

// meter measures a game from the first command "frames" on.
type meter struct {
	game
	on      atomic.Bool
	current frame
	keys    []ebiten.Key
	memory  runtime.MemStats

	mu     sync.Mutex
	frames []frame
}

func (m *meter) Update() (err error) {
	m.keys = inpututil.AppendJustPressedKeys(m.keys[:0])
	m.current.Pressed = m.current.Pressed || len(m.keys) > 0
	m.measure(func() { err = m.game.Update() })
	return err
}

func (m *meter) Draw(screen *ebiten.Image) {
	m.measure(func() { m.game.Draw(screen) })
	if m.on.Load() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.frames = append(m.frames, m.current)
	}
	m.current = frame{}
}

func (m *meter) LayoutF(width, height float64) (float64, float64) {
	if exact, ok := m.game.(ebiten.LayoutFer); ok {
		return exact.LayoutF(width, height)
	}
	w, h := m.Layout(int(width), int(height))
	return float64(w), float64(h)
}

func (m *meter) measure(work func()) {
	if !m.on.Load() {
		work()
		return
	}
	runtime.ReadMemStats(&m.memory)
	before, began := m.memory.Mallocs, time.Now()
	work()
	m.current.Time += time.Since(began)
	runtime.ReadMemStats(&m.memory)
	m.current.Allocations += m.memory.Mallocs - before
}

func (m *meter) Execute(line string) []byte {
	if line != "frames" {
		return m.game.Execute(line)
	}
	m.on.Store(true)
	m.mu.Lock()
	defer m.mu.Unlock()
	answer, _ := json.Marshal(m.frames) // it holds nothing that JSON cannot
	m.frames = nil
	return answer
}
