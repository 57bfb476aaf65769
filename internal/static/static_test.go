package static_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"twenty48/internal/static"
)

func TestBrotliGoesOnlyToThoseWhoTakeIt(t *testing.T) {
	files := fstest.MapFS{"a.css": {Data: []byte("plain")}, "a.css.br": {Data: []byte("packed")}, "b.css": {Data: []byte("plain")}}
	for _, c := range []struct{ name, accepted, body, encoding, vary string }{
		{"a.css", "gzip, deflate, br, zstd", "packed", "br", "Accept-Encoding"},
		{"a.css", "gzip;q=1.0, BR; q=0.5", "packed", "br", "Accept-Encoding"},
		{"a.css", "gzip, br;q=0", "plain", "", "Accept-Encoding"},
		{"a.css", "gzip, brown", "plain", "", "Accept-Encoding"},
		{"a.css", "", "plain", "", "Accept-Encoding"},
		{"b.css", "br", "plain", "", ""},
	} {
		request, answer := httptest.NewRequest(http.MethodGet, "/"+c.name, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", c.accepted)
		static.ServeFile(answer, request, files, c.name)
		header := answer.Header()
		if answer.Body.String() != c.body || header.Get("Content-Encoding") != c.encoding || header.Get("Vary") != c.vary ||
			!strings.HasPrefix(header.Get("Content-Type"), "text/css") {
			t.Errorf("%s for %q: got %q with %v", c.name, c.accepted, answer.Body, header)
		}
	}
}
