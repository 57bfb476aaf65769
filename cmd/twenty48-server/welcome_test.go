//go:build !js

package main

import (
	"net/netip"
	"slices"
	"strings"
	"testing"

	"twenty48/internal/leaderboard/server"
)

func TestTheRoomsAddressComesFirst(t *testing.T) {
	var ofMachine []netip.Addr
	for text := range strings.FieldsSeq("127.0.0.1 ::1 fe80::7 169.254.0.7 2001:db8::7 192.0.2.1 192.0.2.7") {
		ofMachine = append(ofMachine, netip.MustParseAddr(text))
	}
	for listening, want := range map[string][]string{
		"[::]:80":      {"http://192.0.2.7:80", "http://192.0.2.1:80", "http://[2001:db8::7]:80"},
		"192.0.2.1:80": {"http://192.0.2.1:80"},
		"127.0.0.1:80": nil,
	} {
		if got := networkURLs(netip.MustParseAddrPort(listening), ofMachine); !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", listening, got, want)
		}
	}
}

func TestTheWelcomeShowsOnlyATokenThatWasMadeForTheRun(t *testing.T) {
	config := server.Config{Operator: "SECRET", NetworkURLs: func() []string { return []string{"http://192.0.2.7:80"} }}
	for _, tokenIsNew := range []bool{true, false} {
		text := welcome(netip.MustParseAddrPort("[::]:80"), config, tokenIsNew)
		if !strings.HasPrefix(text, "Listening at http://[::]:80\nPlayers join at http://192.0.2.7:80\n") ||
			!strings.Contains(text, "http://127.0.0.1:80/board\n") || strings.Contains(text, "SECRET") != tokenIsNew {
			t.Errorf("with a new token (%t) it is:\n%s", tokenIsNew, text)
		}
	}
}
