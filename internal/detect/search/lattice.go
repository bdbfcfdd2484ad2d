package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/blob"
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	// latticeRadius is how many cells a lattice reaches from its seed: a 4×4 from its corner.
	latticeRadius = 3
	// A member's area, and the square of each side, may differ this much from the seed's, by perspective and glare.
	minAreaRatio, maxAreaRatio = 0.45, 2.2
	minSideRatio, maxSideRatio = 0.42, 2.3
	// A member may be out of place by this many cells, and more for each step from the seed.
	placeTolerance, tolerancePerStep = 0.14, 0.08
	// Neighbours lie this many of a blob's sides apart.
	minPitch, usualPitch, maxPitch = 0.85, 1.15, 1.9
	// Small stickers, which fill down to a third of their cells, lie up to sparsePitch
	// apart. They need minSparseMembers, since dots and buttons are common.
	sparsePitch, minSparseMembers = 3.4, 4
	// maxPitchSlope is how far a neighbour may lie to one side, per unit of distance.
	maxPitchSlope = 0.3
)

// A window's score is the sum of its members' weights, less costs.
const (
	// greyWeight is a member's with no colour; full saturation adds colourWeight.
	greyWeight, colourWeight = 0.7, 0.5
	// cellCost is charged for every cell, so that the smallest square that holds the members wins.
	cellCost = 0.22
	// borderCost is the share of its weight that a member just outside takes away.
	borderCost = 0.3
	// A window is kept if it is within a member or so of the seed's best, and not nearly empty.
	windowMargin, minWindowScore = 1.5, -1.2
)

// dyed is over a member's saturation.
var dyed = grid.Ramp{From: 0.2, To: 0.6}

// lattice is a seed blob and the similar blobs at whole steps from it.
type lattice struct {
	origin, right, down space.Point
	pitch               float64 // in the seed's sides; 0 if it has no neighbour
	members             []member
	coloured            bool    // some member has a strong colour
	shrink              float64 // as in a grid.Face
}

type member struct {
	column, row int
	centre      space.Point
	weight      float64
}

// window is a square of a lattice's cells that may be a face.
type window struct {
	lattice           *lattice
	column, row, size int
	score             float64
}

// growLattice builds the lattice around one blob, at a sparse pitch if it has no neighbour at a usual one.
func growLattice(seed *blob.Blob, blobs []blob.Blob) *lattice {
	l := latticeWithin(seed, blobs, maxPitch)
	if l.pitch > 0 {
		return l
	}
	sparse := latticeWithin(seed, blobs, sparsePitch)
	if len(sparse.members) < minSparseMembers || sparse.pitch < maxPitch {
		return l
	}
	sparse.shrink = usualPitch / sparse.pitch
	return sparse
}

func latticeWithin(seed *blob.Blob, blobs []blob.Blob, widest float64) *lattice {
	maxSquaredDistance := 11 * widest * widest // in the seed's sides: about the far corner of a lattice
	var buffer [64]*blob.Blob
	near := buffer[:0]
	area := seed.Area()
	limit := maxSquaredDistance * max(seed.Right.Dot(seed.Right), seed.Down.Dot(seed.Down))
	for i := range blobs {
		b := &blobs[i]
		if apart := b.Centre.Sub(seed.Centre); apart.Dot(apart) < limit && b.Area() > minAreaRatio*area && b.Area() < maxAreaRatio*area && sameShape(seed, b) {
			near = append(near, b)
		}
	}
	l := &lattice{origin: seed.Centre, shrink: 1}
	l.right, l.down, l.pitch = basis(seed, near, widest)
	for _, b := range near {
		at := b.Centre.Sub(l.origin).In(l.right, l.down)
		column, row := math.Round(at.X), math.Round(at.Y)
		steps := max(math.Abs(column), math.Abs(row))
		if steps <= latticeRadius && at.Sub(space.Point{X: column, Y: row}).Len() < placeTolerance+tolerancePerStep*steps && !l.has(int(column), int(row)) {
			saturation := b.Colour.Saturation()
			l.coloured = l.coloured || saturation > grid.PaleSaturation
			l.members = append(l.members, member{int(column), int(row), b.Centre, greyWeight + colourWeight*dyed.At(saturation)})
		}
	}
	return l
}

