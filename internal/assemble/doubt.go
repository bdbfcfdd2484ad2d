package assemble

import (
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// The strain that a cube of each size may have and be certain, and may have at
// all. Stickers thrown on at random come the closer to a legal cube the smaller it is.
var (
	sureStrain = [...]float64{2: 7, 3: 16, 4: 22}
	mostStrain = [...]float64{2: 13, 3: 32, 4: 45}
)

// credible reports whether the colours make this cube, or were only forced into it.
func (v *verdict) credible() bool { return v.strain <= mostStrain[v.Layout.Size] }

func (v *verdict) unstrained() bool { return v.strain <= sureStrain[v.Layout.Size] }

func (v *verdict) certain() bool { return len(v.rivals) == 0 && v.repeat == nil && v.unstrained() }

// doubts marks the stickers that rivals dispute, or else those whose look was overruled.
func (e *evidence) doubts(v *verdict) []bool {
	const clearly = 2
	doubted := make([]bool, len(v.Stickers))
	for _, rival := range v.rivals {
		for _, sticker := range differences(v.Colors(), rival.Colors()) {
			doubted[sticker] = true
		}
	}
	if len(v.rivals) == 0 {
		e.eachSample(v.Layout, func(s sampleAt) {
			if s.sticker >= 0 && v.model.Costs[s.view][s.index][v.labels[s.view][s.index]] > clearly {
				doubted[s.sticker] = true
			}
		})
	}
	return doubted
}

// loose reports whether the doubt is about how the faces fit together, and not about their colours.
func (v *verdict) loose() bool {
	return len(v.rivals) > 0 && !slices.ContainsFunc(v.rivals, func(c candidate) bool { return !v.sameLabels(c) })
}

// asHeld moves a layout's stickers into the holder's frame for a pose, undoing any mirroring.
func asHeld[T any](stickers []T, l *arrange.Layout, pose arrange.Pose) []T {
	stickers = arrange.Held(stickers, pose)
	if l.Mirrored {
		return arrange.Reflected(stickers)
	}
	return stickers
}

func marked(marks []bool) (positions []int) {
	for position, mark := range marks {
		if mark {
			positions = append(positions, position)
		}
	}
	return positions
}

// result states a verdict in a pose. It fails if the cube is faulty.
func (e *evidence) result(v *verdict, pose arrange.Pose) (Result, error) {
	c, err := colored.FromColors(asHeld(v.Colors(), v.Layout, pose))
	if err != nil {
		return Result{}, err
	}
	return Result{
		Cube: c.Relabelled(), Palette: v.model.Palette, Doubt: e.doubt(v, pose), Unused: e.outliers(v.Layout),
		Mirrored: v.Layout.Mirrored, MirrorInferred: v.Layout.Mirrored && e.Mirrored != MirrorYes,
	}, nil
}

// outliers lists the photographs that a layout leaves out.
func (e *evidence) outliers(l *arrange.Layout) (unused []Unused) {
	for i, placing := range l.Placings {
		if picture := e.captures[i].picture; placing.Views == 0 && picture != nil {
			unused = append(unused, Unused{Picture: *picture, Cause: Outlier})
		}
	}
	return unused
}

// doubt says what is unsure about a verdict, with positions as in a pose.
func (e *evidence) doubt(v *verdict, pose arrange.Pose) Doubt {
	if v.certain() {
		return Doubt{}
	}
	doubted := e.doubts(v)
	d := Doubt{Kind: DoubtColors, Stickers: marked(asHeld(doubted, v.Layout, pose))}
	switch {
	case v.loose():
		d.Kind = DoubtJoining
	case v.repeat != nil:
		d.Kind, d.Pictures = DoubtRepeated, v.repeat
	default:
		d.Pictures, d.Centres = e.showing(v.Layout, doubted)
	}
	return d
}

// showing returns the photographs that show the marked stickers and, on a 3x3, the centres of their faces.
func (e *evidence) showing(l *arrange.Layout, marks []bool) (pictures []Picture, centres []calibrate.Color) {
	e.eachSample(l, func(s sampleAt) {
		if s.sticker < 0 || !marks[s.sticker] {
			return
		}
		if p := s.capture.picture; p != nil && !slices.Contains(pictures, *p) {
			pictures = append(pictures, *p)
		}
		if centre := l.Scheme[s.sticker*6/len(marks)]; l.Size == 3 && !slices.Contains(centres, centre) {
			centres = append(centres, centre)
		}
	})
	return pictures, centres
}

// listed joins words as in "a, b and c".
func listed(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// upright returns the pose in which to state a cube that nobody is holding:
// white up and green front for a 3x3, otherwise the first capture in front.
func (v *verdict) upright() arrange.Pose {
	l := v.Layout
	if l.Size != 3 {
		return l.Placings[0].Pose.Then(arrange.PoseOf(cube.Rotation(cube.U, 2)))
	}
	for _, front := range []calibrate.Color{calibrate.Green, calibrate.Blue} {
		for pose := range arrange.Pose(arrange.Poses) {
			if l.Scheme[pose.Face(cube.U)] == calibrate.White && l.Scheme[pose.Face(cube.F)] == front {
				return pose
			}
		}
	}
	return 0
}
