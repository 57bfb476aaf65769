package main

import (
	"compress/gzip"
	"fmt"
	"maps"
	"strings"
)

// linuxArchive holds the game beside a folder that can be copied into ~/.local.
func (r *release) linuxArchive(arch string) product {
	return r.archive(game(), platform{"linux", arch}, func(files tree) error {
		desktop, err := r.desktopFiles()
		maps.Copy(files, desktop.under("share"))
		return err
	})
}

// desktopFiles returns the menu's entry, the icons and the manual page, by their
// paths in a share folder.
func (r *release) desktopFiles() (tree, error) {
	entry, err := fill("twenty48.desktop", strings.ReplaceAll(r.edition.Title(), `\`, `\\`))
	if err != nil {
		return nil, err
	}
	manual, err := fill("twenty48.6", r.version)
	if err != nil {
		return nil, err
	}
	files := tree{
		"applications/twenty48.desktop": plainFile(entry),
		"man/man6/twenty48.6.gz":        plainFile(gzipped(manual, gzip.BestCompression)),
	}
	for _, side := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		icon, err := r.icon(side)
		if err != nil {
			return nil, err
		}
		files[fmt.Sprintf("icons/hicolor/%dx%[1]d/apps/twenty48.png", side)] = plainFile(icon)
	}
	return files, nil
}
