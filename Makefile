# Run `make` for the list of targets. docs/building.md has the details.

GOFUMPT     := mvdan.cc/gofumpt@v0.12.0
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
GOCYCLO     := github.com/fzipp/gocyclo/cmd/gocyclo@v0.6.0
APIDIFF     := golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f
export FYNE_TOOLS := fyne.io/tools@v1.7.4
FYNE        := $(subst @,/cmd/fyne@,$(FYNE_TOOLS))

# An older Go fetches the one that go.mod names.
export GOTOOLCHAIN ?= auto

# Tests draw in memory, so they need no display and none of its headers.
TEST_TAGS := ci,no_emoji
LINT_TAGS := $(TEST_TAGS),probe,e2e
APP_TAGS  := no_emoji
ifeq ($(shell uname),Linux)
# Every Linux graphics driver has OpenGL ES, and its bindings compile in a third of the time.
APP_TAGS  := $(APP_TAGS),gles
endif
PROFILE       := cmd/chuhe-engine/default.pgo
RELEASE_FLAGS := -pgo $(PROFILE) -trimpath -ldflags '-s -w' -tags $(APP_TAGS),migrated_fynedo
PYTHON        ?= /usr/bin/python3
ASSEMBLY      := ./internal/ai/nnue ./internal/ai/gomoku/network

# $(call tool,PACKAGE@VERSION) is the path of that command, which is built on first use.
tool = build/tools/$(1)/$(firstword $(subst @, ,$(notdir $(1))))

.PHONY: help run test test-arm python lint lint-tools api api-record typecheck e2e jvmphone bench profile apk apk-all ios dist clean

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

run: ## play on this computer
	@tools/need desktop
	go run -tags $(APP_TAGS) .

test: ## run the tests, with the race detector
	@tools/need test
	go test -race -tags $(TEST_TAGS) ./...

test-arm: ## test the engine's arm64 assembly under emulation, and compile the engines for 32-bit ARM
	@tools/need arm
	GOARCH=arm64 go vet $(ASSEMBLY)
	GOARCH=arm64 go test -exec qemu-aarch64 $(ASSEMBLY)
	GOARCH=arm go build ./rules/... ./internal/ai/...

python: ## lint and type-check the tools in Python
	@tools/need python
	cd tools && $(PYTHON) -m flake8 && $(PYTHON) -m mypy

lint-tools: $(call tool,$(GOFUMPT)) $(call tool,$(GOCYCLO)) $(call tool,$(STATICCHECK))

lint: lint-tools ## run gofumpt, gocyclo, go vet and staticcheck
	@tools/need test
	status=0; \
	$(call tool,$(GOFUMPT)) -d . || status=1; \
	$(call tool,$(GOCYCLO)) -over 15 . || status=1; \
	go vet -tags $(LINT_TAGS) ./... || status=1; \
	$(call tool,$(STATICCHECK)) -tags $(LINT_TAGS) ./... || status=1; \
	exit $$status

api: $(call tool,$(APIDIFF)) ## check that the exported API of the last release still holds
	@tools/need test
	GOFLAGS="$$GOFLAGS -tags=$(TEST_TAGS)" tools/api/check $<

api-record: $(call tool,$(APIDIFF)) ## record the exported API of RELEASE, a commit, as the one to keep
	@tools/need test
	GOFLAGS="$$GOFLAGS -tags=$(TEST_TAGS)" tools/api/record $< $(RELEASE)

typecheck: ## type-check for Android, iOS and the desktops, with no SDK
	@tools/need
	go run ./tools/typecheck

e2e: ## play a game by touch on the mobile driver, on a virtual screen (Linux)
	@tools/need phone
	go test -tags e2e -count 1 -v ./tools/e2e

jvmphone: ## run the Android build on a Java VM that stands in for a phone (Linux on x86_64)
	@tools/need jvmphone
	go test -tags e2e -count 1 -parallel 3 -timeout 15m -v -run '$(RUN)' ./tools/jvmphone

bench: ## measure start-up, CPU and memory beside an empty Fyne app (Linux)
	@tools/need phone
	go run ./tools/bench

profile: ## record the engines' profile, by which release builds are optimised
	mkdir -p build
	cd build && go test -trimpath -run - -bench 'Search$$/threads=1' -benchtime 12s -cpuprofile xiangqi.prof chuhe/internal/ai
	cd build && go test -trimpath -run - -bench 'Search$$' -benchtime 5s -cpuprofile gomoku.prof chuhe/internal/ai/gomoku
	go tool pprof -proto -output $(PROFILE) build/xiangqi.prof build/gomoku.prof

apk: ## build, sign and check dist/chuhe.apk
	tools/android/build
	tools/android/check

apk-all: ## the same for three processors, as dist/chuhe-all.apk and the bundle dist/chuhe.aab
	tools/android/build all
	tools/android/check dist/chuhe-all.apk

ios: ## build dist/chuhe.ipa, on a Mac
	tools/ios/build

dist: $(call tool,$(FYNE)) ## build this system's package and the commands, into dist
	@tools/need desktop
	go build $(RELEASE_FLAGS) -o dist/bin/ . ./cmd/...
	tools/package-desktop "$(CURDIR)/$<" "$(CURDIR)/dist/bin/chuhe"

clean: ## remove what was built
	rm -rf build dist

build/tools/%:
	@tools/need
	GOBIN="$(CURDIR)/$(@D)" go install $(*D)
