#!/bin/sh
# Records docs/animation.gif: a hint, the last moves of a lost game, and its review,
# all by real key presses in a real window on a private display. The recording is
# in real time, so a busy machine gives a jerky one.
set -eu
cd "$(dirname "$0")/.."

# In this game the hint agrees with the move that follows it, and the review's worst
# turning point is among the moves on show. A new model may call for other numbers.
seed=11
shown=7 # moves
hint_before=4
max_bytes=400000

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
# The tag adds the command "screen", which answers with the texts on the screen.
CGO_ENABLED=0 go build -tags e2e -o "$work/twenty48" .

start_game() {
	"$work/twenty48" -seed $seed "$@" <"$work/commands" >"$work/answers" &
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

await_text() {
	for _ in $(seq 300); do
		send screen
		answer_has "$1" && return
		sleep 0.2
	done
	fail "the screen never said \"$1\""
}

# It plays as a beginner does: left if that moves a tile, or else down, right or up.
find_moves() {
	start_game -headless
	send state
	until answer_has '"over":true'; do
		for move in left down right up; do
			send $move
			answer_has '"moved":true' && break
		done
		echo "$move"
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

lose_and_ask_for_review() {
	count=0
	sleep 0.3
	for key in $(tail -n $shown "$work/moves" | sed 's/^./\U&/'); do
		count=$((count + 1))
		[ $count -ne $hint_before ] || xdotool key t sleep 3.5
		xdotool key "$key" sleep 0.5
	done
	sleep 1
	send state
	answer_has '"over":true' || fail "a key press was lost"
	xdotool key Tab sleep 0.8 key Return
}

read_review() {
	xdotool sleep 3.5 key Return sleep 5
	await_text 'Try from here'
}

# It films the function that it is given, into a file of the same name.
record() {
	ffmpeg -loglevel error -f x11grab -framerate 100/3 -draw_mouse 0 -window_id "$window" -i "$DISPLAY" \
		-c:v utvideo -progress "$work/progress" "$work/$1.mkv" <"$work/recorder" &
	recorder=$!
	exec 5>"$work/recorder" 6<"$work/progress"
	read -r _ <&6 # its first report
	"$1"
	echo q >&5
	wait "$recorder"
	recorder=
}

find_moves >"$work/moves"
open_window
play_unseen_moves
record lose_and_ask_for_review
await_text 'Turning points'
record read_review

ffmpeg -loglevel error -i "$work/lose_and_ask_for_review.mkv" -i "$work/read_review.mkv" -filter_complex \
	'concat, split [a][b]; [a] palettegen=max_colors=128:stats_mode=diff [palette]; [b][palette] paletteuse=dither=none:diff_mode=rectangle' \
	"$work/animation.gif"
bytes=$(wc -c <"$work/animation.gif")
[ "$bytes" -le $max_bytes ] || fail "the animation has $bytes bytes; the limit is $max_bytes"
mv "$work/animation.gif" docs/animation.gif
echo "docs/animation.gif: $bytes bytes"
