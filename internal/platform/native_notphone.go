//go:build !android && !ios && !phone

package platform

// Phone is the line to a native app, which only a phone has.
type Phone struct{}
