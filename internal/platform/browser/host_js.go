// Package browser is the game's [platform.Host] in a web page. The page's half of
// each method is in wasm/page.
package browser

import (
	"syscall/js"

	"twenty48/internal/platform"
	"twenty48/internal/platform/dom"
	"twenty48/internal/platform/sound"
)

// Host implements [platform.Host], [platform.TextAsker], [platform.GameSaver] and [platform.Mirror].
type Host struct {
	sound.Player
	game   platform.Game
	status platform.Status
	mirror pageMirror
}

// The game finds these by a type assertion, which the compiler would not check.
var (
	_ platform.TextAsker = (*Host)(nil)
	_ platform.GameSaver = (*Host)(nil)
	_ platform.Mirror    = (*Host)(nil)
)

// New returns the host.
func New() *Host { return &Host{Player: sound.Player{Output: playClip}} }

// Start hands the engine's canvas to the page, and listens to the page's events.
func (h *Host) Start(game platform.Game) {
	h.game = game
	dom.Page().Call("adoptCanvas")
	h.watchSystem()
	h.startMirror()
	h.watchHistory()
	go h.receiveArrivals()
}

// Poll has nothing to do, because the page has events.
func (*Host) Poll() {}

// TakeExpiryWarning asks the page, which remembers having warned.
func (*Host) TakeExpiryWarning() bool { return dom.Page().Call("takeExpiryWarning").Bool() }

// Fail shows in the page why the game cannot go on.
func Fail(err error) { dom.Page().Call("fail", err.Error()) }

func playClip(synthesise func() sound.Clip) {
	dom.Page().Call("playClip", dom.Array(synthesise().Bytes()), sound.SampleRate)
}

func document() js.Value { return js.Global().Get("document") }
