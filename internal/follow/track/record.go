package track

import (
	"github.com/cubecoach/cubecoach/internal/follow/segment"
)

// Record is a sighting in a third of the memory.
type Record struct {
	Placement
	Score    float32
	Stickers []StickerRecord
}

// StickerRecord is a [Sticker] whose shares are in 255ths.
type StickerRecord struct {
	Position, Face         uint8
	Against                [segment.Faces]uint8
	Clarity, Covered, Area uint8
}

// Record packs the sighting.
func (s *Sighting) Record() Record {
	const minArea = 0.1 // nothing can be read from a thinner sticker
	pack := func(share float32) uint8 { return uint8(255*min(1, share) + 0.5) }
	r := Record{Placement: s.Placement, Score: float32(s.Score), Stickers: make([]StickerRecord, 0, len(s.Stickers))}
	for _, sticker := range s.Stickers {
		if sticker.Area < minArea || sticker.Outside > 0.5 {
			continue
		}
		kept := StickerRecord{
			Position: sticker.Position, Face: sticker.Face,
			Clarity: pack(sticker.Clarity), Covered: pack(sticker.Covered), Area: pack(sticker.Area),
		}
		for k, against := range sticker.Against {
			kept.Against[k] = pack(against)
		}
		r.Stickers = append(r.Stickers, kept)
	}
	return r
}

// Sighting unpacks the record.
func (r *Record) Sighting() Sighting {
	const unit = 1.0 / 255
	s := Sighting{Placement: r.Placement, Score: float64(r.Score), Stickers: make([]Sticker, len(r.Stickers))}
	for i, kept := range r.Stickers {
		sticker := &s.Stickers[i]
		sticker.Position, sticker.Face = kept.Position, kept.Face
		sticker.Clarity, sticker.Covered, sticker.Area = unit*float32(kept.Clarity), unit*float32(kept.Covered), unit*float32(kept.Area)
		for k, against := range kept.Against {
			sticker.Against[k] = unit * float32(against)
		}
	}
	return s
}

// GoodScore is the score above which a sighting is [Tracker.Good].
func (t *Tracker) GoodScore() float64 { return goodShare * t.usual }

// Recall makes the tracker judge sightings as it did in a frame that was recorded.
func (t *Tracker) Recall(goodScore float64, contrast *[segment.Faces][segment.Faces]float64) {
	t.usual, t.patch.Contrast = goodScore/goodShare, *contrast
}
