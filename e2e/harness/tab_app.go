package harness

import (
	"encoding/json"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// InstallProblems returns what is wrong with the page's manifest, and why the
// browser would not install the page as an app.
func (t *Tab) InstallProblems() (problems []string) {
	t.tb.Helper()
	for _, problem := range call(t, page.GetAppManifest, page.GetAppManifestParams{}).Errors {
		problems = append(problems, problem.Message)
	}
	for _, problem := range call(t, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		problems = append(problems, problem.ErrorID)
	}
	return problems
}

// AppName returns the name under which the browser would install the page.
func (t *Tab) AppName() string {
	t.tb.Helper()
	var manifest struct{ Name string }
	must(t.tb, json.Unmarshal([]byte(call(t, page.GetAppManifest, page.GetAppManifestParams{}).Data), &manifest))
	return manifest.Name
}

// WhileHidden minimises the tab's window for as long as do takes.
func (t *Tab) WhileHidden(do func()) {
	t.tb.Helper()
	window := call(t, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}).WindowID
	set := func(state browser.WindowState) {
		call(t, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: state}})
	}
	set(browser.WindowStateMinimized)
	t.AwaitTrue(`document.hidden`)
	do()
	set(browser.WindowStateNormal)
	t.AwaitTrue(`!document.hidden`)
}

// AwaitReload calls cause, and waits until the page has reloaded itself and the
// game takes input.
func (t *Tab) AwaitReload(cause func()) {
	t.tb.Helper()
	t.Exec(`window.notReloaded = true`)
	cause()
	Eventually(t.tb, func() error {
		// It fails while there is no document to ask.
		const check = `if (window.notReloaded) throw new Error("the page has not reloaded"); twenty48.ready`
		_, err := try(t, chromedp.Evaluate[chromedp.Void](check, chromedp.EvalAwaitPromise))
		return err
	})
}
