package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Alignment is iteratively reweighted least squares on the stickers' edges.
const (
	// CaptureRange is the first scale of the robust kernel, in cells: about the
	// error of a pose from blobs or from the frame before.
	CaptureRange = 0.16
	// annealing shrinks that scale at each iteration.
	annealing = 0.7
	// converged is a step, in cells, too small to change any reading.
	converged = 0.04
	// damping ties a grid's corners to their last place about as hard as a weak edge.
	damping = 0.15
	// minEdgeWeight spares the fit the edges that could not move it.
	minEdgeWeight = 0.02
	// The share of its weight that an edge loses in a cell of skin, and where it ends at skin.
	occludedCell, occludedEdge = 0.8, 0.9
	// An edge that is early by this many cells is checked for skin this far past it: about a sample.
	early, pastEdge = 0.03, 0.05
)

// untextured is over a cell's evenness, and weights its edges.
var untextured = Ramp{From: even.From, To: 0.8}

// Align takes one step toward the edges that lie within about scale cells of
// their places, and measures again. It returns how far the grid moved, in cells.
func (c *Cube) Align(p *raster.Pyramid, scale float64) float64 {
	if c.Degenerate() {
		return 0
	}
	fit := pose.NewFit(c.Pose, damping)
	for i := range c.Faces {
		c.Faces[i].addEdges(&fit, scale)
	}
	c.Pose = fit.Solve()
	moved := 0.0
	for i := range c.Faces {
		before, after := &c.Faces[i].Plane, c.Pose.Plane(c.Faces[i].Side)
		narrow, _ := before.Spans()
		for k, corner := range after.Corners() {
			moved = max(moved, corner.Sub(before.Corners()[k]).Len()*float64(c.Size)/narrow)
		}
	}
	c.measure(p)
	return moved
}

// Refine aligns the grid until it converges, at most steps times.
func (c *Cube) Refine(p *raster.Pyramid, steps int) {
	for scale := CaptureRange; steps > 0 && c.Align(p, scale) > converged; steps-- {
		scale *= annealing
	}
}

// addEdges adds the stickers' edges to a fit. Those further than about scale
// cells from their place count for little.
func (f *Face) addEdges(fit *pose.Fit, scale float64) {
	// A cell that is out of place has no quality yet, and must still draw the grid.
	const baseWeight = 0.25
	if f.tiled() {
		f.addHoles(fit)
	}
	for i := range f.Cells {
		c := &f.Cells[i]
		cellWeight := untextured.At(c.Evenness) * (baseWeight + c.Quality) * (1 - occludedCell*c.occlusion)
		normals := [2]space.Point{unitNormal(c.down), unitNormal(c.right)}
		for edge := range c.rays {
			half := f.HalfWidth[edge%2]
			for k, r := range c.rays[edge] {
				weight := cellWeight * r.strength * bell((r.length-half)/max(scale, f.edgeTolerance[edge%2]))
				if weight > minEdgeWeight && r.length < half-early {
					// A colour that ends early, at skin, ends at a finger.
					past, _ := c.sample(f.level, c.rayPoint(edge, k, r.length+pastEdge))
					weight *= 1 - occludedEdge*skinLike(past)
				}
				if weight > minEdgeWeight {
					point := f.Side.Point(f.PlanePoint(i%f.Size, i/f.Size, c.rayPoint(edge, k, half)))
					fit.Edge(point, c.at(c.rayPoint(edge, k, r.length)).Scale(1/f.scale), normals[edge%2], weight)
				}
			}
		}
	}
}

func unitNormal(v space.Point) space.Point { return space.Point{X: -v.Y, Y: v.X}.Scale(1 / v.Len()) }
