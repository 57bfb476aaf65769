package main

import (
	"strings"
	"testing"
	"time"
)

func someDate() time.Time { return time.Date(2026, 12, 25, 11, 30, 0, 0, time.UTC) }

func TestTheVersionFollowsTheTags(t *testing.T) {
	for _, c := range []struct{ described, want, wantDebian string }{
		{"v1.2.0-0-gabc123", "1.2.0", "1.2.0"},
		{"v1.2.0-rc.1-0-gabc123", "1.2.0-rc.1", "1.2.0~rc.1"},
		{"v1.2.0-7-gabc123", "1.2.0+20261225113000.abc123", "1.2.0+20261225113000.abc123"},
		{"v1.2.0-0-gabc123-dirty", "1.2.0+20261225113000.abc123.dirty", "1.2.0+20261225113000.abc123.dirty"},
		{"abc123", "0.0.0+20261225113000.abc123", "0.0.0+20261225113000.abc123"},
	} {
		v, err := parseVersion(c.described, someDate())
		if err != nil || v.String() != c.want || v.Debian() != c.wantDebian {
			t.Errorf("%s: got %s, %s, %v; want %s, %s", c.described, v, v.Debian(), err, c.want, c.wantDebian)
		}
	}
}

func TestATagThatIsNoVersionIsRefused(t *testing.T) {
	for _, tag := range []string{"v1.2", "v1.2.0_final", "v1.2.0-rc-1"} {
		if _, err := parseVersion(tag+"-0-gabc123", someDate()); err == nil || !strings.Contains(err.Error(), tag) {
			t.Errorf("%s: got %v", tag, err)
		}
	}
}

func TestASourceWithoutGitStillHasAVersion(t *testing.T) {
	v, err := (&release{root: t.TempDir()}).readVersion()
	if err != nil || v.String() != "0.0.0+unknown" {
		t.Errorf("got %v, %v", v, err)
	}
}