// sameShape reports whether b is about as wide and as tall as the seed, along the seed's axes.
func sameShape(seed, b *blob.Blob) bool {
	u, v := b.Right.In(seed.Right, seed.Down), b.Down.In(seed.Right, seed.Down)
	wide, tall := u.X*u.X+v.X*v.X, u.Y*u.Y+v.Y*v.Y
	return min(wide, tall) > minSideRatio && max(wide, tall) < maxSideRatio
}

// basis returns the steps from a blob to its neighbours across and down. Where a
// neighbour is missing, the blob's own side gives the direction.
func basis(seed *blob.Blob, near []*blob.Blob, widest float64) (right, down space.Point, pitch float64) {
	right, acrossPitch := neighbourStep(seed.Centre, seed.Right, seed.Down, near, widest)
	down, downPitch := neighbourStep(seed.Centre, seed.Down, seed.Right, near, widest)
	if acrossPitch == 0 {
		right = seed.Right.Scale(cmp.Or(downPitch, usualPitch))
	}
	if downPitch == 0 {
		down = seed.Down.Scale(cmp.Or(acrossPitch, usualPitch))
	}
	return right, down, max(acrossPitch, downPitch)
}

// neighbourStep finds the best neighbour along one side, and its distance in side lengths.
func neighbourStep(centre, along, aside space.Point, near []*blob.Blob, widest float64) (best space.Point, pitch float64) {
	minCost := math.Inf(1)
	for _, b := range near {
		apart := b.Centre.Sub(centre)
		at := apart.In(along, aside)
		far, off := math.Abs(at.X), math.Abs(at.Y)
		if cost := math.Abs(far-usualPitch) + 2*off; far > minPitch && far < widest && off < maxPitchSlope*far && cost < minCost {
			minCost, best, pitch = cost, apart.Scale(math.Copysign(1, at.X)), far
		}
	}
	return best, pitch
}

func (l *lattice) has(column, row int) bool {
	return slices.ContainsFunc(l.members, func(m member) bool { return m.column == column && m.row == row })
}

// windows appends the best squares of the given size around the seed.
func (l *lattice) windows(out []window, size int) []window {
	first, best := len(out), math.Inf(-1)
	for row := 1 - size; row <= 0; row++ {
		for column := 1 - size; column <= 0; column++ {
			w := window{lattice: l, column: column, row: row, size: size, score: -cellCost * float64(size*size)}
			for _, m := range l.members {
				switch w.outside(m) {
				case 0:
					w.score += m.weight
				case 1:
					w.score -= borderCost * m.weight
				}
			}
			out, best = append(out, w), max(best, w.score)
		}
	}
	kept := slices.DeleteFunc(out[first:], func(w window) bool { return w.score < max(best-windowMargin, minWindowScore) })
	return out[:first+len(kept)]
}

// outside counts the steps from the window to a member.
func (w *window) outside(m member) int {
	return max(0, w.column-m.column, m.column-w.column-w.size+1) + max(0, w.row-m.row, m.row-w.row-w.size+1)
}

// middle returns the lattice coordinates of the window's centre, and its half width.
func (w *window) middle() (column, row, half float64) {
	half = float64(w.size) / 2
	return float64(w.column) + half - 0.5, float64(w.row) + half - 0.5, half
}

// affinePose places the window by the lattice's basis alone.
func (w *window) affinePose() pose.Pose {
	l := w.lattice
	column, row, half := w.middle()
	return pose.Flat(l.origin.Add(l.right.Scale(column)).Add(l.down.Scale(row)), l.right.Scale(half), l.down.Scale(half))
}

// fittedPose places the window by all the blobs in it.
func (w *window) fittedPose() pose.Pose {
	const damping = 0.04 // in blobs: it only settles what too few of them leave open
	column, row, half := w.middle()
	fit := pose.NewFit(w.affinePose(), damping)
	for _, m := range w.lattice.members {
		if w.outside(m) == 0 {
			fit.Point(space.Vector{X: (float64(m.column) - column) / half, Y: (float64(m.row) - row) / half}, m.centre, 1)
		}
	}
	return fit.Solve()
}
