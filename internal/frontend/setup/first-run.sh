#!/bin/sh
# Shows the most that this machine can: the coach, the page, the demo, or a video of the demo.
# Usage: first-run.sh BINARY [FLAGS OF COACH]
set -eu
cubecoach=$1
shift

# Whoever names a source, or wants no window, knows what they want.
case " $* " in
*" --source"* | *" --headless"*) exec "$cubecoach" coach "$@" ;;
esac

"$cubecoach" doctor config
if ! "$cubecoach" doctor opencv >/dev/null; then
	echo "This build has no OpenCV, and so no window. The page does the same in the browser."
	if ! "$cubecoach" serve "$@" --help >/dev/null 2>&1; then
		echo "The page has controls of its own in place of: $*"
		set --
	fi
	exec "$cubecoach" serve "$@"
elif ! "$cubecoach" doctor display; then
	video=$PWD/cubecoach-demo.mp4
	copy=1
	while [ -e "$video" ]; do
		copy=$((copy + 1))
		video=$PWD/cubecoach-demo-$copy.mp4
	done
	echo "There is no display, so the demo goes to a video instead."
	"$cubecoach" demo --headless --record "$video"
	echo "Wrote $video"
elif ! "$cubecoach" doctor camera; then
	echo "There is no camera to use, so here is the demo."
	exec "$cubecoach" demo
else
	exec "$cubecoach" coach "$@"
fi
