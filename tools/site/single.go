package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxOneFileBytes does not count an edition's files.
const maxOneFileBytes = 28_000_000

// The one file is a blank page whose slots are filled with an edition and the parts.
// Both it and the site have the blank page as a part, so that wasm/page/savegame.js can
// fill it in too. These two slots are not named after a part's address.
const (
	editionSlot = "edition"
	blankSlot   = "blank"
)

// inlined is what the one file holds in the place of links.
type inlined struct {
	Icon           template.URL
	Style          template.CSS
	Dress, Script  template.JS
	Edition, Parts template.HTML
}

// single writes the whole game as one page.
func single(path string) error {
	in, err := gather()
	if err != nil {
		return err
	}
	page, err := in.oneFile()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, page, 0o644)
}

func (in *inputs) oneFile() ([]byte, error) {
	blank, err := in.blankPage()
	if err != nil {
		return nil, err
	}
	page := blank
	for _, p := range append(in.fetched(), part{URL: blankSlot, content: blank}) {
		page = bytes.Replace(page, []byte(slot(p)), embed(p), 1)
	}
	if len(page) > maxOneFileBytes {
		return nil, fmt.Errorf("the one file has %d bytes, and may have %d", len(page), maxOneFileBytes)
	}
	return bytes.Replace(page, []byte(slot(part{URL: editionSlot})), in.embedEdition(), 1), nil
}

func (in *inputs) blankPage() ([]byte, error) {
	c := in.config()
	c.OneFile, c.Blank = true, part{URL: blankSlot}
	var slots strings.Builder
	for _, p := range append(in.fetched(), c.Blank) {
		slots.WriteString(slot(p))
	}
	own := fmt.Sprintf("script-src '%s' '%s' 'wasm-unsafe-eval'; worker-src blob:; style-src '%s'; img-src data:",
		in.dressScript.Integrity, in.script.Integrity, in.style.Integrity)
	return page{Policy: policy(own), OneFile: &inlined{
		Icon:  template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(in.favicon().data)),
		Style: template.CSS(in.style.data), Dress: template.JS(in.dressScript.data), Script: template.JS(in.script.data),
		Edition: template.HTML(slot(part{URL: editionSlot})), Parts: template.HTML(slots.String()),
	}}.render(c)
}

func slot(p part) string {
	return fmt.Sprintf("<template data-slot=%q data-integrity=%q></template>", p.URL, p.Integrity)
}

// embed returns the elements that wasm/page/locate.js reads, with the part under gzip.
func embed(p part) (elements []byte) {
	if !strings.HasSuffix(p.URL, ".gz") {
		p.data = gzipped(p.content)
	}
	for _, text := range p.base64Pieces() {
		elements = fmt.Appendf(elements, "<script type=\"text/plain\" data-part=%q>%s</script>\n", p.URL, text)
	}
	return elements
}

// embedEdition returns the elements that wasm/page/inpage.js reads.
func (in *inputs) embedEdition() (elements []byte) {
	if in.edition.IsPlain() {
		return nil
	}
	for _, file := range in.edition.Files {
		elements = fmt.Appendf(elements, "<script type=\"text/plain\" data-edition=%q>%s</script>\n", file.Name, base64.StdEncoding.EncodeToString(file.Data))
	}
	id := html.EscapeString(in.edition.SavesID(&in.edition.Edition))
	return slices.Concat([]byte(`<meta name="twenty48-edition" content="`+id+`">`), elements)
}
