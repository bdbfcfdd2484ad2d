package calibrate

// vector is a colour or a difference of colours. Unlike a vector in space, it is
// mostly worked on channel by channel.
type vector [3]float64

func (v vector) plus(times float64, w vector) vector {
	return vector{v[0] + times*w[0], v[1] + times*w[1], v[2] + times*w[2]}
}

func (v vector) times(w vector) vector { return vector{v[0] * w[0], v[1] * w[1], v[2] * w[2]} }

func (v vector) scaled(by float64) vector { return vector{by * v[0], by * v[1], by * v[2]} }

func (v vector) dot(w vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

func (v vector) mean() float64 { return (v[0] + v[1] + v[2]) / 3 }

func (v vector) each(f func(float64) float64) vector { return vector{f(v[0]), f(v[1]), f(v[2])} }

func (v vector) cross(w vector) vector {
	return vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// matrix is a symmetric 3x3 matrix: a covariance, or its inverse.
type matrix [3]vector

// scatter returns the covariance of independent causes, each given as the
// change that one standard deviation of it makes.
func scatter(causes ...vector) (m matrix) {
	for _, cause := range causes {
		for i := range m {
			m[i] = m[i].plus(cause[i], cause)
		}
	}
	return m
}

// isotropic returns the covariance of equal noise in every direction.
func isotropic(deviation float64) matrix {
	variance := deviation * deviation
	return matrix{{variance, 0, 0}, {0, variance, 0}, {0, 0, variance}}
}

func (m matrix) plus(times float64, n matrix) matrix {
	return matrix{m[0].plus(times, n[0]), m[1].plus(times, n[1]), m[2].plus(times, n[2])}
}

func (m matrix) apply(v vector) vector { return vector{m[0].dot(v), m[1].dot(v), m[2].dot(v)} }

// stretched multiplies each row and each column by its entry in v.
func (m matrix) stretched(v vector) matrix {
	return matrix{m[0].times(v).scaled(v[0]), m[1].times(v).scaled(v[1]), m[2].times(v).scaled(v[2])}
}

func (m matrix) inverse() (inverse matrix, determinant float64) {
	adjugate := matrix{m[1].cross(m[2]), m[2].cross(m[0]), m[0].cross(m[1])}
	determinant = m[0].dot(adjugate[0])
	return matrix{}.plus(1/determinant, adjugate), determinant
}

// normalEquations accumulates a weighted least-squares problem for one step.
type normalEquations struct {
	hessian  matrix
	gradient vector
}

// add records a residual whose Jacobian is the diagonal matrix of slope.
func (s *normalEquations) add(weight float64, precision matrix, slope, residual vector) {
	s.hessian = s.hessian.plus(weight, precision.stretched(slope))
	s.gradient = s.gradient.plus(weight, precision.apply(residual).times(slope))
}

func (s *normalEquations) step() vector {
	inverse, _ := s.hessian.inverse()
	return inverse.apply(s.gradient)
}

var ones = vector{1, 1, 1}
