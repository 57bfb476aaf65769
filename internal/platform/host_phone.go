//go:build android || ios || phone

package platform

import (
	"math"
	"path/filepath"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"twenty48/internal/ui"
)

type desktop struct{} //nolint:unused // a Host embeds it

// Listen does nothing: nothing is dropped on a phone.
func (*Host) Listen(func(ui.File, error)) {}

// Poll has nothing to look for.
func (*Host) Poll() {}

// Copy asks the native app.
func (h *Host) Copy(text string, done func(error)) {
	go func() {
		copied := h.Phone.ask(func(n Native, request int) { n.WriteClipboard(request, text) })
		h.Post(func() { done(copied.err) })
	}()
}

// Paste asks the native app, and iOS may ask the player.
func (h *Host) Paste(done func(ui.File, error)) {
	answer(h, done, func() (ui.File, error) {
		pasted := h.Phone.ask(Native.ReadClipboard)
		switch {
		case pasted.err != nil:
			return ui.File{}, pasted.err
		case pasted.text == "":
			return ui.File{}, errNoText
		}
		return h.admit("", []byte(pasted.text))
	})
}

// OpenFile shows the system's file picker.
func (h *Host) OpenFile(_ string, done func(ui.File, error)) {
	enoughToRefuse := int(min(h.limit()+1, math.MaxInt32))
	answer(h, done, func() (ui.File, error) {
		opened := h.Phone.ask(func(n Native, request int) { n.OpenFile(request, enoughToRefuse) })
		if opened.err != nil {
			return ui.File{}, opened.err
		}
		// An app that provides files names them as it likes, even as ui.LinkName.
		return h.admit(filepath.Base(opened.text), opened.data)
	})
}

func (h *Host) admit(name string, data []byte) (ui.File, error) {
	if err := h.limit().check(name, int64(len(data))); err != nil {
		return ui.File{Name: name}, err
	}
	return ui.File{Name: name, Data: data}, nil
}

// SaveFile shows Android's file picker or the share sheet of iOS. Neither tells
// of a place that would mean anything to the player.
func (h *Host) SaveFile(title, name string, data []byte, done func(where string, err error)) {
	answer(h, done, func() (string, error) { return h.save(title, name, data) })
}

func (h *Host) save(_, name string, data []byte) (where string, err error) {
	return "", h.Phone.ask(func(n Native, request int) { n.SaveFile(request, filepath.Base(name), data) }).err
}

// AskText lets the player edit one line of text, which starts as value, in a
// dialog of the system's. Ok is false if they close it instead.
func (h *Host) AskText(title, value string, done func(text string, ok bool)) {
	go func() {
		typed := h.Phone.ask(func(n Native, request int) { n.AskText(request, title, value) })
		line := strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ").Replace(typed.text) // a paste can hold several
		h.Post(func() { done(line, typed.err == nil) })
	}()
}

// CanVibrate is true, though a tablet may have no motor.
func (*Host) CanVibrate() bool { return true }

// Vibrate shakes the phone gently.
func (*Host) Vibrate(length time.Duration) {
	ebiten.Vibrate(&ebiten.VibrateOptions{Duration: length, Magnitude: 0.5})
}

// CanFullScreen is false, because the game always fills the screen.
func (*Host) CanFullScreen() bool { return false }

// ToggleFullScreen does nothing.
func (*Host) ToggleFullScreen() {}
