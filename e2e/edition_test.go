package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"twenty48/e2e/harness"
)

// watchTitles gathers every title that the tab or the loading page has had.
const watchTitles = `
window.titles = new Set();
new MutationObserver(() => titles.add(document.title).add(document.querySelector("#loading h1")?.textContent ?? ""))
  .observe(document, { subtree: true, childList: true, characterData: true });`

func checkOnlyTitle(t *testing.T, tab *harness.Tab, want string) {
	t.Helper()
	if got := harness.Eval[[]string](tab, `[...titles].filter(Boolean)`); !slices.Equal(got, []string{want}) {
		t.Errorf("the page had the titles %q, want only %q", got, want)
	}
}

// flatPicture returns a PNG of one colour.
func flatPicture(t *testing.T, width, height int, rgb uint32) []byte {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}), image.Point{}, draw.Src)
	var file bytes.Buffer
	check(t, png.Encode(&file, picture))
	return file.Bytes()
}

// followEditionManual does what docs/editions.md says, to the unpacked zip in dir.
func followEditionManual(t *testing.T, dir string) {
	t.Helper()
	const first, second, background = 0x0000ff, 0x00ff00, 0xffffff
	manual, err := os.ReadFile(filepath.Join(harness.Root(t), "docs", "editions.md"))
	check(t, err)
	site, browser, folder := harness.Serve(t, dir), harness.NewLastingBrowser(t), filepath.Join(dir, "edition")
	tab := browser.NewTab(harness.Laptop())
	tab.BeforeLoad(watchTitles)
	tab.Open(site.URL) // the owner has a look before changing anything
	checkOnlyTitle(t, tab, "2048")
	if count := site.Downloads("edition/*"); count != 1 {
		t.Errorf("the plain game asked for %v", site.Requested())
	}
	awaitKept(t, tab, site)

	writeFile(t, folder, "edition.json", regexp.MustCompile("(?s)```json(.*?)```").FindSubmatch(manual)[1])
	writeFile(t, folder, "2.png", flatPicture(t, 3000, 2000, first))
	writeFile(t, folder, "icon.png", flatPicture(t, 100, 80, first))
	writeFile(t, folder, "background.PNG", flatPicture(t, 2000, 1000, background))
	shows := func(picture uint32) {
		t.Helper()
		checkOnlyTitle(t, tab, "Otters 2048")
		if board := tab.State().Board; board.Size().String() != "5x5" {
			t.Errorf("the board is %v", board)
		}
		harness.AwaitColour(t, tab, background, 0.1)
		harness.Eventually(t, func() error { return hasNearly(tab.Screenshot(), picture) })
	}
	tab.Reload()
	shows(first)
	tab.AwaitTrue(`document.querySelector("link[rel=icon]").href.startsWith("data:")`)
	if problems, name := tab.InstallProblems(), tab.AppName(); len(problems) > 0 || name != "Otters 2048" {
		t.Errorf("the app is called %q, and has the problems %v", name, problems)
	}

	// A photo that is copied into the folder keeps its date.
	longAgo := time.Now().AddDate(-1, 0, 0)
	check(t, os.Chtimes(writeFile(t, folder, "2.png", flatPicture(t, 64, 64, second)), longAgo, longAgo))
	tab.Reload()
	shows(second)
	tab.AwaitTrue(`caches.match("edition/").then(async (kept) => (await kept.formData()).get("2.png").size < 1000)`)

	site.GoOffline()
	browser.Restart()
	tab = browser.NewTab(harness.Laptop())
	tab.BeforeLoad(watchTitles)
	tab.Open(site.URL)
	shows(second)
}

// hasNearly allows for the JPEG that a large picture is scaled down to.
func hasNearly(screen *image.RGBA, rgb uint32) error {
	near := func(got uint8, want uint32) bool { return max(got, uint8(want))-min(got, uint8(want)) < 8 }
	count := 0
	for pixel := range slices.Chunk(screen.Pix, 4) {
		if near(pixel[0], rgb>>16) && near(pixel[1], rgb>>8) && near(pixel[2], rgb) {
			count++
		}
	}
	if count < 1000 {
		return fmt.Errorf("only %d pixels are near #%06x", count, rgb)
	}
	return nil
}

func TestWrongEditionIsNamedAndItsTextStaysText(t *testing.T) {
	const title = `<img src=x onerror=alert(1)>`
	site := rig.Site(t)
	site.Intercept("edition.json", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		fmt.Fprintf(w, "{\"version\": 1, \"title\": %q,\n\"flags\": {\"size\": 99}}", title)
	})
	tab := harness.NewBrowser(t).NewTab(harness.Laptop())
	tab.BeforeLoad(watchTitles)
	tab.Open(site.URL)
	tab.AwaitTrue(`document.body.textContent.includes("edition.json: line 2: flags: size:")`)
	checkOnlyTitle(t, tab, title)
	tab.AwaitTrue(`document.images.length === 0`)
	if board := tab.State().Board; board.Size().String() != "4x4" {
		t.Errorf("the board is %v", board)
	}
}

func TestThemeMakerSavesAWholeGameWithItsOwnSaves(t *testing.T) {
	tab := openTab(t, harness.Laptop(), harness.NewModel(t, 4, seed))
	tab.Drop(writeWholeTheme(t))
	acceptImport(t, tab, "theme")
	choose(t, tab, "Settings and help", "Change this theme…")
	saved := tab.Download("2048-Mint.html", func() { tab.Choose("Save as a whole game") })

	tab.BeforeLoad(watchTitles + watchAI)
	tab.Open("file://" + saved)
	checkOnlyTitle(t, tab, "Mint")
	tab.Send(boardWith64)
	awaitTheme(t, tab)
	checkFullStrength(t, tab)
	if name := harness.Eval[string](tab, `twenty48page.storageName`); !strings.Contains(name, "Mint") {
		t.Errorf("it saves under %q", name)
	}
}

func TestWindowPlaysTheExampleEdition(t *testing.T) {
	const board = 0x5f9ea8
	window := rig.Window(t, "-edition", filepath.Join(harness.Root(t), "examples", "otters"))
	harness.AwaitColour(t, window, board, 0.02)
	if title := window.Title(); title != "Otters 2048" {
		t.Errorf("the window is called %q", title)
	}
}
