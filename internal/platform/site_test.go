//go:build !js

package platform

import (
	"os/exec"
	"testing"
)

func TestSiteHasNoQueryOrFragment(t *testing.T) {
	for setting, want := range map[string]string{
		"":                                "",
		"https://example.org/2048/":       "https://example.org/2048/",
		"https://example.org/?size=5#top": "https://example.org/",
		"https://example.org/#a?b":        "https://example.org/",
	} {
		t.Setenv("TWENTY48_SITE", setting)
		if got := Site(); got != want {
			t.Errorf("%q gives %q, want %q", setting, got, want)
		}
	}
}

// The linker says nothing of a flag that names no variable, so a rename would go unnoticed.
func TestTheDocumentedLinkerFlagSetsEachHostsAddress(t *testing.T) {
	const address = "https://example.org/2048/"
	t.Setenv("TWENTY48_SITE", "")
	run := exec.CommandContext(t.Context(), "go", "run", "-ldflags", "-X twenty48/internal/platform.site="+address, "./testdata/address")
	run.Stderr = t.Output()
	if out, err := run.Output(); err != nil || string(out) != address+" "+address+"\n" {
		t.Errorf("desktop and phone have the addresses %q (%v)", out, err)
	}
}
