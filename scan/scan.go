// Package scan reads a 2x2, 3x3 or 4x4 cube from pictures or from a colour
// sensor's readings. It finds the most likely cube that can be solved, and says
// what it is unsure of. It needs no calibration, and neither cgo nor OpenCV.
//
// Its functions are safe for concurrent use. Their errors, apart from the
// context's, are of type [*cube.Error], with one of these codes:
//
//	no_cube, no_colour   no picture shows a cube, or none is in colour
//	missing_face         some face is never shown
//	repeated_face        two pictures show one face, and another is missing
//	not_one_cube         the faces do not fit together
//	size                 the cube is of another size
//	too_many_pictures    there are more than 60
//	readings             there are not 24, 54 or 96
//	twisted_corner, flipped_edge, swapped_pieces
//	                     the cube was read clearly, and cannot be solved
package scan

import (
	"context"
	"image"
	"image/color"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// Options says what is known before a scan. The zero Options knows nothing.
type Options struct {
	// Size is 2, 3 or 4, or 0 to find it.
	Size int
	// Mirroring says whether the pictures are mirror images.
	Mirroring Mirroring
	// Palette, if set, names the colours in place of those of a typical cube.
	Palette *calibrate.Palette
}

// Mirroring says whether pictures are mirror images, as a selfie camera's may be.
type Mirroring uint8

const (
	// MaybeMirrored takes the mirror image of a usual colour scheme to come from a mirror,
	// and says so with a [Doubt].
	MaybeMirrored Mirroring = iota
	// Mirrored flips the pictures back.
	Mirrored
	// NotMirrored takes them as they are.
	NotMirrored
)

// Pictures reads a cube from a picture of each face, in any order and any way up,
// or from two taken across opposite corners. Faces may repeat. A 3x3 is stated
// white up and green front, and other sizes with the first picture in front.
func Pictures(ctx context.Context, pictures []image.Image, opts Options) (Result, error) {
	frames := make([]detect.Frame, len(pictures))
	if len(pictures) <= assemble.MaxPictures { // more are refused unread
		for i, picture := range pictures {
			if err := ctx.Err(); err != nil {
				return Result{}, err
			}
			frames[i] = detect.Photo(raster.From(picture))
		}
	}
	return resultOf(assemble.Pictures(ctx, frames, opts.internal()))
}

// Readings reads a cube from the colour of each sticker, in the order of a
// [cube.State]: faces U R F D L B, each row by row. The result keeps that order.
func Readings(ctx context.Context, stickers []color.Color, opts Options) (Result, error) {
	samples := make([]calibrate.Sample, len(stickers))
	for i, sticker := range stickers {
		c := color.NRGBAModel.Convert(sticker).(color.NRGBA)
		samples[i] = calibrate.Sample{Lab: calibrate.FromRGB(float64(c.R), float64(c.G), float64(c.B)), Weight: 1}
	}
	order := [6]cube.Face{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B}
	return resultOf(assemble.Stickers(ctx, samples, order, opts.internal()))
}

func (o Options) internal() assemble.Options {
	mirrored := map[Mirroring]assemble.Mirroring{Mirrored: assemble.MirrorYes, NotMirrored: assemble.MirrorNo}[o.Mirroring]
	return assemble.Options{Size: o.Size, Mirrored: mirrored, Palette: o.Palette}
}
