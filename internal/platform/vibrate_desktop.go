//go:build !js && !android && !ios && !phone

package platform

import "time"

// CanVibrate reports whether Vibrate does anything.
func (*Host) CanVibrate() bool { return false }

// Vibrate shakes a device that can be shaken, which a desktop cannot.
func (*Host) Vibrate(time.Duration) {}
