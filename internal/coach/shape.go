package coach

import (
	"math"

	"github.com/cubecoach/cubecoach/vision"
)

func distance(a, b vision.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// width is the face's longest edge, which tilting leaves about as it is.
func width(face vision.Face) float64 {
	longest := 1.0
	for i, corner := range face.Corners {
		longest = max(longest, distance(corner, face.Corners[(i+1)%4]))
	}
	return longest
}

// frontality is about the cosine of the face's tilt.
func frontality(face vision.Face) float64 {
	c := face.Corners
	area := math.Abs((c[2].X-c[0].X)*(c[3].Y-c[1].Y)-(c[3].X-c[1].X)*(c[2].Y-c[0].Y)) / 2
	return area / (width(face) * width(face))
}

// roll is the clockwise angle by which the face's rows and columns lean.
func roll(face vision.Face) float64 {
	c := face.Corners
	rowX, rowY := c[1].X-c[0].X+c[2].X-c[3].X, c[1].Y-c[0].Y+c[2].Y-c[3].Y
	columnX, columnY := c[3].X-c[0].X+c[2].X-c[1].X, c[3].Y-c[0].Y+c[2].Y-c[1].Y
	return math.Atan2(rowY-columnX, rowX+columnY)
}

// shift is how far the corners have moved, on average, in face widths.
func shift(before, after vision.Face) float64 {
	total := 0.0
	for i, corner := range after.Corners {
		total += distance(corner, before.Corners[i])
	}
	return total / 4 / width(after)
}
