//go:build !js

package main

import (
	"compress/gzip"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"strings"
	"time"
)

// usualAddress stays the same from run to run, because a browser keeps saved
// games by address.
const usualAddress = "127.0.0.1:2048"

func serve(dir string) error {
	files := os.DirFS(dir)
	if _, err := fs.Stat(files, "index.html"); err != nil {
		return fmt.Errorf("%s holds no site; run `make web` first: %w", dir, err)
	}
	listener, err := net.Listen("tcp", usualAddress)
	if err != nil {
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return err
		}
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
	server := http.Server{Handler: compressing(files), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

// compressing serves files, and the WebAssembly with gzip, as most hosts do.
func compressing(files fs.FS) http.Handler {
	plain := http.FileServerFS(files)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		if strings.HasSuffix(r.URL.Path, ".wasm") && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			if data, err := fs.ReadFile(files, r.URL.Path[1:]); err == nil {
				w.Header().Set("Content-Type", "application/wasm")
				w.Header().Set("Content-Encoding", "gzip")
				zipper := gzip.NewWriter(w)
				_, _ = zipper.Write(data) // a browser that has gone needs no answer
				_ = zipper.Close()
				return
			}
		}
		plain.ServeHTTP(w, r)
	})
}
