#!/bin/sh
# Vets every package and builds the game for each GOOS/GOARCH given, with no C compiler.
set -eu

export CGO_ENABLED=0
for platform in "$@"; do
	echo "vet and build for $platform"
	export GOOS="${platform%/*}" GOARCH="${platform#*/}"
	go vet ./...
	go build -o ".cache/cross/$GOOS-$GOARCH/" .
done

# internal/build/architecture type-checks this package for Android and iOS themselves.
echo "vet the phones' entry point on this machine"
unset GOOS GOARCH
go vet -tags phone ./mobile
