// Package static sends the files of the web version, under brotli where it can.
package static

import (
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
)

// BrotliEnding marks the file that is sent in another's place to a browser that
// takes brotli. Most web servers know this convention.
const BrotliEnding = ".br"

// ServeFile answers with a file, or with the one beside it that ends in [BrotliEnding].
func ServeFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	if _, err := fs.Stat(files, name+BrotliEnding); err == nil {
		w.Header().Add("Vary", "Accept-Encoding")
		if takesBrotli(r) {
			w.Header().Set("Content-Encoding", "br")
			w.Header().Set("Content-Type", typeOf(name))
			name += BrotliEnding
		}
	}
	http.ServeFileFS(w, r, files, name)
}

func typeOf(name string) string {
	if known := mime.TypeByExtension(path.Ext(name)); known != "" {
		return known
	}
	return "application/octet-stream"
}

// takesBrotli reads a list such as "gzip, br;q=0.5", in which a weight of 0 means no.
func takesBrotli(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		coding, parameters, err := mime.ParseMediaType(offer)
		if err == nil && coding == "br" {
			weight, err := strconv.ParseFloat(parameters["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}
