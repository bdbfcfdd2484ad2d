package blob

import (
	"math"
	"math/cmplx"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	// minArea, in pixels, is the least whose moments say anything about its shape.
	minArea = 14
	// minSolidity is the share of a patch's outline that a logo or glare leaves filled.
	minSolidity = 0.55
	// A parallelogram has the area 12√det of its covariance, an ellipse 5% more,
	// a triangle 13% less and anything concave less again.
	minCompactness = 0.92
	// maxAspect is that of a sticker tilted by 75°.
	maxAspect = 4
	// erosion is how many pixels of a patch's width its edges take up.
	erosion = 1.5
)

// shape measures the patch rooted at a run, and reports whether it could be a sticker.
func (f *Finder) shape(root, maxArea int) (Blob, bool) {
	solid := f.runs[root].area
	if solid < minArea || int(solid) > maxArea {
		return Blob{}, false
	}
	rows := f.outline(root)
	area, centre, xx, xy, yy := moments(rows)
	det := xx*yy - xy*xy
	const aspect = maxAspect + 1.0/maxAspect
	if float64(solid) < minSolidity*area || area < minCompactness*12*math.Sqrt(det) || (xx+yy)*(xx+yy) > aspect*aspect*det {
		return Blob{}, false
	}
	// Along these axes the patch is a square or a circle, at some angle.
	a := space.Point{X: xx, Y: xy}.Scale(math.Sqrt(12 / xx))
	b := space.Point{Y: math.Sqrt(12 * det / xx)}
	sin, cos := math.Sincos(squareAngle(rows, centre, a, b))
	right, down := a.Scale(cos).Add(b.Scale(sin)), b.Scale(cos).Sub(a.Scale(sin))
	return Blob{Centre: centre, Right: right.Scale(1 + erosion/right.Len()), Down: down.Scale(1 + erosion/down.Len())}, true
}

// outline returns one run per row from the patch's first pixel to its last,
// which fills the holes that logos and glare leave.
func (f *Finder) outline(root int) []run {
	f.rows = append(f.rows[:0], f.runs[root])
	for i := f.runs[root].next; i != 0; i = f.runs[i].next {
		if last := &f.rows[len(f.rows)-1]; last.y == f.runs[i].y {
			last.to = f.runs[i].to
		} else {
			f.rows = append(f.rows, f.runs[i])
		}
	}
	return f.rows
}

func moments(rows []run) (area float64, centre space.Point, xx, xy, yy float64) {
	for _, r := range rows {
		n, x, y := float64(r.to-r.from), float64(r.from+r.to-1)/2, float64(r.y)
		area += n
		centre = centre.Add(space.Point{X: n * x, Y: n * y})
		xx += n * (x*x + n*n/12)
		xy += n * x * y
		yy += n * (y*y + 1.0/12)
	}
	centre = centre.Scale(1 / area)
	return area, centre, xx/area - centre.X*centre.X, xy/area - centre.X*centre.Y, yy/area - centre.Y*centre.Y
}

// squareAngle finds a square's angle from its fourth complex moment, which
// points away from the sides. Each row's share is the integral of z⁴ along it.
func squareAngle(rows []run, centre, a, b space.Point) float64 {
	fifth := func(x, y int32) complex128 {
		v := space.Point{X: float64(x) - 0.5, Y: float64(y)}.Sub(centre).In(a, b)
		z := complex(v.X, v.Y)
		square := z * z
		return square * square * z
	}
	var sum complex128
	for _, r := range rows {
		sum += fifth(r.to, r.y) - fifth(r.from, r.y)
	}
	along := space.Point{X: 1}.In(a, b)
	return cmplx.Phase(-sum/complex(along.X, along.Y)) / 4
}
