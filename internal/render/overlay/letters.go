package overlay

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// letters holds the colours' initials as pen strokes from -1 to 1, with y down.
// Unlike type, strokes can lie on a sticker in perspective and are quick to draw.
var letters = map[byte][]paint.Polygon{
	'W': {{{X: -1.05, Y: -1}, {X: -0.55, Y: 1}, {Y: -0.4}, {X: 0.55, Y: 1}, {X: 1.05, Y: -1}}},
	'Y': {{{X: -0.8, Y: -1}, {Y: 0.1}, {X: 0.8, Y: -1}}, {{Y: 0.1}, {Y: 1}}},
	'R': {slices.Concat(paint.Polygon{{X: -0.65, Y: 1}, {X: -0.65, Y: -1}}, bowl(-0.45, 0.55), paint.Polygon{{X: -0.65, Y: 0.1}}), {{X: 0.05, Y: 0.1}, {X: 0.7, Y: 1}}},
	'B': {slices.Concat(paint.Polygon{{X: -0.65, Y: -1}}, bowl(-0.53, 0.47), paint.Polygon{{X: -0.65, Y: -0.06}}, bowl(0.47, 0.53), paint.Polygon{{X: -0.65, Y: 1}, {X: -0.65, Y: -1}})},
	'O': {paint.Disc(space.Point{}, 0.95)},
	'G': {append(paint.Arc(space.Point{}, 0.95, 310, 10), space.Pt(0.15, 0.16))},
}

// bowl is the round part of an R or a B.
func bowl(y, radius float64) paint.Polygon { return paint.Arc(space.Pt(0.15, y), radius, -90, 90) }
