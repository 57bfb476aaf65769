# shellcheck shell=sh
# What android/build.sh and ios/build.sh share.

missing=

# lack notes something that the build needs and this machine does not have.
lack() {
	missing="$missing
  $1"
}

need_program() {
	command -v "$1" >/dev/null || lack "$1: $2"
}

# stop_if_lacking names everything that is missing at once.
stop_if_lacking() {
	[ -n "$missing" ] || return 0
	echo "The $1 app cannot be built without:$missing" >&2
	echo "mobile/README.md has the details." >&2
	exit 1
}

# bind makes a library of package mobile, with the engine's own version of ebitenmobile.
bind() {
	engine=github.com/hajimehoshi/ebiten/v2
	go mod download
	go run "$engine/cmd/ebitenmobile@$(go list -m -f '{{.Version}}' $engine)" bind \
		-trimpath -ldflags "-s -w -X twenty48/internal/platform.site=${TWENTY48_SITE:-}" "$@" ./mobile
}
