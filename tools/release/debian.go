package main

import (
	"cmp"
	"compress/gzip"
	"crypto/md5"
	"fmt"
	"os"
	"time"
)

// debianFacts fill in the control file and the changelog.
type debianFacts struct {
	Version          version
	Arch, Maintainer string
	Kibibytes        int
}

// debianPackage takes amd64 or arm64, which Go and Debian spell alike.
func (r *release) debianPackage(arch string) product {
	return product{"twenty48-linux-" + arch + ".deb", func() ([]byte, error) {
		facts := debianFacts{Version: r.version, Arch: arch, Maintainer: cmp.Or(os.Getenv("TWENTY48_MAINTAINER"), "The twenty48 authors")}
		files, err := r.debianFiles(facts)
		if err != nil {
			return nil, err
		}
		return deb(files, facts)
	}}
}

func (r *release) debianFiles(facts debianFacts) (tree, error) {
	built, err := r.programFiles(game(), platform{"linux", facts.Arch})
	if err != nil {
		return nil, err
	}
	desktop, err := r.desktopFiles()
	if err != nil {
		return nil, err
	}
	changelog, err := fill("changelog", facts)
	if err != nil {
		return nil, err
	}
	overrides, err := fill("lintian-overrides", nil)
	files := desktop.under("usr/share")
	files["usr/share/lintian/overrides/twenty48"] = plainFile(overrides)
	files["usr/bin/twenty48"] = built["twenty48"]
	files["usr/share/doc/twenty48/copyright"] = built[licencesFile]
	files["usr/share/doc/twenty48/changelog.gz"] = plainFile(gzipped(changelog, gzip.BestCompression))
	return files, err
}

// deb returns a package that installs files, in the format of deb(5).
func deb(files tree, facts debianFacts) ([]byte, error) {
	var sums []byte
	for _, name := range files.names() {
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(files[name].data), name)
		facts.Kibibytes += (len(files[name].data) + 1023) / 1024
	}
	control, err := fill("control", facts)
	if err != nil {
		return nil, err
	}
	date := facts.Version.Date
	controlArchive, err := tree{"control": plainFile(control), "md5sums": plainFile(sums)}.tarGz("./", date)
	if err != nil {
		return nil, err
	}
	dataArchive, err := files.tarGz("./", date)
	if err != nil {
		return nil, err
	}
	out := appendMember([]byte("!<arch>\n"), "debian-binary", []byte("2.0\n"), date)
	out = appendMember(out, "control.tar.gz", controlArchive, date)
	return appendMember(out, "data.tar.gz", dataArchive, date), nil
}

// appendMember adds a file to an ar archive, whose members begin at even offsets.
func appendMember(archive []byte, name string, data []byte, date time.Time) []byte {
	const owner, group, mode = 0, 0, 0o100644
	archive = fmt.Appendf(archive, "%-16s%-12d%-6d%-6d%-8o%-10d`\n", name, date.Unix(), owner, group, mode, len(data))
	archive = append(archive, data...)
	if len(data)%2 == 1 {
		archive = append(archive, '\n')
	}
	return archive
}
