package leaderboard

import (
	"cmp"
	"strconv"
	"strings"

	"twenty48/internal/problem"
)

// ParseAddress returns a server's address in the one spelling under which the
// player's consent is kept. It also takes the address of one of the server's pages.
func ParseAddress(text string) (string, error) {
	const longest = 200
	text = strings.TrimSpace(text)
	page, _, _ := strings.Cut(text, "#")
	page, _, _ = strings.Cut(page, "?")
	scheme, rest, found := strings.Cut(page, "://")
	if !found {
		scheme, rest = "", page
	}
	host, path, _ := strings.Cut(rest, "/")
	host = strings.ToLower(host)
	scheme = cmp.Or(strings.ToLower(scheme), usualScheme(host))
	address := scheme + "://" + host + folderOf("/"+path)
	if scheme != "http" && scheme != "https" || !isHost(host) || !isPath(path) || len(address) > longest {
		return "", problem.New("{0} is not a server's address: write http:// or https://, a host, and perhaps a port and a path", problem.Quote(text, 40))
	}
	return address, nil
}

// usualScheme is http for a computer on a local network, which seldom has a
// certificate, and for the port on which twenty48-server itself listens.
func usualScheme(host string) string {
	name, port := splitPort(host)
	isNumber := strings.Trim(name, "0123456789.") == "" || strings.HasPrefix(name, "[")
	isLocal := isNumber || !strings.Contains(name, ".") || strings.HasSuffix(name, ".local")
	if port == ":8048" || isLocal && port != ":443" && port != ":8443" {
		return "http"
	}
	return "https"
}

// folderOf takes a page's name and the final slash off a path. A folder that is
// named like a page keeps its slash, so that the address still reads as itself.
func folderOf(path string) string {
	if endsInPage(path) {
		path = path[:strings.LastIndexByte(path, '/')]
	}
	path = strings.TrimRight(path, "/")
	if endsInPage(path) {
		return path + "/"
	}
	return path
}

func endsInPage(path string) bool {
	return strings.HasSuffix(path, "/index.html") || strings.HasSuffix(path, "/board")
}

// splitPort returns the port with its colon, or "" if there is none.
func splitPort(host string) (name, port string) {
	if colon := strings.LastIndexByte(host, ':'); colon > strings.LastIndexByte(host, ']') {
		return host[:colon], host[colon:]
	}
	return host, ""
}

// isHost is true of a name, or of an IPv6 address's characters in brackets, with or
// without a port. It does without url.Parse, which would add to the download.
func isHost(host string) bool {
	name, port := splitPort(host)
	if _, err := strconv.ParseUint(strings.TrimPrefix(port, ":"), 10, 16); port != "" && err != nil {
		return false
	}
	if inner, bracketed := strings.CutPrefix(name, "["); bracketed {
		inner, closed := strings.CutSuffix(inner, "]")
		return closed && strings.Contains(inner, ":") && onlyHas(inner, ":.")
	}
	return name != "" && onlyHas(name, ".-_")
}

func isPath(path string) bool {
	for _, escaped := range strings.Split(path, "%")[1:] {
		if _, err := strconv.ParseUint(escaped[:min(2, len(escaped))], 16, 8); err != nil || len(escaped) < 2 {
			return false
		}
	}
	return onlyHas(path, "./-_~%")
}
