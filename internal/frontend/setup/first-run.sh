#!/bin/sh
# Shows the most that this machine can: the coach, the demo, or a video of the demo.
# Usage: first-run.sh BINARY [FLAGS OF COACH]
set -eu
cubecoach=$1
shift

# Whoever names a source, or wants no window, knows what they want.
case " $* " in
*" --source"* | *" --headless"*) exec "$cubecoach" coach "$@" ;;
esac

"$cubecoach" doctor opencv config
if ! "$cubecoach" doctor display; then
	video=$PWD/cubecoach-demo.mp4
	echo "There is no display, so the demo goes to a video instead."
	"$cubecoach" demo --headless --record "$video"
	echo "Wrote $video"
elif ! "$cubecoach" doctor camera; then
	echo "There is no camera to use, so here is the demo."
	exec "$cubecoach" demo
else
	exec "$cubecoach" coach "$@"
fi
