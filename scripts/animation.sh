#!/bin/sh
# Records docs/animation.gif: the last moves of a won game, played by real key
# presses in a real window on a private display. The recording is in real time,
# so a busy machine gives a jerky one.
set -eu
cd "$(dirname "$0")/.."

seed=1
shown=10 # moves
hint_before=5
max_bytes=700000

fail() {
	echo "$0: $1" >&2
	exit 1
}

for needed in Xvfb xdotool ffmpeg; do
	command -v $needed >/dev/null || fail "$needed is missing: apt-get install xvfb xdotool ffmpeg"
done

work=$(mktemp -d)
recorder='' game='' server=''
clean_up() {
	for process in $recorder $game $server; do
		kill "$process" && wait "$process" || true
	done 2>/dev/null
	rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 1' INT TERM
mkfifo "$work/commands" "$work/answers" "$work/display" "$work/recorder" "$work/progress"
CGO_ENABLED=0 go build -o "$work/twenty48" .

# With no time to think the AI looks one move ahead, and so always plays the same game.
start_game() {
	"$work/twenty48" -think 1ns -seed $seed "$@" <"$work/commands" >"$work/answers" &
	game=$!
	exec 3>"$work/commands" 4<"$work/answers"
}

send() {
	echo "$1" >&3
	read -r answer <&4 || fail "the game has stopped"
}

answer_has() {
	case $answer in *"$1"*) ;; *) return 1 ;; esac
}

find_winning_moves() {
	start_game -headless
	send state
	until answer_has '"won":true'; do
		answer_has '"over":false' || fail "the AI loses with seed $seed: choose another"
		send hint
		move=${answer##*'"hint":"'}
		move=${move%%'"'*}
		echo "$move"
		send "$move"
	done
	exec 3>&-
	wait "$game"
	game=
}

open_window() {
	Xvfb -displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset >"$work/display" 2>"$work/log" &
	server=$!
	read -r display <"$work/display" || fail "$(cat "$work/log")"
	export DISPLAY=":$display"
	start_game -control -data "$work/data" -theme light -lang en
	window=$(timeout 60 xdotool search --sync --onlyvisible --name 2048)
	xdotool windowfocus --sync "$window" mousemove 0 0
}

# The hint loads the model and marks the game, so that the one on show neither waits nor asks.
play_unseen_moves() {
	send hint
	for move in $(head -n -$shown "$work/moves"); do
		send "$move"
	done
	sleep 2 # for the picture to settle
}

press_shown_moves() {
	count=0
	sleep 0.3
	for key in $(tail -n $shown "$work/moves" | sed 's/^./\U&/'); do
		count=$((count + 1))
		[ $count -ne $hint_before ] || xdotool key t sleep 1.2
		xdotool key "$key" sleep 0.4
	done
	sleep 2.5
	send state
	answer_has '"won":true' || fail "a key press was lost"
}

record() {
	ffmpeg -loglevel error -f x11grab -framerate 100/3 -draw_mouse 0 -window_id "$window" -i "$DISPLAY" \
		-c:v utvideo -progress "$work/progress" "$work/film.mkv" <"$work/recorder" &
	recorder=$!
	exec 5>"$work/recorder" 6<"$work/progress"
	read -r _ <&6 # its first report
	"$@"
	echo q >&5
	wait "$recorder"
	recorder=
}

find_winning_moves >"$work/moves"
open_window
play_unseen_moves
record press_shown_moves

ffmpeg -loglevel error -i "$work/film.mkv" -filter_complex \
	'split [a][b]; [a] palettegen=max_colors=128:stats_mode=diff [palette]; [b][palette] paletteuse=dither=none:diff_mode=rectangle' \
	"$work/animation.gif"
bytes=$(wc -c <"$work/animation.gif")
[ "$bytes" -le $max_bytes ] || fail "the animation has $bytes bytes; the limit is $max_bytes"
mv "$work/animation.gif" docs/animation.gif
echo "docs/animation.gif: $bytes bytes"
