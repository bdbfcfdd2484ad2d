package assemble

import (
	"iter"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
)

// evidence is all that has been seen of one cube.
type evidence struct {
	Options
	captures []capture
	// beamWidth is the number of layouts that a search keeps.
	beamWidth int
	// maxOutliers, unless 0, is the most captures that may be left out.
	maxOutliers int
	// placed says that it is known how the views join, as it is of a sensor's readings.
	placed bool
	// admits, unless nil, says which layouts agree with what else is known.
	admits func(*arrange.Layout) bool
}

func (e *evidence) samples() (views [][]calibrate.Sample) {
	for _, c := range e.captures {
		for _, v := range c.views {
			views = append(views, v.Samples)
		}
	}
	return views
}

// squareViews counts the views that are not oblique, whether or not they repeat.
func (e *evidence) squareViews() (n int) {
	for _, c := range e.captures {
		for _, v := range c.views {
			if !v.Oblique {
				n++
			}
		}
	}
	return n
}

func (e *evidence) observations(model calibrate.Model) (all []arrange.Observation) {
	costs := model.Costs
	for _, c := range e.captures {
		all, costs = append(all, c.observation(costs)), costs[len(c.views):]
	}
	return all
}

// sampleAt locates a sample: among all views, in the holder's frame, and on the cube.
type sampleAt struct {
	capture           *capture
	view, index       int
	position, sticker int
	weight            float64
}

// inliers yields every sample that a layout puts on the cube.
func (e *evidence) inliers(l *arrange.Layout) iter.Seq[sampleAt] {
	return func(yield func(sampleAt) bool) {
		firstView := 0
		for i, placement := range l.Placements {
			c, sources := &e.captures[i], placement.Grip.Sources(e.Size)
			for k, v := range c.views[:placement.Inliers] {
				for index, sample := range v.Samples {
					position := v.Position(index)
					if !yield(sampleAt{c, firstView + k, index, position, int(sources[position]), sample.Weight}) {
						return
					}
				}
			}
			firstView += len(c.views)
		}
	}
}

// outliers lists the photographs that a layout leaves out.
func (e *evidence) outliers(l *arrange.Layout) (unused []Unused) {
	for i, placement := range l.Placements {
		if picture := e.captures[i].picture; placement.Outlier() && picture != nil {
			unused = append(unused, Unused{Picture: *picture, Cause: Outlier})
		}
	}
	return unused
}

// repeatedPictures returns two photographs that a layout puts on one face, or nil.
func (e *evidence) repeatedPictures(l *arrange.Layout) []Picture {
	var shownBy [6]*Picture
	for i, placement := range l.Placements {
		c := &e.captures[i]
		for _, v := range c.views[:placement.Inliers] {
			switch earlier := &shownBy[placement.Grip[v.Side]]; {
			case v.Oblique || c.picture == nil:
			case *earlier != nil:
				return []Picture{**earlier, *c.picture}
			default:
				*earlier = c.picture
			}
		}
	}
	return nil
}
