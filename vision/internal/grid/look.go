package grid

import (
	"github.com/cubecoach/cubecoach/vision/internal/pose"
)

// Vividness is the share of the face's good cells that have a strong colour.
func (f *Face) Vividness() float64 {
	sum, total := 0.0, 1e-9
	for i := range f.Cells {
		c := &f.Cells[i]
		sum += c.Quality * Ramp(c.Colour.Saturation(), 0.25, 0.5)
		total += c.Quality
	}
	return sum / total
}

// Drabness is the share of the face's good cells that are neither strongly
// coloured nor light enough to be white.
func (f *Face) Drabness() float64 {
	var brightest int32
	for i := range f.Cells {
		brightest = max(brightest, f.Cells[i].Colour.Value())
	}
	sum, total := 0.0, 1e-9
	for i := range f.Cells {
		c := &f.Cells[i]
		light := float64(c.Colour.Value()) / float64(brightest+1)
		sum += c.Quality * Ramp(c.Colour.Saturation(), 0.4, 0.2) * Ramp(light, 0.65, 0.4)
		total += c.Quality
	}
	return sum / total
}

// Junctions says, from 0 to 1, how clearly the cube's body or a dark hole shows
// where four stickers meet.
func (f *Face) Junctions() float64 {
	sum := 0.0
	for row := range f.Size - 1 {
		for column := range f.Size - 1 {
			sum += f.junction(column, row)
		}
	}
	return sum / float64((f.Size-1)*(f.Size-1))
}

// junction looks at the lower right corner of a cell.
func (f *Face) junction(column, row int) float64 {
	first := row*f.Size + column
	best := 0.0
	for _, offset := range [...]pose.Vec{{X: 0.5, Y: 0.5}, {X: 0.44, Y: 0.44}, {X: 0.56, Y: 0.44}, {X: 0.44, Y: 0.56}, {X: 0.56, Y: 0.56}} {
		p := f.Plane.At(f.Spot(column, row, offset)).Scale(f.scale)
		colour, ok := f.level.At(p.X, p.Y)
		if !ok {
			continue
		}
		var darker, paler float64
		for _, i := range [...]int{first, first + 1, first + f.Size, first + f.Size + 1} {
			sticker := f.Cells[i].Colour
			darker += Ramp(float64(colour.Value())/float64(sticker.Value()+1), 0.9, 0.6) / 4
			paler += Ramp(float64(colour.Floor()-sticker.Floor()), 5, 40) / 4
		}
		best = max(best, darker*darker, paler*paler)
	}
	return best
}
