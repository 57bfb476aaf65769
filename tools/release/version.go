package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// version says which source a release is made from.
type version struct {
	Number     string    // three numbers, from the latest tag: 1.2.0
	prerelease string    // the rest of that tag: rc.1
	build      string    // how the source differs from the tag's, if it does
	Date       time.Time // of the commit, and so of every file in the archives
}

// String follows Semantic Versioning.
func (v version) String() string { return v.joined("-") }

// Debian returns the version with a tilde, which makes dpkg sort a prerelease first.
func (v version) Debian() string { return v.joined("~") }

func (v version) joined(beforePrerelease string) string {
	text := v.Number
	if v.prerelease != "" {
		text += beforePrerelease + v.prerelease
	}
	if v.build != "" {
		text += "+" + v.build
	}
	return text
}

func (r *release) readVersion() (version, error) {
	if _, err := os.Stat(filepath.Join(r.root, ".git")); errors.Is(err, fs.ErrNotExist) {
		// A zip file knows no earlier date.
		return version{Number: "0.0.0", build: "unknown", Date: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}, nil
	}
	described, err := r.output(nil, "git", "describe", "--tags", "--match=v[0-9]*", "--long", "--always", "--dirty", "--abbrev=12")
	if err != nil {
		return version{}, err
	}
	committed, err := r.output(nil, "git", "log", "-1", "--no-show-signature", "--format=%ct")
	if err != nil {
		return version{}, err
	}
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(committed)), 10, 64)
	if err != nil {
		return version{}, err
	}
	return parseVersion(strings.TrimSpace(string(described)), time.Unix(seconds, 0).UTC())
}

// parseVersion reads what `git describe --long --always --dirty` prints.
func parseVersion(described string, date time.Time) (version, error) {
	pattern := regexp.MustCompile(`^(?:v(\d+\.\d+\.\d+)(?:-([0-9A-Za-z.]+))?-(\d+)-g)?([0-9a-f]+)(-dirty)?$`)
	parts := pattern.FindStringSubmatch(described)
	if parts == nil {
		return version{}, fmt.Errorf("git calls this commit %q, but a release's tag looks like v1.2.0 or v1.2.0-rc.1", described)
	}
	v := version{Number: parts[1], prerelease: parts[2], Date: date}
	commitsSinceTag, commit, dirty := parts[3], parts[4], parts[5] != ""
	if v.Number == "" {
		v.Number = "0.0.0"
	}
	if commitsSinceTag != "0" || dirty {
		v.build = date.Format("20060102150405") + "." + commit
	}
	if dirty {
		v.build += ".dirty"
	}
	return v, nil
}
