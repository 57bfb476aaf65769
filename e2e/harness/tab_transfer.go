package harness

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// SetClipboard implements [Surface].
func (t *Tab) SetClipboard(text string) {
	t.tb.Helper()
	t.allowClipboard()
	t.Exec(fmt.Sprintf(`navigator.clipboard.writeText(%q)`, text))
}

// AwaitClipboard waits until the clipboard holds some text, and returns it.
func (t *Tab) AwaitClipboard() string {
	t.tb.Helper()
	t.allowClipboard()
	t.AwaitTrue(`navigator.clipboard.readText().then(text => text !== "")`)
	return Eval[string](t, `navigator.clipboard.readText()`)
}

// allowClipboard lets scripts read the clipboard, and write it with no key or click.
func (t *Tab) allowClipboard() {
	t.tb.Helper()
	_, err := chromedp.CallBrowser(t.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	must(t.tb, err)
}

// Drop drags a file from outside the browser to the middle of the page.
func (t *Tab) Drop(path string) {
	t.tb.Helper()
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: copying}
	at := t.Size().Div(2)
	for _, kind := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		call(t, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: float64(at.X), Y: float64(at.Y), Data: data})
	}
}

// ChooseFiles calls start, which opens a file dialog, and answers that with paths.
func (t *Tab) ChooseFiles(start func(), paths ...string) {
	t.tb.Helper()
	const input = `document.querySelector("input[type=file]")`
	call(t, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	start()
	t.AwaitTrue(input + ` !== null`)
	found := call(t, runtime.Evaluate, runtime.EvaluateParams{Expression: input})
	call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, ObjectID: found.Result.ObjectID})
}

// Download calls start, waits for a download whose name matches a pattern such
// as "*.png", and returns its path.
func (t *Tab) Download(pattern string, start func()) (path string) {
	t.tb.Helper()
	dir := t.tb.TempDir()
	_, err := chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
	})
	must(t.tb, err)
	start()
	// Chromium may reserve the name with an empty file, which the finished one replaces.
	Eventually(t.tb, func() error {
		paths, err := filepath.Glob(filepath.Join(dir, pattern))
		must(t.tb, err)
		for _, path = range paths {
			if info, err := os.Stat(path); err == nil && info.Size() > 0 {
				return nil
			}
		}
		return fmt.Errorf("nothing named %s has been downloaded", pattern)
	})
	return path
}
