package pose

// Vec3 is a point or a step in the cube's own space.
type Vec3 [3]float64

func (v Vec3) plus(o Vec3, k float64) Vec3 {
	return Vec3{v[0] + k*o[0], v[1] + k*o[1], v[2] + k*o[2]}
}

func (v Vec3) cross(o Vec3) Vec3 {
	return Vec3{v[1]*o[2] - v[2]*o[1], v[2]*o[0] - v[0]*o[2], v[0]*o[1] - v[1]*o[0]}
}
