//go:build !js

package main

import (
	"fmt"
	"net/netip"
	"strings"

	"twenty48/internal/leaderboard/server"
)

// welcome returns what the server prints once it listens. Scripts read its first line.
// It shows the operator's token only if that was made for this run.
func welcome(listening netip.AddrPort, config server.Config, tokenIsNew bool) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Listening at %s\n", urlOf(listening.Addr(), listening.Port()))
	addresses := config.NetworkURLs()
	if config.GameURL != "" {
		addresses = []string{config.GameURL}
	}
	if len(addresses) == 0 {
		text.WriteString("Only this computer can join. For others, connect it to a network and give -listen :8048.\n")
	} else {
		fmt.Fprintf(&text, "Players join at %s\n", strings.Join(addresses, " or "))
	}
	board := localURL(listening) + server.BoardRoute
	fmt.Fprintf(&text, "The lists, for a projector: %s\n", board)
	if tokenIsNew {
		fmt.Fprintf(&text, "To remove entries and ban players (keep this link to yourself): %s#operator=%s\n", board, config.Operator)
	} else {
		text.WriteString("To remove entries and ban players, press Operator there and enter your token.\n")
	}
	return text.String()
}
