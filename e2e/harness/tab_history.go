package harness

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Back goes back as the browser's own button does, which passes over the entries
// that a page has added unasked. It uses the mouse's side button, since the
// protocol's command for the history has no such rule.
func (t *Tab) Back() {
	t.tb.Helper()
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: 1, Y: 1, Button: input.MouseButtonBack, ClickCount: 1})
	}
}

// AwaitAddress waits until the tab has gone to an address. Unlike AwaitTrue, it allows
// for the page going away meanwhile.
func (t *Tab) AwaitAddress(url string) {
	t.tb.Helper()
	Eventually(t.tb, func() error {
		ctx, cancel := context.WithTimeout(t.ctx, patience)
		defer cancel()
		now, err := chromedp.Run(ctx, chromedp.Location())
		if err == nil && now != url {
			return fmt.Errorf("the tab is at %s, want %s", now, url)
		}
		return err
	})
}
