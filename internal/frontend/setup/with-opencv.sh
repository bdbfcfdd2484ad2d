#!/bin/sh
# Runs a command, first installing OpenCV and a C++ compiler if they are missing.
set -eu

fail() {
	echo "cubecoach: $*" >&2
	exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

show_and_run() {
	echo "+ $*"
	"$@"
}

# Homebrew keeps a formula that is not its newest version off the search path.
find_homebrew_opencv() {
	if has brew; then
		PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$(brew --prefix)/opt/opencv@4/lib/pkgconfig"
		export PKG_CONFIG_PATH
	fi
}

ready() { has "${CXX:-c++}" && has pkg-config && pkg-config --exists opencv4; }

install_with_apt() {
	packages="libopencv-dev pkg-config g++"
	echo "OpenCV 4 or its build tools are missing. Installing them with apt: $packages."
	as_root=
	if [ "$(id -u)" != 0 ]; then
		has sudo || fail "that needs root: run 'apt-get install $packages' as root, then try again"
		as_root=sudo
	fi
	# One broken source of packages must not stop the others from being used.
	show_and_run $as_root apt-get update -qq || true
	show_and_run $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends $packages ||
		fail "apt could not install $packages; mend what it reports above, then try again"
}

install_with_homebrew() {
	formula=opencv
	if brew info opencv@4 >/dev/null 2>&1; then formula=opencv@4; fi
	echo "OpenCV 4 or its build tools are missing. Installing them with Homebrew: $formula pkgconf."
	show_and_run brew install "$formula" pkgconf || fail "Homebrew could not install $formula; mend what it reports above, then try again"
}

install_opencv() {
	if has apt-get; then
		install_with_apt
	elif has brew; then
		install_with_homebrew
	else
		fail "OpenCV 4 is missing, and there is neither apt nor Homebrew (https://brew.sh) to install it with.
Install OpenCV 4 with its headers, pkg-config and a C++ compiler, then try again.
For photos, the page and the text commands, which need none of these: make build CGO_ENABLED=0"
	fi
	ready || fail "OpenCV is installed, but a C++ compiler or 'pkg-config opencv4' is still missing; set PKG_CONFIG_PATH to the folder that holds opencv4.pc"
}

has go || fail "Go is not installed; get it from https://go.dev/dl/ and try again"
# From 1.21 on, Go fetches the release that go.mod asks for.
case $(go env GOVERSION) in
go1.? | go1.?.* | go1.1? | go1.1?.* | go1.20 | go1.20.*) fail "$(go env GOVERSION) is too old; get Go from https://go.dev/dl/ and try again" ;;
esac

if [ "${CGO_ENABLED:-1}" != 0 ]; then
	ready || find_homebrew_opencv
	ready || install_opencv
	# The program must find an OpenCV from outside the system's folders when it starts.
	libraries=$(pkg-config --variable=libdir opencv4)
	case $libraries in
	"" | /usr/lib* | /lib*) ;;
	*) export CGO_LDFLAGS="$(go env CGO_LDFLAGS) -Wl,-rpath,$libraries" ;;
	esac
fi
exec "$@"
