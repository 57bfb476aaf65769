//go:build !js

package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"twenty48/internal/platform/device"
)

func (*source) focused() bool { return ebiten.IsFocused() }

// read takes the keyboard and the mouse from the engine. It asks how long a key or
// button has been down, since one that came up within this tick is still "pressed".
func (*source) read(state *device.State) {
	k := &state.Keys
	k.Pressed = inpututil.AppendJustPressedKeys(k.Pressed[:0])
	k.Released = inpututil.AppendJustReleasedKeys(k.Released[:0])
	k.Held = slices.DeleteFunc(inpututil.AppendPressedKeys(k.Held[:0]), func(key ebiten.Key) bool { return inpututil.KeyPressDuration(key) == 0 })
	k.Typed = ebiten.AppendInputChars(k.Typed[:0])
	k.Alt, k.Shift = ebiten.IsKeyPressed(ebiten.KeyAlt), ebiten.IsKeyPressed(ebiten.KeyShift)
	k.Command = ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)

	m := &state.Mouse
	m.At.X, m.At.Y = ebiten.CursorPositionF()
	m.Pressed = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	m.Held = inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) > 0
	m.Back = inpututil.IsMouseButtonJustPressed(ebiten.MouseButton3)
	_, m.Wheel = ebiten.Wheel()
}
