package assemble

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
)

// The codes of refusals that have more than one source.
const (
	codeMissing  = "missing_face"
	codeRepeated = "repeated_face"
	codeMismatch = "not_one_cube"
)

func isRefusal(err error, code string) bool {
	var refused *cube.Error
	return errors.As(err, &refused) && refused.Code == code
}

func tooLarge(size int) error {
	return refusal("size", "this is a %dx%[1]d cube; cubecoach reads 2x2, 3x3 and 4x4 cubes", size)
}

func tooFewFaces(faces int, skipped []string) error {
	const cure = "give one colour picture of each of the six faces, or two taken across opposite corners"
	const mostNamed = 3
	if len(skipped) > mostNamed {
		skipped = append(skipped[:mostNamed-1:mostNamed-1], fmt.Sprintf("%d more are of no use", len(skipped)-mostNamed+1))
	}
	switch {
	case faces == 0 && len(skipped) > 0:
		return refusal("no_cube", "%s; %s", listed(skipped), cure)
	case len(skipped) > 0:
		return refusal(codeMissing, "%s, which leaves %d of the 6 faces; %s", listed(skipped), faces, cure)
	default:
		return refusal(codeMissing, "the pictures show only %d of the 6 faces; %s", faces, cure)
	}
}

// isGrey reports whether no sample has any colour to speak of.
func (e *evidence) isGrey() bool {
	const leastChroma = 6
	for _, sample := range slices.Concat(e.samples()...) {
		if math.Hypot(sample.A, sample.B) > leastChroma {
			return false
		}
	}
	return true
}

// diagnose says why the captures make no cube.
func (e *evidence) diagnose(free calibrate.Model) error {
	const clean = 8
	if l := e.likeliest(free, e.mostCost()-mostStrain[e.Size]+clean+customPrior); l != nil && l.Faces() < 6 && l.Bound-l.Cost < clean && l.BelievesAll() {
		return e.missingFace(l)
	}
	const causes = "they may be of different cubes, or a layer was turned between them, or glare hides some colours"
	if a, b, centre := e.sharedCentre(free.Costs); centre != "" {
		return refusal(codeMismatch, "%s and %s both have %s in the centre but differ elsewhere; %s", a, b, centre, causes)
	}
	return refusal(codeMismatch, "these faces do not make one cube, however they are put together; %s", causes)
}

// missingFace refuses captures that make good sense as part of a cube.
func (e *evidence) missingFace(l *arrange.Layout) error {
	missing := "one face is"
	if l.Faces() < 5 {
		missing = fmt.Sprintf("%d faces are", 6-l.Faces())
	} else if e.Size == 3 {
		missing = fmt.Sprintf("the %s-centred face is", l.Scheme[unseenFaces(l)[0]])
	}
	if repeat := e.repeatIn(l); repeat != nil {
		return refusal(codeRepeated, "%s show the same face, and %s missing; add a picture of each face not yet shown", listed(names(repeat)), missing)
	}
	return refusal(codeMissing, "%s never shown; show each of the six faces squarely", missing)
}

// repeatIn names two photographs that a layout puts on one face, or returns nil.
func (e *evidence) repeatIn(l *arrange.Layout) []Picture {
	var shownBy [6]*Picture
	for i, placing := range l.Placings {
		c := &e.captures[i]
		for _, v := range c.views[:placing.Views] {
			switch earlier := &shownBy[placing.Pose.Face(v.side)]; {
			case v.glimpse:
			case *earlier != nil:
				return []Picture{**earlier, *c.picture}
			default:
				*earlier = c.picture
			}
		}
	}
	return nil
}

func unseenFaces(l *arrange.Layout) (faces []cube.Face) {
	for face := cube.U; face <= cube.B; face++ {
		if !l.Sees(face) {
			faces = append(faces, face)
		}
	}
	return faces
}

// sharedCentre finds two of just six photographs of a 3x3 that clearly have the same centre.
func (e *evidence) sharedCentre(costs [][]calibrate.Costs) (a, b, centre string) {
	const middle, clearly = 4, 3
	if e.Size != 3 || len(costs) != 6 || len(e.captures) != 6 || e.captures[0].picture == nil {
		return "", "", ""
	}
	var owners [6]string
	for i, view := range costs {
		color, ranked := view[middle].Best(), slices.Sorted(slices.Values(view[middle][:]))
		if ranked[1] < clearly {
			continue
		}
		if owners[color] != "" {
			return owners[color], e.captures[i].picture.String(), color.String()
		}
		owners[color] = e.captures[i].picture.String()
	}
	return "", "", ""
}
