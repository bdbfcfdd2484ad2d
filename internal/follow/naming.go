package follow

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
)

// Event is a move, and when it was made.
type Event = filter.Event

// gestureTime is the longest gap between the parts of one move, such as the two faces of a slice.
const gestureTime = 170 * time.Millisecond

// Name writes quarter turns and rotations as a cuber would. Layers that go round
// together are a slice, a wide turn or a rotation, and two quarter turns of a layer
// are a half turn. A move has the time of its last part.
func Name(size int, events []Event) (named []Event) {
	for len(events) > 0 {
		parts := 1
		for parts < len(events) && events[parts].Move.Face%3 == events[0].Move.Face%3 && events[parts].At-events[parts-1].At <= gestureTime {
			parts++
		}
		guessed := slices.ContainsFunc(events[:parts], func(e Event) bool { return e.Guessed })
		for _, move := range simplest(size, filter.Moves(events[:parts])) {
			named = appendMerged(size, named, Event{Move: move, At: events[parts-1].At, Guessed: guessed && !move.IsRotation()})
		}
		events = events[parts:]
	}
	return named
}

// appendMerged joins a move to the one before if the two make one: the same turn
// again, a rotation about the same axis, or a rotation that a turn had begun.
func appendMerged(size int, named []Event, e Event) []Event {
	const rotationLag = 400 * time.Millisecond // a rotation is dated from when the grip changes, which may be late
	if len(named) == 0 {
		return append(named, e)
	}
	last := named[len(named)-1]
	if last.Move.Face%3 != e.Move.Face%3 {
		return append(named, e)
	}
	merged := simplest(size, cube.Moves{last.Move, e.Move})
	again := last.Move == e.Move && e.Move.Quarters != 2 || last.Move.IsRotation() && e.Move.IsRotation()
	if len(merged) > 1 || !again && (e.At-last.At > rotationLag || len(merged) == 0) {
		return append(named, e)
	}
	if named = named[:len(named)-1]; len(merged) == 0 {
		return named
	}
	return appendMerged(size, named, Event{Move: merged[0], At: e.At, Guessed: e.Guessed || last.Guessed})
}

// simplest returns the fewest moves that turn each layer as far as some moves about one axis do.
func simplest(size int, moves cube.Moves) (best cube.Moves) {
	face := moves[0].Face % 3
	quarters := make([]int, size)
	for _, m := range moves {
		first, last := m.Layers(size)
		for layer := first; layer <= last; layer++ {
			if m.Face == face {
				quarters[layer-1] += int(m.Quarters)
			} else {
				quarters[size-layer] -= int(m.Quarters)
			}
		}
	}
	for rotation := range 4 {
		var written cube.Moves
		for first, last := 0, 0; first < size; first = last {
			for last < size && (quarters[last]-quarters[first])&3 == 0 {
				last++
			}
			if amount := (quarters[first] - rotation) & 3; amount != 0 {
				written = append(written, block(size, face, first+1, last, amount))
			}
		}
		if rotation > 0 {
			written = append(written, cube.Rotation(face, rotation))
		}
		if rotation == 0 || len(written) < len(best) || len(written) == len(best) && written.Length() < best.Length() {
			best = written
		}
	}
	return best
}

// block returns the turn of some neighbouring layers, counted from a face, as notation has it.
func block(size int, face cube.Face, first, last, quarters int) cube.Move {
	switch {
	case first == 1 && last == size:
		return cube.Rotation(face, quarters)
	case first-1 > size-last:
		return block(size, face.Opposite(), size+1-last, size+1-first, -quarters)
	}
	m := cube.Move{Face: face, First: int8(first), Last: int8(last), Quarters: int8(quarters & 3)}
	if first > 1 && first-1 == size-last {
		m.Last = -m.First
	}
	return cube.Moves{m}.Simplified()[0]
}

// Written is like Name, for moves that were made in one motion.
func Written(size int, moves cube.Moves) cube.Moves {
	return filter.Moves(Name(size, filter.Events(moves, 0, false)))
}
