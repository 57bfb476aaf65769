package leaderboard

import (
	"cmp"
	"strconv"
	"strings"

	"twenty48/internal/problem"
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
	address := strings.TrimRight(scheme+"://"+strings.ToLower(host)+"/"+path, "/")
	if scheme != "http" && scheme != "https" || !isHost(host) || !isPath(path) || len(address) > longest {
		return "", problem.New("{0} is not a server's address: write http:// or https://, a host, and perhaps a port and a path", problem.Quote(text, 40))
	}
	return address, nil
}

// isHost is true of a name, or of an IPv6 address's characters in brackets, with or
// without a port. It does without url.Parse, which would add to the download.
func isHost(host string) bool {
	if colon := strings.LastIndexByte(host, ':'); colon > strings.LastIndexByte(host, ']') {
		if _, err := strconv.ParseUint(host[colon+1:], 10, 16); err != nil {
			return false
		}
		host = host[:colon]
	}
	if inner, bracketed := strings.CutPrefix(host, "["); bracketed {
		inner, closed := strings.CutSuffix(inner, "]")
		return closed && strings.Contains(inner, ":") && onlyHas(inner, ":.")
	}
	return host != "" && onlyHas(host, ".-_")
}

func isPath(path string) bool {
	for _, escaped := range strings.Split(path, "%")[1:] {
		if _, err := strconv.ParseUint(escaped[:min(2, len(escaped))], 16, 8); err != nil || len(escaped) < 2 {
			return false
		}
	}
	return onlyHas(path, "./-_~%")
}
