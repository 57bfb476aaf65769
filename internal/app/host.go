package app

import (
	"twenty48/input"
	"twenty48/internal/platform"
	"twenty48/internal/typeface"
)

// host is the screens' Host: the platform, and what only input and render know.
type host struct {
	platform.Host
	face *typeface.Typeface
}

func (*host) KeyLabel(letter string) string { return input.KeyLabel(letter) }
