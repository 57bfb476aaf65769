#!/bin/sh
# Vets every package and builds the game for each GOOS/GOARCH given, with no C compiler.
set -eu

export CGO_ENABLED=0
for platform in "$@"; do
	echo "vet and build for $platform"
	export GOOS="${platform%/*}" GOARCH="${platform#*/}"
	# Nothing runs these builds, so they need no inlining and no debugging data. For
	# this machine and the browser, though, the other checks want the usual build too.
	case $platform in
	"$(go env GOHOSTOS)/$(go env GOHOSTARCH)" | js/wasm) quickly= ;;
	*) quickly='all=-l -dwarf=false' ;;
	esac
	go vet -gcflags="$quickly" ./...
	go build -gcflags="$quickly" -ldflags=-w -o ".cache/cross/$GOOS-$GOARCH/" .
done

# internal/build/architecture type-checks this package for Android and iOS themselves.
echo "vet the phones' entry point on this machine"
unset GOOS GOARCH
go vet -tags phone ./mobile
