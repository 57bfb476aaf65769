package harness

import (
	"log"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/security"
)

// LoopbackAlias is a name that a [Browser] resolves to 127.0.0.1, but without
// the trust that it gives that address.
const LoopbackAlias = "loopback.test"

// OverHTTPS serves the site over HTTPS too, and returns the address of its entry
// page there. The tab needs [Tab.TrustEveryCertificate].
func (s *Site) OverHTTPS(tb testing.TB) (url string) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(s.serve))
	server.Config.ErrorLog = log.New(tb.Output(), "", 0) // the browser drops its first connections
	server.StartTLS()
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL + sitePath
}

// TrustEveryCertificate lets the tab open [Site.OverHTTPS].
func (t *Tab) TrustEveryCertificate() {
	t.tb.Helper()
	call(t, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
}
