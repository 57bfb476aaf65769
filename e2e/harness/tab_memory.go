package harness

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
)

// LiveScriptBytes collects the page's garbage, and returns what is left of
// JavaScript's heap and of the browser's objects for the page.
func (t *Tab) LiveScriptBytes() float64 {
	t.tb.Helper()
	call(t, heapprofiler.CollectGarbage, cdp.Empty{})
	usage := call(t, runtime.GetHeapUsage, cdp.Empty{})
	return usage.UsedSize + usage.EmbedderHeapUsedSize
}
