package harness

import (
	"bytes"
	"image"
	"io"
	"strconv"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"twenty48/core"
)

// rowStep parts the rows that are read of each frame. To read them all would take
// processor time from a program that draws without a break.
const rowStep = 8

// windowCamera is an X client, which the server tells of each change to a window.
type windowCamera struct {
	tb     testing.TB
	conn   *xgb.Conn
	window xproto.Drawable
	size   image.Point
	frames chan struct{} // a token for each frame that has not been looked at
}

// Camera starts to watch the window, which must keep its size from now on.
func (w *Window) Camera() Camera {
	w.tb.Helper()
	id, err := strconv.ParseUint(w.id, 10, 32)
	must(w.tb, err)
	xgb.Logger.SetOutput(io.Discard) // it would remark that the display asks for no password
	conn, err := xgb.NewConnDisplay(w.display.name)
	must(w.tb, err)
	w.tb.Cleanup(conn.Close)
	must(w.tb, xtest.Init(conn))
	must(w.tb, damage.Init(conn))
	_, err = damage.QueryVersion(conn, 1, 1).Reply()
	must(w.tb, err)
	watch, err := damage.NewDamageId(conn)
	must(w.tb, err)
	must(w.tb, damage.CreateChecked(conn, watch, xproto.Drawable(id), damage.ReportLevelRawRectangles).Check())

	c := &windowCamera{w.tb, conn, xproto.Drawable(id), w.Size(), make(chan struct{}, 1<<20)}
	go c.listen()
	return c
}

// listen counts a frame when its last row arrives, since it may come in strips.
func (c *windowCamera) listen() {
	for {
		event, err := c.conn.WaitForEvent()
		if event == nil && err == nil { // the connection is closed
			return
		}
		if change, ok := event.(damage.NotifyEvent); ok && int(change.Area.Y)+int(change.Area.Height) >= c.size.Y {
			c.frames <- struct{}{}
		}
	}
}

func (c *windowCamera) React(d core.Direction, limit time.Duration) (Reaction, bool) {
	c.tb.Helper()
	key, before := c.keycode(d), c.picture()
	c.takeFrames()
	pressed := time.Now()
	xtest.FakeInput(c.conn, xproto.KeyPress, key, 0, 0, 0, 0, 0)
	defer xtest.FakeInput(c.conn, xproto.KeyRelease, key, 0, 0, 0, 0, 0)
	frames, changed := c.awaitChange(before, limit)
	return Reaction{time.Since(pressed), frames}, changed
}

func (c *windowCamera) AwaitStill(length time.Duration) {
	c.tb.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		if _, changed := c.awaitChange(c.picture(), length); !changed {
			return
		}
	}
	c.tb.Fatal("the picture keeps changing")
}

func (c *windowCamera) CountFrames(do func()) int {
	c.takeFrames()
	do()
	return c.takeFrames()
}

func (c *windowCamera) awaitChange(before []byte, limit time.Duration) (frames int, changed bool) {
	c.tb.Helper()
	for timeout := time.After(limit); ; {
		select {
		case <-timeout:
			return frames, false
		case <-c.frames:
			frames += 1 + c.takeFrames()
			if !bytes.Equal(before, c.picture()) {
				return frames, true
			}
		}
	}
}

func (c *windowCamera) takeFrames() int {
	count := len(c.frames)
	for range count {
		<-c.frames
	}
	return count
}

func (c *windowCamera) picture() (pixels []byte) {
	c.tb.Helper()
	const allPlanes = 1<<32 - 1
	var rows []xproto.GetImageCookie
	for y := 0; y < c.size.Y; y += rowStep {
		rows = append(rows, xproto.GetImage(c.conn, xproto.ImageFormatZPixmap, c.window, 0, int16(y), uint16(c.size.X), 1, allPlanes))
	}
	for _, row := range rows {
		reply, err := row.Reply()
		must(c.tb, err)
		pixels = append(pixels, reply.Data...)
	}
	return pixels
}

func (c *windowCamera) keycode(d core.Direction) byte {
	c.tb.Helper()
	wanted := [...]xproto.Keysym{core.Left: 0xff51, core.Up: 0xff52, core.Right: 0xff53, core.Down: 0xff54}[d]
	first, last := xproto.Setup(c.conn).MinKeycode, xproto.Setup(c.conn).MaxKeycode
	keyboard, err := xproto.GetKeyboardMapping(c.conn, first, byte(last-first+1)).Reply()
	must(c.tb, err)
	for i := range int(last-first) + 1 {
		if keyboard.Keysyms[i*int(keyboard.KeysymsPerKeycode)] == wanted {
			return byte(first) + byte(i)
		}
	}
	c.tb.Fatalf("the keyboard has no key for %v", d)
	return 0
}
