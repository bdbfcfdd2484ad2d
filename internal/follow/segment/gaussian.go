package segment

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// feature is a pixel's colour in terms that part shade from hue: X is red against
// green and Y yellow against blue, both as shares of the whole, and Z is the
// logarithm of its brightness.
type feature = space.Vector

func featureOf(r, g, b float64) feature {
	// The offsets keep noise from giving dark pixels a hue.
	const sumOffset, valueOffset = 30, 15
	share := 1 / (r + g + b + sumOffset)
	return feature{X: (r - g) * share, Y: ((r+g)/2 - b) * share, Z: fastLog(max(r, g, b) + valueOffset)}
}

// fastLog is the natural logarithm to within 0.004, for positive numbers.
func fastLog(x float64) float64 {
	const mantissa, curvature = 1 << 52, 0.3466
	bits := math.Float64bits(x)
	fraction := float64(bits&(mantissa-1)) / mantissa
	return math.Ln2 * (float64(int64(bits>>52)-1023) + fraction + curvature*fraction*(1-fraction))
}

// rgbOf undoes featureOf, for channels from 0 to 255.
func rgbOf(f feature) (r, g, b float64) {
	const sumOffset, valueOffset = 30, 15
	// Each channel is its own share of the offset sum, less a third of the offset.
	r, g, b = 1.0/3+f.X/2+f.Y/3, 1.0/3-f.X/2+f.Y/3, 1.0/3-2*f.Y/3
	sum := (math.Exp(f.Z) - valueOffset + sumOffset/3) / max(r, g, b)
	return r*sum - sumOffset/3, g*sum - sumOffset/3, b*sum - sumOffset/3
}

// moments are the sufficient statistics of weighted features.
type moments struct {
	weight float64
	sum    feature
	outer  [3]feature
}

func (m *moments) add(f feature, weight float64) {
	m.weight += weight
	m.sum = m.sum.Plus(weight, f)
	m.spread(f, weight)
}

// spread adds variance along a direction, of which one standard deviation is given.
func (m *moments) spread(by feature, weight float64) {
	m.outer = [3]feature{m.outer[0].Plus(weight*by.X, by), m.outer[1].Plus(weight*by.Y, by), m.outer[2].Plus(weight*by.Z, by)}
}

func (m moments) plus(times float64, o moments) moments {
	m.weight, m.sum = m.weight+times*o.weight, m.sum.Plus(times, o.sum)
	for i := range m.outer {
		m.outer[i] = m.outer[i].Plus(times, o.outer[i])
	}
	return m
}

// student is a Student's t distribution of features, with five degrees of freedom.
type student struct {
	mean      feature
	precision [3]feature
	peak      float64
	// ceiling is the brightness over the mean from which brighter is no less likely.
	ceiling float64
}

func (m moments) student() student {
	mean := m.sum.Times(1 / m.weight)
	c := [3]feature{
		m.outer[0].Times(1/m.weight).Plus(-mean.X, mean),
		m.outer[1].Times(1/m.weight).Plus(-mean.Y, mean),
		m.outer[2].Times(1/m.weight).Plus(-mean.Z, mean),
	}
	adjugate := [3]feature{c[1].Cross(c[2]), c[2].Cross(c[0]), c[0].Cross(c[1])}
	determinant := c[0].Dot(adjugate[0])
	const freedom, unitPeak = 5, 0.0725
	s := student{mean: mean, peak: unitPeak / math.Sqrt(determinant), ceiling: math.Inf(1)}
	for i, row := range adjugate {
		s.precision[i] = row.Times(1 / (freedom * determinant))
	}
	return s
}

func (s *student) density(f feature) float64 {
	x, y, z, p := f.X-s.mean.X, f.Y-s.mean.Y, f.Z-s.mean.Z, &s.precision
	if z > s.ceiling {
		z = s.ceiling
	}
	t := 1 + x*(x*p[0].X+2*(y*p[0].Y+z*p[0].Z)) + y*(y*p[1].Y+2*z*p[1].Z) + z*z*p[2].Z
	t *= t
	return s.peak / (t * t)
}
