package main

import (
	"encoding/base64"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"strings"
)

const maxOneFileBytes = 28_000_000

// inlined is what the one file holds in the place of links.
type inlined struct {
	Icon   template.URL
	Style  template.CSS
	Script template.JS
	Parts  template.HTML
}

// single writes the whole game as one page.
func single(path string) error {
	in, err := gather()
	if err != nil {
		return err
	}
	html, err := in.oneFile()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, html, 0o644)
}

func (in *inputs) oneFile() ([]byte, error) {
	c := in.config()
	c.OneFile = true
	c.Worker.Script, c.Models = packed("worker.js", in.workerScript.data), map[string]part{}
	for size, model := range in.models {
		c.Models[size] = packed(size+".model", model.data)
	}
	own := fmt.Sprintf("script-src '%s' 'wasm-unsafe-eval'; worker-src blob:; style-src '%s'; img-src data:",
		in.script.Integrity, in.style.Integrity)
	html, err := page{Policy: policy(own), OneFile: &inlined{
		Icon:  template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(in.favicon().data)),
		Style: template.CSS(in.style.data), Script: template.JS(in.script.data),
		Parts: embed(byName(in.assets)...) + embed(c.Game.parts()...) + embed(c.Worker.Script) + embed(c.Worker.Program.parts()...) + embed(byName(c.Models)...),
	}}.render(c)
	if len(html) > maxOneFileBytes {
		return nil, fmt.Errorf("the one file has %d bytes, and may have %d", len(html), maxOneFileBytes)
	}
	return html, err
}

// embed returns the elements that wasm/page/locate.js reads.
func embed(parts ...part) template.HTML {
	var elements strings.Builder
	for _, p := range parts {
		for _, text := range p.base64Pieces() {
			fmt.Fprintf(&elements, "<script type=\"text/plain\" data-part=%q>%s</script>\n", p.URL, text)
		}
	}
	return template.HTML(elements.String())
}
