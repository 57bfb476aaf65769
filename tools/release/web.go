package main

import (
	"io/fs"
	"os"
	"path/filepath"
)

const oneFileName = "twenty48.html"

// webArchive holds what `make web` has written.
func (r *release) webArchive() product {
	return r.zipArchive("twenty48-web", func() (tree, error) {
		licences, err := r.webLicences()
		if err != nil {
			return nil, err
		}
		files := tree{licencesFile: plainFile(licences)}
		site := os.DirFS(filepath.Join(r.dist, "web"))
		return files, fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(site, name)
			files[name] = plainFile(data)
			return err
		})
	})
}

// oneFile is what `make single` has written, unchanged.
func (r *release) oneFile() product {
	return product{oneFileName, func() ([]byte, error) { return os.ReadFile(filepath.Join(r.dist, oneFileName)) }}
}

func (r *release) oneFileLicences() product {
	return product{oneFileName + "." + licencesFile, r.webLicences}
}

func (r *release) webLicences() ([]byte, error) {
	return r.licences([]string{game().pkg, "./wasm/worker"}, platform{"js", "wasm"})
}
