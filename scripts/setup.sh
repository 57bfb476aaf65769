#!/bin/sh
# Makes sure that the programs and libraries of the end-to-end tests are there.
# On Debian it installs what is missing; elsewhere it names it and fails.
set -eu

# Each line is a program and the Debian package that holds it.
programs="Xvfb xvfb
openbox openbox
xdotool xdotool
xclip xclip
import imagemagick
${TWENTY48_CHROMIUM:-chromium} chromium"

# The engine loads these when it opens a window.
libraries="libgl1 libgl1-mesa-dri libglx-mesa0 libx11-6 libxcursor1 libxext6
libxi6 libxinerama1 libxrandr2 libxrender1"

is_debian() {
	[ -f /etc/debian_version ] && command -v apt-get >/dev/null
}

missing_packages() {
	echo "$programs" | while read -r line; do
		command -v "${line% *}" >/dev/null || printf ' %s' "${line##* }"
	done
	is_debian || return 0
	for library in $libraries; do
		dpkg-query -W -f '${Status}\n' "$library" 2>/dev/null | grep -q 'ok installed' ||
			printf ' %s' "$library"
	done
}

give_up() {
	echo "The end-to-end tests need these, by their Debian names:$1" >&2
	echo "Install them and try again. TWENTY48_CHROMIUM names a Chromium that is not on PATH." >&2
	exit 1
}

missing=$(missing_packages)
[ -n "$missing" ] || exit 0
is_debian || give_up "$missing"

if [ "$(id -u)" -eq 0 ]; then
	as_root=
elif command -v sudo >/dev/null; then
	as_root=sudo
else
	give_up "$missing"
fi

echo "Installing:$missing"
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one argument for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing

missing=$(missing_packages)
[ -z "$missing" ] || give_up "$missing"
