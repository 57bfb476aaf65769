//go:build !js

package server

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"time"

	"twenty48/internal/static"
)

const (
	entryPage = "index.html"
	// The page resolves a relative address against its own, so this one is also
	// right behind a proxy that serves it under a path.
	noServer   = `<meta name="twenty48-server" content="">`
	thisServer = `<meta name="twenty48-server" content="./">`
	// Many chats take a preview's picture only from a full address.
	previewTag = `<meta property="og:image" content="`
)

// siteFiles matches the files that the web version is made of. Whatever else lies in
// its folder, such as a database or a backup, stays private.
var siteFiles = regexp.MustCompile(`^(index\.html|manifest\.json|service\.js|LICENSES\.txt|edition/(edition\.json|theme\.json|[\w-]+\.(?i:png|jpe?g|webp|[ot]tf))|parts/[\w/-]+-[0-9a-f]{12}\.[\w.]+)$`)

// CheckSite returns an error unless a folder can be [Config.Site].
func CheckSite(site fs.FS) error {
	if _, err := fs.Stat(site, entryPage); err != nil {
		return fmt.Errorf("it is not the web version, which `make web` builds: %w", err)
	}
	return nil
}

// siteFile serves a file of the web version.
func (s *Server) siteFile(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), entryPage)
	info, err := fs.Stat(s.config.Site, name)
	if err != nil || !info.Mode().IsRegular() || !siteFiles.MatchString(name) {
		return unknownRoute(w, r)
	}
	w.Header().Set("Cache-Control", "no-cache")
	if name == entryPage {
		page, err := fs.ReadFile(s.config.Site, name)
		if err != nil {
			return err
		}
		page = bytes.Replace(page, []byte(noServer), []byte(thisServer), 1)
		site := strings.TrimSuffix(cmp.Or(s.config.GameURL, s.addressAsked(r).String()), "/")
		page = bytes.Replace(page, []byte(previewTag+"parts/"), []byte(previewTag+html.EscapeString(site)+"/parts/"), 1)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(page))
		return nil
	}
	if strings.HasPrefix(name, "parts/") { // these are named after their content
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTimeout)) // or else writeTimeout holds
	static.ServeFile(w, r, s.config.Site, name)
	return nil
}
