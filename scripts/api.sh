#!/bin/sh
# Compares the packages that other programs import with those of the last release.
# With the argument "renew", it takes the present ones as the last release's.
set -eu

apidiff=.cache/bin/apidiff

status=0
for package in core ai ai/shipped; do
	released="tools/apidiff/testdata/${package##*/}.export"
	if [ "${1:-}" = renew ]; then
		# Without -trimpath the export data would name the folder that it was made in.
		GOFLAGS=-trimpath $apidiff -w "$released" "twenty48/$package"
		continue
	fi
	# apidiff lists what it finds, and exits with 0 either way.
	breaks=$($apidiff -incompatible "$released" "twenty48/$package")
	if [ -n "$breaks" ]; then
		printf '%s would break programs written against the last release:\n%s\n' "$package" "$breaks" >&2
		status=1
	fi
done
exit $status
