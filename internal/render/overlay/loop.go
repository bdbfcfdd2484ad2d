package overlay

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Each move is shown still, then turning, then done.
const (
	stillTime   = 600 * time.Millisecond
	quarterTime = 700 * time.Millisecond
	doneTime    = 600 * time.Millisecond
)

// loop plays the moves of an instruction over and over, from when it was given.
type loop struct {
	step  int
	moves cube.Moves
	start time.Duration
}

// playhead is a place in the loop.
type playhead struct {
	moves cube.Moves
	// index is that of the move on show, and progress runs from 0 to 1 as it turns.
	index    int
	progress float64
}

// at returns the playhead for a scene. A new instruction starts from its first move.
func (l *loop) at(scene Scene) playhead {
	if scene.Step != l.step || !slices.Equal(scene.Next, l.moves) || scene.Time < l.start {
		*l = loop{scene.Step, slices.Clone(scene.Next), scene.Time}
	}
	var length time.Duration
	for _, move := range l.moves {
		length += stillTime + turningTime(move) + doneTime
	}
	if length == 0 {
		return playhead{}
	}
	head, elapsed := playhead{moves: l.moves}, (scene.Time-l.start)%length
	for ; elapsed >= stillTime+turningTime(head.move())+doneTime; head.index++ {
		elapsed -= stillTime + turningTime(head.move()) + doneTime
	}
	t := min(1, max(0, (elapsed-stillTime).Seconds()/turningTime(head.move()).Seconds()))
	head.progress = t * t * (3 - 2*t)
	return head
}

func turningTime(move cube.Move) time.Duration {
	if move.Quarters == 2 {
		return quarterTime * 3 / 2
	}
	return quarterTime
}

func (p playhead) asks() bool { return len(p.moves) > 0 }

func (p playhead) move() cube.Move { return p.moves[p.index] }

// moveAsHeld returns the move on show for a cube that has not yet had the rotations before it.
func (p playhead) moveAsHeld() cube.Move {
	move := p.move()
	for _, earlier := range slices.Backward(p.moves[:p.index]) {
		if earlier.IsRotation() {
			move = move.Before(earlier)
		}
	}
	return move
}

// sizeOf takes the cube for a 3x3 until one has been seen.
func sizeOf(view coach.View) int {
	if view.Size < geometry.MinSize || view.Size > geometry.MaxSize {
		return 3
	}
	return view.Size
}
