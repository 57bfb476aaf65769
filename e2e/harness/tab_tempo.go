package harness

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// PressInTime is [Tab.PressEvery] for a player who keeps the pace however busy the
// page is. Each key is held for half of the gap. It ignores modifiers.
func (t *Tab) PressInTime(gap time.Duration, keys ...Key) {
	t.tb.Helper()
	perform(t, func(ctx context.Context, target *chromedp.Target) (chromedp.Void, error) {
		var sending sync.WaitGroup
		failures, began := make([]error, 2*len(keys)), time.Now()
		for i := range failures {
			key, kind := keys[i/2], [...]input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp}[i%2]
			sending.Go(func() {
				_, failures[i] = cdp.Call(ctx, target, input.DispatchKeyEvent,
					input.DispatchKeyEventParams{Type: kind, Code: key.code, Key: key.value, WindowsVirtualKeyCode: key.virtual})
			})
			time.Sleep(time.Until(began.Add(time.Duration(i+1) * gap / 2)))
		}
		sending.Wait()
		return chromedp.Void{}, errors.Join(failures...)
	})
}
