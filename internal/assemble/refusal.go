package assemble

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/words"
)

// The codes of refusals, beside those of a faulty cube.
const (
	codeNoCube   = "no_cube"
	codeNoColour = "no_colour"
	codeSize     = "size"
	codeTooMany  = "too_many_pictures"
	codeMissing  = "missing_face"
	codeRepeated = "repeated_face"
	codeMismatch = "not_one_cube"
	codeReadings = "readings"
)

func refusal(code, message string) error { return &cube.Error{Code: code, Message: message} }

func isRefusal(err error, codes ...string) bool {
	refused, ok := errors.AsType[*cube.Error](err)
	return ok && slices.Contains(codes, refused.Code)
}

func unsupportedSize(size int) error { return refusal(codeSize, words.RefusalSize(size)) }

// isGrey reports whether no sample has any colour to speak of.
func (e *evidence) isGrey() bool {
	const minChroma = 6 // Lab units
	return !slices.ContainsFunc(slices.Concat(e.samples()...), func(s calibrate.Sample) bool { return math.Hypot(s.A, s.B) > minChroma })
}

// diagnose says why the captures make no cube.
func (e *evidence) diagnose(ctx context.Context, unconstrained calibrate.Model) error {
	const maxStickerCost = 8 // nats in all, for captures that make good sense as part of a cube
	l := e.bestLayout(ctx, unconstrained, e.layoutAllowance()+maxStickerCost+customPrior)
	if l != nil && l.Faces() < 6 && l.Bound-l.Cost < maxStickerCost && !slices.ContainsFunc(l.Placements, arrange.Placement.Outlier) {
		return e.missingFaces(l)
	}
	if pictures, centre := e.sharedCentre(unconstrained.Costs); pictures != nil {
		return refusal(codeMismatch, words.RefusalSharedCentre(names(pictures), centre))
	}
	return refusal(codeMismatch, words.RefusalMismatch)
}

func (e *evidence) missingFaces(l *arrange.Layout) error {
	var centres []calibrate.Color
	for face, color := range l.Scheme {
		if e.Size == 3 && !l.Sees(cube.Face(face)) {
			centres = append(centres, color)
		}
	}
	if repeated := e.repeatedPictures(l); repeated != nil {
		return refusal(codeRepeated, words.RefusalRepeated(names(repeated), 6-l.Faces(), centres))
	}
	return refusal(codeMissing, words.RefusalMissing(6-l.Faces(), centres))
}

// sharedCentre finds two of just six photographs of a 3x3 that clearly have the same centre.
func (e *evidence) sharedCentre(costs [][]calibrate.Costs) ([]Picture, calibrate.Color) {
	const minLead = 3 // nats over the next colour
	if e.Size != 3 || len(costs) != 6 || len(e.captures) != 6 || e.captures[0].picture == nil {
		return nil, 0
	}
	shownBy := map[calibrate.Color]*Picture{}
	for i, view := range costs {
		centre, picture := view[len(view)/2], e.captures[i].picture
		if ranked := slices.Sorted(slices.Values(centre[:])); ranked[1] < minLead {
			continue
		}
		if earlier := shownBy[centre.Best()]; earlier != nil {
			return []Picture{*earlier, *picture}, centre.Best()
		}
		shownBy[centre.Best()] = picture
	}
	return nil, 0
}
