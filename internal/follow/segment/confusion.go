package segment

import (
	"math"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// confusion counts, for each true colour, the stickers that were read as each colour.
type confusion [Faces][Faces]float64

const (
	// confusionPrior is the number of readings that the first guess counts for, and
	// confusionMemory the most that are remembered. A sticker gives one in each frame.
	confusionPrior  = 40.0
	confusionMemory = 1500.0
	// plainOdds is the ratio of likelihoods from which a reading is fully trusted.
	plainOdds = 30.0
)

// expectedConfusion allows that, until a camera has shown both, its orange may
// look like any red, and the reverse.
func expectedConfusion(palette calibrate.Palette, scheme colored.Scheme) (c confusion) {
	for truth := range c {
		for read := range c {
			c[truth][read] = confusionPrior / plainOdds
		}
		c[truth][truth] = confusionPrior
	}
	red, orange := scheme.Face(calibrate.Red), scheme.Face(calibrate.Orange)
	mixed := confusionPrior / (1 + min(palette.Support[calibrate.Red], palette.Support[calibrate.Orange]))
	c[red][orange], c[orange][red] = 0.9*mixed, 0.9*mixed
	white, yellow := scheme.Face(calibrate.White), scheme.Face(calibrate.Yellow)
	c[yellow][white], c[white][yellow] = 0.15*mixed, 0.15*mixed
	return c
}

// LearnReading counts a sticker of one face's colour that was read, with some clarity, as another's.
func (m *Model) LearnReading(truth, read uint8, clarity float64) {
	row := &m.confusion[truth]
	for k := range row {
		row[k] *= 1 - clarity/confusionMemory
	}
	row[read] += clarity
}

// Contrast says, from 0 to 1, how surely a sticker that is read as one face's colour is not another's.
func (m *Model) Contrast() (contrast [Faces][Faces]float64) {
	var chances confusion
	for truth, row := range m.confusion {
		total := 0.0
		for _, count := range row {
			total += count
		}
		for read, count := range row {
			chances[truth][read] = count / total
		}
	}
	for read := range contrast {
		for other := range contrast {
			contrast[read][other] = max(0, min(1, math.Log(chances[read][read]/chances[other][read])/math.Log(plainOdds)))
		}
	}
	return contrast
}
