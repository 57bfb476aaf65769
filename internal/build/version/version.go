// Package version names the build of a program.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
)

// release is set by the linker in the packages of `make dist`.
var release string

// Line returns what a program prints for -version, without the line's end:
//
//	twenty48 1.2.0 (go1.26.8, linux/amd64)
func Line(program string) string {
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("%s %s (%s, %s/%s)", program, name(release, info), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// name falls back on the version that the go command derives from git. The
// info may be nil.
func name(release string, info *debug.BuildInfo) string {
	switch {
	case release != "":
		return release
	case info != nil && strings.HasPrefix(info.Main.Version, "v"):
		return info.Main.Version[1:]
	}
	return "devel"
}
