package recovery

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// chart is a map of the stickers that have been seen since some moment.
type chart struct {
	mapper *filter.Filter
	// anchor is the cube that was believed at that moment.
	anchor       filter.Candidate
	began, tried time.Duration
	attempts     int
}

func newChart(f *filter.Filter, now time.Duration) *chart {
	return &chart{mapper: f.Mapper(), anchor: f.Candidates()[0], began: now, tried: now - repairEvery/2}
}

func (c *chart) leader() *filter.Candidate { return &c.mapper.Candidates()[0] }

// evidence is a map made ready to price cubes.
type evidence struct {
	size   int
	costs  *costs
	labels int
	// believed is what the cube now believed costs, in the grip that suits it best, and held is that cube.
	believed float64
	held     track.Colors
}

// costs holds the cost of each colour at each position.
type costs [track.MaxStickers][6]float32

// before returns the costs as they were before some moves.
func (c *costs) before(size int, moves cube.Moves) *costs {
	before := new(costs)
	for at, from := range filter.Sources(size, moves...) {
		before[from] = c[at]
	}
	return before
}

func (e *evidence) cost(colors *track.Colors) (total float64) {
	for at, color := range colors[:6*e.size*e.size] {
		total += float64(e.costs[at][color])
	}
	return total
}

// step extends the map, if there is one. It returns it when a search is due and the map
// contradicts the belief by more than a few misreadings would.
func (c *chart) step(f *filter.Filter, frame Frame, size int, every time.Duration) (e evidence, ok bool) {
	// Colours are not learnt while the cube is lost, so even the most alike must count for something.
	const maxTwist, misreadRate, minContrast = 0.35, 0.03, 0.4
	if c == nil {
		return e, false
	}
	c.mapper.Observe(frame.Time, frame.Sightings)
	mapped := c.leader()
	if frame.Time-c.tried < every || !frame.Good(&mapped.Sighting.Sighting) || math.Abs(mapped.Sighting.Quarters) > maxTwist {
		return e, false
	}
	e = evidence{size: size, costs: new(costs), believed: math.Inf(1)}
	for at, label := range mapped.Colors[:6*size*size] {
		if label != track.Unknown {
			for color, contrast := range frame.Contrast[label] {
				e.costs[at][color] = float32(labelCost * max(contrast, minContrast))
			}
			e.costs[at][label] = 0
			e.labels++
		}
	}
	for _, g := range grip.All {
		held := f.Candidates()[0].Colors.From(g.Sources(size))
		if cost := e.cost(&held); cost < e.believed {
			e.believed, e.held = cost, held
		}
	}
	if e.labels < minLabels || e.believed < labelCost*(0.9+misreadRate*float64(e.labels)) {
		return e, false
	}
	c.tried = frame.Time
	c.attempts++
	return e, true
}
