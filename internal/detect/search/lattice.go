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

// span is how many cells a lattice reaches from its seed.
const span = 3

// lattice is a seed blob and the similar blobs at whole steps from it.
type lattice struct {
	origin, right, down space.Point
	members             []member
	vivid               bool // some member has a strong colour
}

type member struct {
	column, row int
	centre      space.Point
	worth       float64
}

// window is a square of a lattice's cells that may be a face.
type window struct {
	lattice           *lattice
	column, row, size int
	promise           float64
}

// growLattice builds the lattice around one blob.
func growLattice(seed *blob.Blob, blobs []blob.Blob) *lattice {
	var buffer [64]*blob.Blob
	near := buffer[:0]
	area := seed.Area()
	limit := 40 * max(seed.Right.Dot(seed.Right), seed.Down.Dot(seed.Down))
	for i := range blobs {
		b := &blobs[i]
		if apart := b.Centre.Sub(seed.Centre); apart.Dot(apart) < limit && b.Area() > 0.45*area && b.Area() < 2.2*area && alike(seed, b) {
			near = append(near, b)
		}
	}
	l := &lattice{origin: seed.Centre}
	l.right, l.down = steps(seed, near)
	for _, b := range near {
		at := b.Centre.Sub(l.origin).In(l.right, l.down)
		column, row := math.Round(at.X), math.Round(at.Y)
		far := max(math.Abs(column), math.Abs(row))
		if far <= span && at.Sub(space.Point{X: column, Y: row}).Len() < 0.14+0.08*far && !l.has(int(column), int(row)) {
			l.vivid = l.vivid || b.Colour.Saturation() > 0.4
			l.members = append(l.members, member{int(column), int(row), b.Centre, 0.7 + 0.5*grid.Ramp(b.Colour.Saturation(), 0.2, 0.6)})
		}
	}
	return l
}

// alike reports whether b is about as wide and as tall as the seed, along the seed's axes.
func alike(seed, b *blob.Blob) bool {
	u, v := b.Right.In(seed.Right, seed.Down), b.Down.In(seed.Right, seed.Down)
	wide, tall := u.X*u.X+v.X*v.X, u.Y*u.Y+v.Y*v.Y
	return min(wide, tall) > 0.42 && max(wide, tall) < 2.3
}

// steps returns the steps from a blob to its neighbours across and down. Where a
// neighbour is missing, the blob's own side gives the direction.
func steps(seed *blob.Blob, near []*blob.Blob) (right, down space.Point) {
	right, acrossPitch := step(seed.Centre, seed.Right, seed.Down, near)
	down, downPitch := step(seed.Centre, seed.Down, seed.Right, near)
	if acrossPitch == 0 {
		right = seed.Right.Scale(cmp.Or(downPitch, 1.15))
	}
	if downPitch == 0 {
		down = seed.Down.Scale(cmp.Or(acrossPitch, 1.15))
	}
	return right, down
}

// step finds the best neighbour along one side, and its distance in side lengths.
func step(centre, along, aside space.Point, near []*blob.Blob) (best space.Point, pitch float64) {
	least := math.Inf(1)
	for _, b := range near {
		apart := b.Centre.Sub(centre)
		at := apart.In(along, aside)
		far, off := math.Abs(at.X), math.Abs(at.Y)
		if cost := math.Abs(far-1.15) + 2*off; far > 0.85 && far < 1.9 && off < 0.3*far && cost < least {
			least, best, pitch = cost, apart.Scale(math.Copysign(1, at.X)), far
		}
	}
	return best, pitch
}

func (l *lattice) has(column, row int) bool {
	return slices.ContainsFunc(l.members, func(m member) bool { return m.column == column && m.row == row })
}

// windows appends the most promising squares of the given size around the seed.
func (l *lattice) windows(out []window, size int) []window {
	first, best := len(out), math.Inf(-1)
	for row := 1 - size; row <= 0; row++ {
		for column := 1 - size; column <= 0; column++ {
			w := window{lattice: l, column: column, row: row, size: size, promise: -0.22 * float64(size*size)}
			for _, m := range l.members {
				switch w.outside(m) {
				case 0:
					w.promise += m.worth
				case 1:
					w.promise -= 0.3 * m.worth
				}
			}
			out, best = append(out, w), max(best, w.promise)
		}
	}
	kept := slices.DeleteFunc(out[first:], func(w window) bool { return w.promise < max(best-1.5, -1.2) })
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

// rough places the window by the lattice's steps alone.
func (w *window) rough() pose.Pose {
	l := w.lattice
	column, row, half := w.middle()
	return pose.Flat(l.origin.Add(l.right.Scale(column)).Add(l.down.Scale(row)), l.right.Scale(half), l.down.Scale(half))
}

// fitted places the window by all the blobs in it.
func (w *window) fitted() pose.Pose {
	column, row, half := w.middle()
	fit := pose.NewFit(w.rough(), 0.04)
	for _, m := range w.lattice.members {
		if w.outside(m) == 0 {
			fit.Point(pose.Vec3{(float64(m.column) - column) / half, (float64(m.row) - row) / half}, m.centre, 1)
		}
	}
	return fit.Solve()
}
