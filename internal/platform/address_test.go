//go:build !js

package platform

import "testing"

func TestPageAddressHasNoQueryOrFragment(t *testing.T) {
	for setting, want := range map[string]string{
		"":                                "",
		"https://example.org/2048/":       "https://example.org/2048/",
		"https://example.org/?size=5#top": "https://example.org/",
		"https://example.org/#a?b":        "https://example.org/",
	} {
		t.Setenv("TWENTY48_SITE", setting)
		if got := new(Host).PageAddress(); got != want {
			t.Errorf("%q gives %q, want %q", setting, got, want)
		}
	}
}
