package leaderboard

import (
	"cmp"
	"fmt"
	"strings"
)

// ParseAddress returns a server's address in the one spelling under which the
// player's consent is kept. Without a scheme it is https.
func ParseAddress(text string) (string, error) {
	const longest = 200
	text = strings.TrimSpace(text)
	scheme, rest, found := strings.Cut(text, "://")
	if !found {
		scheme, rest = "", text
	}
	scheme = strings.ToLower(cmp.Or(scheme, "https"))
	host, path, _ := strings.Cut(rest, "/")
	if scheme != "http" && scheme != "https" || host == "" || !onlyHas(host, ".-_:[]") || !onlyHas(path, "./-_~%") || len(text) > longest {
		return "", fmt.Errorf("%.40q is not a server's address: write http:// or https://, a host, and perhaps a port and a path", text)
	}
	return strings.TrimRight(scheme+"://"+strings.ToLower(host)+"/"+path, "/"), nil
}
