# `make run` plays, `make test` runs the unit tests and `make check` all the others.
# docs/testing.md explains the rest.

export CGO_ENABLED := 0
# The packages and the site are built with -trimpath. With it everywhere, each Go package
# is compiled once for each platform, whatever needs it and in whichever folder.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

# The folder of an edition to build in, or nothing.
export EDITION

SITE      := dist/web
LINTER    := .cache/bin/golangci-lint
APIDIFF   := .cache/bin/apidiff
PLATFORMS := linux/amd64 linux/arm64 windows/amd64 darwin/amd64 darwin/arm64 js/wasm
# The modules of our own tools, and those that only pin the version of someone else's.
TOOLS     := tools/site tools/release
PINS      := tools/golangci-lint tools/actionlint tools/apidiff

# Windows and macOS always have a display; other systems name theirs.
ifeq ($(OS),Windows_NT)
HAS_DISPLAY := yes
else
HAS_DISPLAY := $(or $(DISPLAY),$(WAYLAND_DISPLAY),$(filter Darwin,$(shell uname -s)))
endif

.PHONY: run serve server web single dist android ios test check setup static format lint workflows cross api baseline integration e2e soak bench languages animation tidy clean

# The end-to-end tests and the benchmarks must not compete for the processor.
.NOTPARALLEL:

ifneq ($(HAS_DISPLAY),)
run:
	go run . $(ARGS)
else
run: serve
endif

serve: web
	go run -C tools/site . serve $(SITE)

server: web
	go run ./cmd/twenty48-server -web $(SITE) $(ARGS)

web:
	go run -C tools/site . build $(SITE)

single:
	go run -C tools/site . single dist/twenty48.html

# Files that an earlier build left in the site must not be packed.
dist:
	rm -rf $(SITE)
	$(MAKE) web single
	go run -C tools/release .

android ios:
	@sh mobile/$@/build.sh

# `make static` does the vetting.
test:
	go test -vet=off $(ARGS) ./...

# The static checks get the processor time that the tests leave free. Two tests wait for
# them to end: the packages reuse what `make cross` has compiled, and a window on a busy
# machine can lose presses. A failure stops none of the other checks.
LAST_TESTS := TestPackages|TestWindowDropsNoneOf200FastPresses
check:
	@GOGC=400 nice -n 19 $(MAKE) -k static & static=$$!; failed=; \
	$(MAKE) integration || failed="$$failed integration"; \
	$(MAKE) e2e ARGS='-skip "$(LAST_TESTS)"' || failed="$$failed e2e"; \
	wait $$static || failed="$$failed static"; \
	$(MAKE) e2e ARGS='-run "$(LAST_TESTS)"' || failed="$$failed e2e"; \
	[ -z "$$failed" ] || { echo "These failed:$$failed" >&2; exit 1; }

setup:
	@sh scripts/setup.sh

static: format lint cross api workflows

format:
	@sh scripts/check-format.sh . e2e $(TOOLS)

lint: $(LINTER)
	$(LINTER) run --build-tags phone
	GOOS=js GOARCH=wasm $(LINTER) run
	for module in e2e $(TOOLS); do (cd $$module && "$(CURDIR)/$(LINTER)" run) || exit; done

$(LINTER): tools/golangci-lint/go.mod tools/golangci-lint/go.sum
	go build -C tools/golangci-lint -ldflags=-w -o ../../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint

# Without its optional helpers, actionlint says the same on every machine.
workflows:
	go tool -C tools/actionlint actionlint -shellcheck= -pyflakes= ../../.github/workflows/ci.yml

# `make lint` vets for this machine and the browser, and `make test` type-checks for phones.
cross:
	for platform in $(PLATFORMS); do echo $$platform; GOOS=$${platform%/*} GOARCH=$${platform#*/} go build ./... || exit; done
	GOOS=windows GOARCH=amd64 go vet ./...
	GOOS=darwin GOARCH=arm64 go vet ./...

api: $(APIDIFF)
	@sh scripts/api.sh

baseline: $(APIDIFF)
	@sh scripts/api.sh renew

$(APIDIFF): tools/apidiff/go.mod tools/apidiff/go.sum
	go build -C tools/apidiff -o ../../$@ golang.org/x/exp/cmd/apidiff

# The test cache cannot see what a test reads through another program, hence -count=1.
integration: setup
	go test -vet=off -count=1 -tags postgres,fonts $(ARGS) ./...
	for module in $(TOOLS); do go test -C $$module -vet=off -count=1 $(ARGS) ./... || exit; done

e2e: setup
	go test -C e2e -vet=off -count=1 -timeout 30m $(ARGS) .

soak: setup
	@sh scripts/soak.sh $(PARTS)

# Naming FIGURES leaves out the benchmarks in the game's own module.
bench: ROUNDS ?= 3
bench: AGAINST ?= example
bench: setup
	go test -C e2e -run '^$$' -bench '$(or $(FIGURES),.)' -benchtime 1x -timeout 0 $(ARGS) ./bench -rounds $(ROUNDS) -against '$(AGAINST)'
	$(if $(FIGURES),,go test -tags postgres -run '^$$' -bench . -benchmem $(ARGS) ./...)

languages:
	go run ./internal/build/languages

animation:
	sh scripts/animation.sh

# e2e and our tools require the game's module, so they follow every change to its go.mod.
tidy:
	for module in . e2e $(TOOLS) $(PINS); do go mod tidy -C $$module || exit; done

clean:
	rm -rf dist .cache
