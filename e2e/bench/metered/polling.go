//go:build !js

package main

import (
	"strconv"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/app"
)

const tick = time.Second / ebiten.DefaultTPS

// polling is our game, made to do what it does at rest with a gamepad.
type polling struct {
	*app.App
	alarm *time.Timer
	polls atomic.Int64
}

func (p *polling) Update() error {
	p.polls.Add(1)
	if ebiten.IsFocused() {
		p.alarm.Reset(tick)
	}
	return p.App.Update()
}

// Execute answers any command with the number of polls since the last one.
func (p *polling) Execute(string) []byte { return strconv.AppendInt(nil, p.polls.Swap(0), 10) }
