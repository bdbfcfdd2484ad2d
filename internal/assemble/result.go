package assemble

import (
	"fmt"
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

func (v *verdict) certain() bool { return len(v.rivals) == 0 && v.repeat == "" && v.unstrained() }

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
	colors := asHeld(v.Colors(), v.Layout, pose)
	stickers := make([]cube.Face, len(colors))
	for i, color := range colors {
		stickers[i] = cube.Face(color)
	}
	state, err := cube.FromStickers(stickers)
	if err == nil {
		err = state.Check()
	}
	if err != nil {
		return Result{}, err
	}
	r := Result{
		State: state.Relabelled(), Colors: state.Spell(calibrate.Letters), Palette: v.model.Palette,
		Uncertain: !v.certain(), Mirrored: v.Layout.Mirrored, Notes: e.notes(v),
	}
	if r.Uncertain {
		doubted := e.doubts(v)
		r.Loose = v.loose()
		r.Doubtful, r.Doubt = marked(asHeld(doubted, v.Layout, pose)), e.describeDoubt(v, doubted)
	}
	return r, nil
}

func (e *evidence) notes(v *verdict) (notes []string) {
	scheme := v.Layout.Scheme
	if v.Layout.Mirrored {
		scheme = scheme.Mirrored()
		if e.Mirrored != MirrorYes {
			notes = append(notes, "the pictures are mirror images, so they were flipped back; "+
				"if your cube really has its colours the other way round, use --mirrored no")
		}
	}
	if scheme.Same(colored.Japanese) {
		notes = append(notes, "this cube has the Japanese colour scheme, with blue opposite white")
	} else if !scheme.Same(colored.Western) {
		notes = append(notes, "this cube's colours are not arranged in the usual way")
	}
	if names := e.leftOut(v.Layout); len(names) > 0 {
		notes = append(notes, fmt.Sprintf("%s did not fit the cube in the other pictures, and went unused", listed(names)))
	}
	return notes
}

// leftOut names the photographs that a layout does not believe.
func (e *evidence) leftOut(l *arrange.Layout) (names []string) {
	for i, placing := range l.Placings {
		if name := e.captures[i].name; placing.Views == 0 && name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (e *evidence) describeDoubt(v *verdict, doubted []bool) string {
	if v.loose() {
		return "these faces fit together in more than one way; " +
			"add a picture taken across a corner, so that it shows three faces at once, or scan with the coach"
	}
	if v.repeat != "" {
		return v.repeat + " look like the same face; if they are, take the face that is missing"
	}
	var names, faces []string
	e.eachSample(v.Layout, func(s sampleAt) {
		if s.sticker < 0 || !doubted[s.sticker] {
			return
		}
		if name := s.capture.name; name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
		if face := v.Layout.Scheme[s.sticker*6/len(doubted)].String(); !slices.Contains(faces, face) {
			faces = append(faces, face)
		}
	})
	const unsure, advice = "the marked stickers may be other colours; ", " again, in even light and clear of fingers"
	switch {
	case len(faces) == 0:
		return "the colours are hard to tell apart; scan" + advice
	case len(names) > 0:
		return unsure + "take " + listed(names) + advice
	case v.Layout.Size == 3:
		return unsure + "show each face whose centre is " + strings.Join(faces, " or ") + advice
	default:
		return unsure + "show their faces" + advice
	}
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

// Grip says how to hold the cube for moves that start from State.
func (r Result) Grip() string {
	if r.State.Size() != 3 {
		return "Hold the cube as in the net: the face where its arms cross toward you, the one above that on top."
	}
	centre := func(face cube.Face) calibrate.Color {
		return calibrate.Color(strings.IndexByte(calibrate.Letters, r.Colors[face*9+4]))
	}
	return fmt.Sprintf("Hold the cube with the %s centre up and the %s centre toward you.", centre(cube.U), centre(cube.F))
}

// Note joins the doubt and the notes into one text.
func (r Result) Note() string {
	return strings.Trim(r.Doubt+"; "+strings.Join(r.Notes, "; "), "; ")
}
