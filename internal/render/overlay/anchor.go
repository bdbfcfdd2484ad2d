package overlay

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

const (
	// An outline that is no longer seen stays for linger, and then fades for fade.
	// Together they bridge most of a turn, during which the face is not square.
	linger = 450 * time.Millisecond
	fade   = 250 * time.Millisecond
	// settle is the time constant with which the outline follows a resting cube.
	settle = 120 * time.Millisecond
	// brisk is the shift, as a share of the face, that is followed twice as fast.
	brisk = 0.025
	// focalLength is that of a usual webcam, as a share of the picture's long side.
	focalLength = 0.9
)

// sides lists the faces across B's edges, in the order of a quad's corners.
var sides = [4]cube.Face{cube.U, cube.L, cube.D, cube.R}

// anchor keeps drawings on the cube. It smooths heavily at rest, where the
// detector's jitter would show, and hardly at all in motion, where lag would.
type anchor struct {
	middle space.Point
	focal  float64

	outline quad
	seen    time.Duration
	held    bool
	// One face says little about where the others are. lean is the correction that
	// a second face gives, as a share of the first; it holds until sideUntil.
	lean      space.Point
	sideUntil [4]time.Duration
}

func newAnchor(width, height float64) anchor {
	return anchor{middle: space.Pt(width/2, height/2), focal: focalLength * max(width, height)}
}

// follow takes the outline of the B face, and those of all faces in view.
func (a *anchor) follow(target quad, faces []quad, now time.Duration) {
	shift := 0.0
	for i := range target {
		shift = max(shift, target[i].Sub(a.outline[i]).Len()/target.side())
	}
	share := 1.0
	if a.opacity(now) > 0 && shift < 0.4 { // any farther, and the corners have changed places
		haste := 1 + shift*shift/(brisk*brisk)
		share = 1 - math.Exp(-haste*(now-a.seen).Seconds()/settle.Seconds())
	} else {
		a.lean, a.sideUntil = space.Point{}, [4]time.Duration{}
	}
	for i := range target {
		a.outline[i] = a.outline[i].Plus(share, target[i].Sub(a.outline[i]))
	}
	a.seen, a.held = now, true
	for edge := range sides {
		a.followSide(edge, target, faces, share)
	}
}

func (a *anchor) followSide(edge int, front quad, faces []quad, share float64) {
	const memory = 200 * time.Millisecond
	for _, face := range faces {
		far, ok := farEdge(front, edge, face)
		if !ok {
			continue
		}
		if a.sideUntil[edge] <= a.seen {
			share = 1
		}
		normal, _, _ := rigid.Axes(sides[edge])
		guessed := newPose(front, a.middle, a.focal).project(normal.Plus(1, space.Vector{Z: 1}))
		lean := space.Point{}.Plus(1/front.side(), far.Sub(guessed))
		a.lean, a.sideUntil[edge] = a.lean.Plus(share, lean.Sub(a.lean)), a.seen+memory
	}
}

// farEdge returns the middle of a face's far edge, if that face lies across one
// of the front's edges.
func farEdge(front quad, edge int, face quad) (space.Point, bool) {
	near := func(a, b space.Point) bool { return b.Sub(a).Len() < 0.12*front.side() }
	middle := func(q quad, edge int) space.Point { return paint.Polygon{q[edge%4], q[(edge+1)%4]}.Centre() }
	for i := range face {
		if near(middle(face, i), middle(front, edge)) && !near(middle(face, i+2), middle(front, edge+2)) {
			return middle(face, i+2), true
		}
	}
	return space.Point{}, false
}

func (a *anchor) pose() pose {
	p := newPose(a.outline, a.middle, a.focal)
	lean := space.Point{}
	p.hidden[cube.F] = true
	for edge, face := range sides {
		if p.hidden[face] = a.sideUntil[edge] <= a.seen; !p.hidden[face] {
			lean = a.lean
		}
	}
	return p.leaning(lean)
}

func (a *anchor) opacity(now time.Duration) float64 {
	if !a.held || now < a.seen {
		return 0
	}
	return min(1, max(0, 1-(now-a.seen-linger).Seconds()/fade.Seconds()))
}
