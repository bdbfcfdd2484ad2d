package track

import (
	"image"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow/segment"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// background keeps the tracker off other cubes and pictures of them. Whatever lay
// elsewhere while the cube in hand was in plain view, and has not changed since,
// is not that cube.
type background struct {
	// room is a small copy of such a frame, and cube where the cube was in it.
	room  segment.Source
	cube  rigid.Pose
	noted time.Duration
	// spots are the cubes that have been found in the room.
	spots  []spot
	masked raster.Image
}

// spot is a part of the picture, and how it looks for as long as nothing moves there.
type spot struct {
	centre space.Point
	scale  float64
	colors [spotSide * spotSide]space.Vector
}

const (
	spotSide = 5
	// roomWidth is the least width in pixels at which the room is remembered, and roomAge how often.
	roomWidth = 120
	roomAge   = 500 * time.Millisecond
	// spotRadius is the reach of a spot, in half widths of its cube.
	spotRadius = 1.5
)

// spotIn samples a place in a source, whose pixels are zoom times the picture's.
func spotIn(source segment.Source, zoom float64, centre space.Point, scale float64) spot {
	s := spot{centre: centre, scale: scale}
	step := 1.6 * scale / (spotSide - 1)
	sampler := source.Sampler(zoom * step / 3)
	for i := range s.colors {
		s.colors[i], _ = sampler.At(centre.Plus(step, space.Pt(float64(i%spotSide-spotSide/2), float64(i/spotSide-spotSide/2))).Scale(zoom))
	}
	return s
}

// A spot is bare if this share of it looks as it did, and behind an arm at worst if the lesser share does.
const bareShare, glimpsedShare = 0.7, 0.4

// likeness is the share of a spot that looks the same in a frame.
func (s *spot) likeness(source segment.Source) (share float64) {
	const noise, shade = 18, 0.14
	now := spotIn(source, 1, s.centre, s.scale)
	for i, then := range s.colors {
		if now.colors[i].Plus(-1, then).Length() < noise+shade*then.Length() {
			share += 1 / float64(len(s.colors))
		}
	}
	return share
}

// add remembers a spot, in place of the oldest if there are too many. It is kept while it is hidden, since arms come and go.
func (b *background) add(s spot) {
	const maxSpots = 6
	b.spots = append(b.spots[max(0, len(b.spots)+1-maxSpots):], s)
}

// note remembers the room around a cube that is known to be the one in hand.
func (b *background) note(source segment.Source, cube rigid.Pose, now time.Duration) {
	if b.room.Pyramid != nil && now-b.noted < roomAge {
		return
	}
	width, _ := source.Size()
	small := *source.Level(source.LevelFor(float64(width), roomWidth))
	small.Pix = slices.Clone(small.Pix)
	b.room, b.cube, b.noted = source, cube, now
	b.room.Pyramid = new(raster.Pyramid)
	b.room.Reset(small)
}

// holds reports whether a cube so placed is a part of the room, and remembers it if so.
func (b *background) holds(source segment.Source, p *rigid.Pose) bool {
	if slices.ContainsFunc(b.spots, func(s spot) bool {
		return s.centre.Sub(p.Centre).Len() < s.scale && s.likeness(source) > glimpsedShare
	}) {
		return true
	}
	if b.room.Pyramid == nil || p.Centre.Sub(b.cube.Centre).Len() < spotRadius*b.cube.Scale {
		return false
	}
	width, _ := source.Size()
	roomWidth, _ := b.room.Size()
	then := spotIn(b.room, float64(roomWidth)/float64(width), p.Centre, p.Scale)
	if then.likeness(source) < bareShare {
		return false
	}
	b.add(spotIn(source, 1, p.Centre, p.Scale))
	return true
}

// mask returns the picture with the spots painted over, so that the detector looks elsewhere.
func (b *background) mask(source segment.Source) *raster.Image {
	const grey = 128
	picture := source.Level(0)
	if len(b.spots) == 0 {
		return picture
	}
	b.masked = raster.Image{Width: picture.Width, Height: picture.Height, Pix: append(b.masked.Pix[:0], picture.Pix...)}
	for _, s := range b.spots {
		if s.likeness(source) < glimpsedShare {
			continue
		}
		x, y, reach := int(s.centre.X), int(s.centre.Y), int(s.scale)
		if source.Mirrored {
			x = picture.Width - x
		}
		box := image.Rect(x-reach, y-reach, x+reach, y+reach).Intersect(image.Rect(0, 0, picture.Width, picture.Height))
		for row := box.Min.Y; row < box.Max.Y; row++ {
			for i := 3 * (row*picture.Width + box.Min.X); i < 3*(row*picture.Width+box.Max.X); i++ {
				b.masked.Pix[i] = grey
			}
		}
	}
	return &b.masked
}
