#!/bin/sh
# Runs a Go command with OpenCV 4, first installing that if it is missing. Where it
# cannot be had, says why and runs the command without it.
# CGO_ENABLED=1 insists on OpenCV, and CGO_ENABLED=0 does not look for it.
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

# cannot notes why there is no OpenCV, and fails.
cannot() {
	reason=$*
	return 1
}

# Homebrew keeps a formula that is not its newest version off the search path.
find_homebrew_opencv() {
	if has brew; then
		PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$(brew --prefix)/opt/opencv@4/lib/pkgconfig"
		export PKG_CONFIG_PATH
	fi
}

ready() { has "${CXX:-c++}" && has pkg-config && pkg-config --exists opencv4; }

# become_root TOOL PACKAGES sets as_root to what makes a command run as root.
become_root() {
	echo "OpenCV 4 or its build tools are missing. Installing them with $1: $2."
	as_root=
	if [ "$(id -u)" != 0 ]; then
		as_root=sudo
		has sudo || cannot "installing it needs root; as root, run '$1 install $2'"
	fi
}

install_with_apt() {
	packages="libopencv-dev pkg-config g++"
	become_root apt-get "$packages" || return 1
	# One broken source of packages must not stop the others from being used.
	show_and_run $as_root apt-get update -qq || true
	case $(LC_ALL=C apt-cache policy libopencv-dev 2>/dev/null) in
	*"Candidate: "[35-9].*) cannot "apt's OpenCV is not version 4" || return 1 ;;
	esac
	show_and_run $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends $packages ||
		cannot "apt could not install $packages; it gives the reason above"
}

install_with_dnf() {
	packages="opencv-devel pkgconf-pkg-config gcc-c++"
	become_root dnf "$packages" || return 1
	# dnf installs the package that provides this, and so never an OpenCV 5.
	show_and_run $as_root dnf install -y 'pkgconfig(opencv4)' $packages ||
		cannot "dnf could not install OpenCV 4; it gives the reason above"
}

install_with_homebrew() {
	[ "$(uname)" != Linux ] || cannot "Homebrew builds OpenCV for Linux without webcams" || return 1
	if brew info opencv@4 >/dev/null 2>&1; then
		formula=opencv@4
	else
		formula=opencv
		case $(brew info opencv 2>/dev/null) in
		*"stable 4."*) ;;
		*) cannot "Homebrew no longer has version 4" || return 1 ;;
		esac
	fi
	echo "OpenCV 4 or its build tools are missing. Installing them with Homebrew: $formula pkgconf."
	show_and_run brew install "$formula" pkgconf || cannot "Homebrew could not install $formula; it gives the reason above"
}

install_opencv() {
	if has apt-get; then
		install_with_apt
	elif has dnf; then
		install_with_dnf
	elif has brew; then
		install_with_homebrew
	elif has pkg-config && pkg-config --exists opencv5; then
		cannot "this system has OpenCV 5, which gocv cannot use"
	else
		cannot "there is no apt, dnf or Homebrew to install it with"
	fi || return 1
	ready || cannot "a C++ compiler or opencv4.pc is still missing; PKG_CONFIG_PATH can name the folder of that file"
}

has go || fail "Go is not installed; get it from https://go.dev/dl/ and try again"
# From 1.21 on, Go fetches the release that go.mod asks for. Fedora's has to be told to.
release=$(GOTOOLCHAIN=local go env GOVERSION)
case $release in
go1.? | go1.?.* | go1.1? | go1.1?.* | go1.20 | go1.20.*) fail "$release is too old; get Go from https://go.dev/dl/ and try again" ;;
go1.2[1-5]*)
	export GOTOOLCHAIN="${GOTOOLCHAIN:-auto}"
	go list -m >/dev/null || fail "$release is too old, and could not fetch a newer one; get Go from https://go.dev/dl/ and try again"
	;;
esac

if [ "${CGO_ENABLED:-}" = 0 ]; then
	exec "$@"
fi
ready || find_homebrew_opencv
if ready || install_opencv; then
	export CGO_ENABLED=1
	# The program must find an OpenCV from outside the system's folders when it starts.
	libraries=$(pkg-config --variable=libdir opencv4)
	case $libraries in
	"" | /usr/lib* | /lib*) ;;
	*) export CGO_LDFLAGS="$(go env CGO_LDFLAGS) -Wl,-rpath,$libraries" ;;
	esac
elif [ "${CGO_ENABLED:-}" = 1 ]; then
	fail "OpenCV 4 is missing: $reason"
else
	echo "OpenCV 4 is missing: $reason."
	echo "Going on without it. The page still coaches through the browser's camera; only the window, --record and most video files need OpenCV."
	export CGO_ENABLED=0
fi
exec "$@"
