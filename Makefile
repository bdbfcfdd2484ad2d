# make run      install OpenCV if need be, build, and start the coach (flags: ARGS="--size 2")
# make test     the same set-up, then every test
# make build    bin/cubecoach; without OpenCV where that cannot be had, or with CGO_ENABLED=0
# make install  copy it to PREFIX/bin (~/.local, or /usr/local for root)
# make release  archives that need nothing installed, in dist/ (some only: TARGETS="linux/amd64")
# make site     dist/site: the page as static files, for any host
# make dist     a source archive of the last commit, in dist/

PREFIX  ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
VERSION := $(shell cat .version 2>/dev/null || git describe --tags --always 2>/dev/null || echo unknown)
BINARY  := bin/cubecoach
# Runs a command with OpenCV, which it installs if it can.
SETUP   := sh internal/frontend/setup/with-opencv.sh

.PHONY: run build test lint install uninstall dist site clean
.DEFAULT_GOAL := build

run: build
	@CUBECOACH_OVERRIDES=config.yaml sh internal/frontend/setup/first-run.sh $(BINARY) $(ARGS)

build:
	@test -x $(BINARY) || echo "Building cubecoach. The first build takes a minute or two."
	@$(SETUP) go build -buildvcs=false -ldflags "-X main.version=$(VERSION)" -o $(BINARY) ./cmd/cubecoach

test:
	@$(SETUP) go test $(TESTFLAGS) ./...

lint:
	@$(SETUP) golangci-lint run
	CGO_ENABLED=0 go vet ./...

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(BINARY) "$(DESTDIR)$(PREFIX)/bin/cubecoach"
	@case ":$$PATH:" in *":$(PREFIX)/bin:"*) ;; *) echo "Add $(PREFIX)/bin to your PATH to run it as 'cubecoach'." ;; esac

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/cubecoach"

.PHONY: release
release:
	@CGO_ENABLED=0 $(SETUP) go run ./internal/frontend/setup/release dist $(VERSION) $(TARGETS)

dist:
	mkdir -p dist
	echo $(VERSION) > dist/.version
	git archive --prefix=cubecoach-$(VERSION)/ --add-file=dist/.version -o dist/cubecoach-$(VERSION).tar.gz HEAD

site:
	rm -rf dist/site
	CGO_ENABLED=0 go run ./internal/frontend/web/site dist/site

clean:
	rm -rf bin dist
