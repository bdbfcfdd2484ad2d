package analysis

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// A rotation that is undone within so long, and after so few turns, was only a tilt of the wrists.
const tiltTime, tiltTurns = 1500 * time.Millisecond, 3

// tidy writes quarter turns and rotations as a cuber would: as [follow.Name] does, with
// no tilts, the fewest rotations between two turns, and none after the last of a solve.
func tidy(size int, events []follow.Event, final bool) []follow.Event {
	named := untilt(size, regroup(follow.Name(size, regroup(events))))
	for final && len(named) > 0 && named[len(named)-1].Move.IsRotation() {
		named = named[:len(named)-1]
	}
	return named
}

// regroup replaces each run of rotations by the fewest that do the same.
func regroup(events []follow.Event) (out []follow.Event) {
	for len(events) > 0 {
		run := rotations(events)
		if route := grip.Home.To(grip.Of(filter.Moves(events[:run])...)); len(route) < run {
			out = append(out, filter.Events(route, events[run-1].At, false)...)
		} else {
			run = max(run, 1)
			out = append(out, events[:run]...)
		}
		events = events[run:]
	}
	return out
}

// rotations counts those that some events begin with.
func rotations(events []follow.Event) (count int) {
	for count < len(events) && events[count].Move.IsRotation() {
		count++
	}
	return count
}

// untilt drops each rotation that is soon undone, and renames the turns between.
func untilt(size int, events []follow.Event) []follow.Event {
	for i := 0; i < len(events); i++ {
		tilt, end := events[i], i+1
		for end < len(events) && !events[end].Move.IsRotation() {
			end++
		}
		if !tilt.Move.IsRotation() || end == len(events) || events[end].Move != tilt.Move.Inverse() || end-i-1 > tiltTurns || events[end].At-tilt.At > tiltTime {
			continue
		}
		for k := i + 1; k < end; k++ {
			events[k].Move = follow.Written(size, cube.Moves{events[k].Move.Before(tilt.Move)})[0]
		}
		events = slices.Delete(slices.Delete(events, end, end+1), i, i+1)
		i--
	}
	return events
}
