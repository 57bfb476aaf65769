package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"twenty48/render"
)

// site is the files of the web version, by path.
type site map[string][]byte

// siteLinks are the parts that the site's page refers to.
type siteLinks struct {
	Icon, TouchIcon, Style, Script part
	Preview                        string // the address of the picture for chats
	Title, Tagline                 string // likewise for chats
}

// manifestFacts fills in manifest.json.
type manifestFacts struct {
	Small, Large, Maskable part
	Title, Page            string // the title as JSON, and the page's colour
}

func build(dir string) error { return buildWith(dir, finalQuality) }

// draft is build with quicker and weaker brotli.
func draft(dir string) error { return buildWith(dir, draftQuality) }

func buildWith(dir string, quality int) error {
	in, err := gather()
	if err != nil {
		return err
	}
	files, err := in.site(quality)
	if err != nil {
		return err
	}
	if err := writeEdition(dir, in.edition); err != nil {
		return err
	}
	return files.write(dir)
}

func (in *inputs) site(quality int) (site, error) {
	blankPage, err := in.blankPage()
	if err != nil {
		return nil, err
	}
	blank, own := packed("blank.html", blankPage), in.edition
	tagline := cmp.Or(own.Tagline, "Join the tiles, and race your friends.")
	preview := picture("preview.png", previewPicture(in.face, own.Title(), tagline, own.Look()))
	title, _ := json.Marshal(own.Title()) // it is a string
	links := siteLinks{
		Icon: in.favicon(), TouchIcon: picture("touch.png", in.maskableIcon(180)),
		Style: in.style, Script: in.script, Preview: previewURL(preview), Title: own.Title(), Tagline: tagline,
	}
	icons := manifestFacts{
		Title: string(title), Page: colorsOf(own.Look()).Page,
		Small:    picture("icon192.png", render.IconFrom(own.Icon, in.face, 192)),
		Large:    picture("icon512.png", render.IconFrom(own.Icon, in.face, 512)),
		Maskable: picture("maskable.png", in.maskableIcon(512)),
	}
	fetched := append(in.fetched(), blank)
	parts := slices.Concat(fetched, []part{links.Icon, links.TouchIcon, links.Style, links.Script, icons.Small, icons.Large, icons.Maskable, preview})
	files := brotliCopies(parts, quality)
	for _, p := range fetched {
		files[p.URL+".js"] = p.asScript()
	}
	var addresses []byte
	for _, p := range parts {
		files[p.URL], addresses = p.data, append(addresses, p.URL...)
	}

	c := in.config()
	c.Build, c.Shell = shortHash(addresses), []part{links.Icon, links.Style, links.Script}
	const sources = "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src 'self'; img-src 'self' data:; manifest-src 'self' data:"
	var pageErr, manifestErr, serviceErr error
	files["manifest.json"], manifestErr = icons.manifest()
	c.Blank, c.Edition.Manifest, c.Edition.Built = blank, files["manifest.json"], editionHash(editionFiles(own))
	files["index.html"], pageErr = page{Policy: policy(sources), Site: &links}.render(c)
	files["service.js"], serviceErr = os.ReadFile(filepath.Join(sourceFolder, "service.js"))
	return files, errors.Join(pageErr, manifestErr, serviceErr)
}

func (in *inputs) favicon() part {
	return picture("icon.png", render.IconFrom(in.edition.Icon, in.face, 96))
}

func (in *inputs) maskableIcon(side int) image.Image {
	if in.edition.Icon != nil {
		return render.IconFrom(in.edition.Icon, in.face, side)
	}
	return render.MaskableAppIcon(in.face, side)
}

func (icons manifestFacts) manifest() ([]byte, error) {
	manifest, err := template.ParseFiles(filepath.Join(sourceFolder, "manifest.json"))
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = manifest.Execute(&filled, icons)
	return filled.Bytes(), err
}

// write replaces any earlier build in dir, and leaves other files there alone.
func (s site) write(dir string) error {
	if err := os.MkdirAll(filepath.Join(dir, partsFolder), 0o755); err != nil {
		return err
	}
	hashed := "/*-" + strings.Repeat("[0-9a-f]", len(shortHash(nil))) + ".*"
	earlier, err := fs.Glob(os.DirFS(dir), partsFolder+hashed)
	for _, name := range earlier {
		err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
	}
	for name, data := range s {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return err
}
