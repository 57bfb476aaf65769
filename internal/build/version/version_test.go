package version

import (
	"runtime/debug"
	"testing"
)

func TestTheNameComesFromTheReleaseOrElseFromTheBuildInfo(t *testing.T) {
	built := func(version string) *debug.BuildInfo { return &debug.BuildInfo{Main: debug.Module{Version: version}} }
	for _, c := range []struct {
		release string
		info    *debug.BuildInfo
		want    string
	}{
		{"1.2.0", built("v0.9.0"), "1.2.0"},
		{"", built("v0.9.0"), "0.9.0"},
		{"", built("v0.0.0-20261225113426-922d31e0a1b2+dirty"), "0.0.0-20261225113426-922d31e0a1b2+dirty"},
		{"", built("(devel)"), "devel"},
		{"", nil, "devel"},
	} {
		if got := name(c.release, c.info); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
