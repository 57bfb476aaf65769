package browser

import (
	"syscall/js"
	"time"
)

// CanVibrate also asks for a touch screen, since desktop browsers have the
// function without the motor.
func (*Host) CanVibrate() bool {
	return js.Global().Get("navigator").Get("vibrate").Truthy() && isTouchFirst()
}

// Vibrate does nothing before the first tap, when the browser would complain.
func (h *Host) Vibrate(length time.Duration) {
	navigator := js.Global().Get("navigator")
	activation := navigator.Get("userActivation")
	if h.CanVibrate() && (!activation.Truthy() || activation.Get("hasBeenActive").Bool()) {
		navigator.Call("vibrate", length.Milliseconds())
	}
}
