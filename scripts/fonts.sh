#!/bin/sh
# Cuts the fonts in assets/fonts down to the characters that the game shows.
# Needs Debian's fonts-inter, fonts-noto-cjk and libharfbuzz-bin.
set -eu
cd "$(dirname "$0")/.."

inter=/usr/share/fonts/opentype/inter
noto=/usr/share/fonts/opentype/noto
for needed in "$inter/Inter-Bold.otf" "$noto/NotoSansCJK-Bold.ttc" "$(command -v hb-subset || echo hb-subset)"; do
	if [ ! -e "$needed" ]; then
		echo "$needed is missing: apt-get install fonts-inter fonts-noto-cjk libharfbuzz-bin" >&2
		exit 1
	fi
done

text=$(mktemp)
trap 'rm -f "$text"' EXIT
cat assets/lang/*.json >"$text"

cut_font() { # output, then hb-subset's own arguments
	output=$1
	shift
	hb-subset --output-file="assets/fonts/$output" --text-file="$text" --no-hinting --desubroutinize \
		--layout-features=kern --name-IDs=0,1,2,13,14 --drop-tables+=GSUB,BASE,VORG,vhea,vmtx "$@"
}

# Latin-1 is for key labels and the names of players' themes; the rest is for
# signs that the code itself sets: dashes, quotes, ellipsis, arrows, minus and "about".
signs=20-7e,a0-ff,2013,2018-201e,2026,2190-2193,2212,2248
cut_font latin-bold.otf --unicodes+=$signs "$inter/Inter-Bold.otf"
cut_font latin-medium.otf --unicodes+=$signs "$inter/Inter-Medium.otf"

# Face 2 of the collection is Simplified Chinese. Inter has all below U+2E80.
# The full stop keeps the font from being empty, which would make it unreadable.
cut_font cjk-bold.otf --unicodes-=0-2e7f --unicodes+=3002 --face-index=2 "$noto/NotoSansCJK-Bold.ttc"
cut_font cjk-medium.otf --unicodes-=0-2e7f --unicodes+=3002 --face-index=2 "$noto/NotoSansCJK-Regular.ttc"

cp /usr/share/doc/fonts-inter/copyright assets/fonts/LICENSE-Inter.txt
cp /usr/share/doc/fonts-noto-cjk/copyright assets/fonts/LICENSE-NotoSansCJK.txt
