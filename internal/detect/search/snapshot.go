package search

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// snapshotPixels is the least width of a snapshot: a hand's sway is a pixel or more.
const snapshotPixels = 120

// Shares of a face's surroundings that look as they did in a snapshot.
const (
	// stayedShare leaves room for a hand in front of something that has not moved.
	stayedShare = 0.5
	// movedShare is less than a hand could leave in view of a face that can still be found.
	movedShare = 0.25
)

// snapshot is a small copy of an earlier frame.
type snapshot struct {
	picture raster.Image
	level   int
}

func (s *snapshot) take(p *raster.Pyramid) {
	width, _ := p.Size()
	s.level = p.LevelFor(float64(width), snapshotPixels)
	m := p.Level(s.level)
	s.picture = raster.Image{Width: m.Width, Height: m.Height, Pix: append(s.picture.Pix[:0], m.Pix...)}
}

// unchanged returns the share of the blocks on and around a face that look the same in the present
// frame. It goes by their correlation, which exposure and white balance hardly affect.
func (s *snapshot) unchanged(p *raster.Pyramid, at *pose.Pose) float64 {
	const (
		blocks, samples = 4, 4 // across the face, and across a block
		reach           = 1.2  // half widths of the face: its outline may be all that a plain one has
		minContrast     = 5    // a standard deviation, in 8-bit levels, that is more than noise
		minCorrelation  = 0.9
	)
	now := p.Level(min(s.level, p.Coarsest()))
	if now.Width != s.picture.Width || now.Height != s.picture.Height {
		return 0
	}
	face, scale := at.Plane(pose.Front), 1/float64(int(1)<<s.level)
	along := func(block, sample int) float64 {
		return reach * (float64(2*(block*samples+sample)+1)/(blocks*samples) - 1)
	}
	same, judged := 0.0, 0.0
	for block := range blocks * blocks {
		var pairs covariance
		for i := range samples * samples {
			place := face.At(along(block%blocks, i%samples), along(block/blocks, i/samples)).Scale(scale)
			if then, ok := s.picture.At(place.X, place.Y); ok {
				colour, _ := now.At(place.X, place.Y)
				pairs.add(then, colour)
			}
		}
		if a, b, ab := pairs.moments(); max(a, b) > minContrast*minContrast {
			if judged++; ab > minCorrelation*math.Sqrt(a*b) {
				same++
			}
		}
	}
	if judged == 0 {
		return stayedShare - movedShare/2 // neither
	}
	return same / judged
}

// covariance accumulates pairs of colours.
type covariance struct {
	n          int32
	a, b       raster.Colour
	aa, bb, ab int32
}

func dot(a, b raster.Colour) int32 { return a.B*b.B + a.G*b.G + a.R*b.R }

func (c *covariance) add(a, b raster.Colour) {
	c.n, c.a, c.b = c.n+1, c.a.Add(a), c.b.Add(b)
	c.aa, c.bb, c.ab = c.aa+dot(a, a), c.bb+dot(b, b), c.ab+dot(a, b)
}

// moments returns the two variances and the covariance, each as a mean over the channels.
func (c *covariance) moments() (a, b, ab float64) {
	n := float64(max(c.n, 1))
	central := func(products int32, x, y raster.Colour) float64 {
		return (float64(products) - float64(dot(x, y))/n) / (3 * n)
	}
	return central(c.aa, c.a, c.a), central(c.bb, c.b, c.b), central(c.ab, c.a, c.b)
}
