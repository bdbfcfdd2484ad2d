package segment

import "github.com/cubecoach/cubecoach/internal/geometry/space"

// Level holds, at one resolution, a map of scores for each colour and for Gap.
type Level struct {
	side int
	maps [Gap + 1][area]float32
}

// Cell is a sticker's place in a patch: its centre, and the steps that span it.
type Cell struct{ At, Across, Down space.Point }

// Mean is a score over some places in a cell, and its gradient by each part of the cell.
type Mean struct {
	Value float64
	Cell
}

// Add adds the mean of one map at four places, given in cells from a cell's centre.
// Outside the patch a map is 0.
func (l *Level) Add(to *Mean, k uint8, c Cell, places *[4]space.Point) {
	const share = 0.25
	values, side := &l.maps[k], l.side
	zoom, last := float64(side)/Side, float64(side-1)
	centre, across, down := c.At.Scale(zoom).Add(space.Pt(zoom-1, zoom-1).Scale(0.5)), c.Across.Scale(zoom), c.Down.Scale(zoom)
	for _, v := range places {
		x, y := centre.X+v.X*across.X+v.Y*down.X, centre.Y+v.X*across.Y+v.Y*down.Y
		if !(x >= 0 && y >= 0 && x < last && y < last) {
			continue
		}
		column, row := int(x), int(y)
		fx, fy, i := float32(x-float64(column)), float32(y-float64(row)), row*side+column
		upperSlope, lowerSlope := values[i+1]-values[i], values[i+side+1]-values[i+side]
		upper, lower := values[i]+fx*upperSlope, values[i+side]+fx*lowerSlope
		gradient := space.Pt(float64(upperSlope+fy*(lowerSlope-upperSlope)), float64(lower-upper)).Scale(share * zoom)
		to.Value += share * float64(upper+fy*(lower-upper))
		to.At, to.Across, to.Down = to.At.Add(gradient), to.Across.Plus(v.X, gradient), to.Down.Plus(v.Y, gradient)
	}
}

func (l *Level) halve(fine *Level) {
	l.side = Side / 2
	for k := range l.maps {
		from, to := &fine.maps[k], &l.maps[k]
		for i := range area / 4 {
			at := i/(Side/2)*2*Side + i%(Side/2)*2
			to[i] = (from[at] + from[at+1] + from[at+Side] + from[at+Side+1]) / 4
		}
	}
}

// blur applies the kernel 1 2 1 both ways, in place.
func blur(values, scratch []float32, side int) {
	for row := 0; row < len(values); row += side {
		in, out := values[row:row+side], scratch[row:row+side]
		before, here := in[0], in[0]
		for x, after := range in[1:] {
			out[x] = before + 2*here + after
			before, here = here, after
		}
		out[side-1] = before + 3*here
	}
	for row := 0; row < len(values); row += side {
		out := values[row : row+side]
		above, here, below := scratch[max(0, row-side):][:len(out)], scratch[row:][:len(out)], scratch[min(len(values)-side, row+side):][:len(out)]
		for x := range out {
			out[x] = (above[x] + 2*here[x] + below[x]) * (1.0 / 16)
		}
	}
}
