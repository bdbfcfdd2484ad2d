// Package filter works out what has been done to a cube from the sightings in each
// frame, by a beam search over a hidden Markov model.
//
// A candidate is a state together with the sighting that shows it. From one frame
// to the next it pays for the motion between its sightings, for any turn that
// this completes, and for the stickers that contradict it. All costs are negative
// natural logarithms of probability.
package filter

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

const (
	beamWidth = 300
	// beamReach is how far behind the leader a candidate may fall and be kept.
	beamReach = 22.0
	// twinReach is the same behind the best candidate with the same state.
	twinReach = 5.0
	// scoreWeight turns a sighting's score, over one usual frame, into a cost.
	scoreWeight = 2.2
	// unseenScore is the score below which a frame is better explained by no cube.
	unseenScore = 2.0
	// misreadCost is the most that one sticker can cost for as long as it stays in its place.
	misreadCost = 6.0
	// frameCeiling is about the most that the stickers of one frame can cost, since its grid may have slipped.
	frameCeiling = 8.0
	// chargeTime is how quickly that is paid, and forgetTime how soon a contradiction
	// that has gone away counts anew. Frames share their errors, so staring at a
	// misread sticker must not make it true.
	chargeTime = 0.07
	forgetTime = 0.3
)

// usualInterval is the time between frames for which the costs are stated.
const usualInterval = time.Second / 30

// Candidate is one account of the video so far.
type Candidate struct {
	Colors track.Colors
	// Sighting is where it sees the cube, in the latest frame or else in the last that showed it.
	Sighting *Sighting
	Trail    *Trail
	// Cost is how far it is behind the leader.
	Cost float64

	// charged holds how much of misreadCost each sticker has paid, in 255ths.
	charged [track.MaxStickers]uint8
	// altered marks the stickers that have changed other than by a move.
	altered [2]uint64
	place   place
	// before is where it was in the script, if its latest turn has not yet come to rest.
	before  place
	turning bool
}

// Misfit is the share of what its sighting shows clearly that contradicts it.
func (c *Candidate) Misfit() float64 {
	against, clarity := c.Sighting.Misfit(&c.Colors)
	return against / (1 + clarity)
}

// Altered reports whether the sticker at a position has changed other than by a move.
func (c *Candidate) Altered(at int) bool { return c.altered[at/64]&(1<<(at%64)) != 0 }

func (c *Candidate) alter(at int) { c.altered[at/64] |= 1 << (at % 64) }

// Changed returns the candidate with other colours, for a cost. It gets back what the old ones had paid.
func (c Candidate) Changed(colors track.Colors, cost float64) Candidate {
	c.Cost, c.altered = c.Cost+cost, [2]uint64{}
	for at, color := range colors {
		if color != c.Colors[at] {
			c.Cost -= misreadCost * float64(c.charged[at]) / 255
			c.Colors[at], c.charged[at] = color, 0
			c.alter(at)
		}
	}
	return c
}

// UnseenScore is the score below which a frame is better explained by no cube of that size.
func UnseenScore(size int) float64 { return unseenScore * float64(size*size) / 9 }

// Sighting is a track.Sighting in a video.
type Sighting struct {
	track.Sighting
	// At is the time of the frame in which the cube was placed so. It is in the past for one that is Unseen.
	At     time.Duration
	Unseen bool

	// exposed says for each layer, from 0 to 1, how surely a turn of it would be seen.
	exposed [maxLayers]float64
	cost    float64
	index   int
}

// Filter is a set of candidates for one cube. It is not safe for concurrent use.
type Filter struct {
	*moveTable
	prior *turnPrior
	now   time.Duration
	width int
	// mapping is set if the candidates label their stickers as they go.
	mapping bool

	candidates, spare  []Candidate // likeliest first
	sightings          []*Sighting
	successors, sorted []successor
	keys               []uint64
	best               map[track.Colors]float64
}

// New starts from a known cube, which may be held in any way but is likeliest as in a pose.
func New(size int, colors track.Colors, pose rigid.Pose) *Filter {
	start := &Sighting{Unseen: true, At: -time.Hour}
	start.Pose = pose
	return &Filter{
		moveTable: movesOf(size), width: beamWidth, best: map[track.Colors]float64{},
		candidates: []Candidate{{Colors: colors, Sighting: start}}, sightings: []*Sighting{start},
	}
}

// Clone returns a filter with the same beam, which goes its own way.
func (f *Filter) Clone() *Filter {
	return &Filter{
		moveTable: f.moveTable, prior: f.prior, now: f.now, width: f.width, best: map[track.Colors]float64{},
		candidates: slices.Clone(f.candidates), sightings: f.sightings,
	}
}

// Candidates returns the beam, likeliest first. It lasts until the filter next changes.
func (f *Filter) Candidates() []Candidate { return f.candidates }

// successor is a candidate that has been priced, and not yet built.
type successor struct {
	parent   *Candidate
	sighting *Sighting
	step     *step
	cost     float64
}

// Observe weighs the sightings of one frame, of which there may be none.
func (f *Filter) Observe(now time.Duration, seen []track.Sighting) {
	interval := min(max(now-f.now, time.Millisecond), maxInterval)
	f.now = now
	sightings := f.weigh(seen, interval)
	// A slow camera's frames are no clearer than a quick one's.
	rate := 1 - math.Exp(-min(interval, 2*usualInterval).Seconds()/chargeTime)

	f.successors = f.successors[:0]
	steps, known := make([][]step, len(f.sightings)*len(sightings)), make([]bool, len(f.sightings)*len(sightings))
	// The beam's depth changes slowly, which bounds the search from the start.
	limit, reach := math.Inf(1), beamReach
	if len(f.candidates) == f.width {
		reach = min(reach, f.candidates[f.width-1].Cost+3)
	}
	for i := range f.candidates {
		parent := &f.candidates[i]
		for k, to := range sightings {
			base := parent.Cost + to.cost + f.prior.idling(parent, now-to.At, interval)
			if base >= limit {
				continue
			}
			pair := parent.Sighting.index*len(sightings) + k
			if !known[pair] {
				steps[pair], known[pair] = f.steps(parent.Sighting, to, now, interval, limit-base), true
			}
			for j := range steps[pair] {
				s := &steps[pair][j]
				if base+s.cost >= limit {
					break
				}
				cost := base + s.cost + f.turnCost(parent, s)
				// No frame costs much more than not seeing the cube at all, since its grid may have slipped.
				room := limit - cost
				if room > frameCeiling {
					room = frameCeiling + 4*(room-frameCeiling)
				}
				if cost += softMin(rate*parent.owed(to, s, room/rate), frameCeiling); cost < limit {
					f.successors, limit = append(f.successors, successor{parent, to, s, cost}), min(limit, cost+reach)
				}
			}
		}
		if len(f.successors) > 4*f.width {
			limit = min(limit, f.trim(2*f.width))
		}
	}
	f.trim(2 * f.width)
	f.build(rate, math.Exp(-interval.Seconds()/forgetTime))
	f.sightings = sightings
}

// softMin is x up to a ceiling, and rises only slowly beyond it.
func softMin(x, ceiling float64) float64 {
	if x < ceiling {
		return x
	}
	return ceiling + 0.25*(x-ceiling)
}

// maxInterval bounds the time that one frame stands for.
const maxInterval = 200 * time.Millisecond

// weigh prices the sightings, with one for a cube that is not seen, and sorts them.
func (f *Filter) weigh(seen []track.Sighting, interval time.Duration) []*Sighting {
	last := f.candidates[0].Sighting
	unseen := &Sighting{Unseen: true, At: last.At}
	unseen.Pose = last.Pose
	sightings := []*Sighting{unseen}
	weight := scoreWeight * float64(min(interval, 2*usualInterval)) / float64(usualInterval)
	for _, s := range seen {
		// Scores count stickers, of which a larger cube shows more.
		score := s.Score * 9 / float64(f.size*f.size)
		sightings = append(sightings, &Sighting{Sighting: s, At: f.now, exposed: f.exposure(&s), cost: weight * (unseenScore - score)})
	}
	slices.SortStableFunc(sightings, func(a, b *Sighting) int { return cmp.Compare(a.cost, b.cost) })
	for i, s := range sightings {
		s.index = i
	}
	return sightings
}

// trim keeps the cheapest successors, and returns the cost of the last if any were dropped.
func (f *Filter) trim(count int) float64 {
	// Sorting whole numbers is several times quicker. Each holds a cost above an index.
	const indexBits, resolution, offset = 24, 1 << 16, 1 << 10
	f.keys = f.keys[:0]
	for i, s := range f.successors {
		f.keys = append(f.keys, uint64((s.cost+offset)*resolution)<<indexBits|uint64(i))
	}
	slices.Sort(f.keys)
	f.sorted = f.sorted[:0]
	for _, key := range f.keys[:min(count, len(f.keys))] {
		f.sorted = append(f.sorted, f.successors[key&(1<<indexBits-1)])
	}
	if f.successors, f.sorted = f.sorted, f.successors; len(f.successors) < count {
		return math.Inf(1)
	}
	return f.successors[count-1].cost
}

// owed is what a sighting holds against the candidate after a step, beyond what it
// has paid. It gives up once that passes a limit.
func (c *Candidate) owed(to *Sighting, s *step, limit float64) float64 {
	total, bound := float32(0), float32(limit/misreadCost)
	for i := range to.Stickers {
		sticker := &to.Stickers[i]
		from := s.sources[sticker.Position]
		if color := c.Colors[from]; color != sticker.Face {
			against := against(sticker, color)
			if !s.turned[sticker.Position] {
				against -= float32(c.charged[from]) / 255
			}
			if against > 0 {
				if total += against; total > bound {
					break
				}
			}
		}
	}
	return misreadCost * float64(total)
}

// build makes the cheapest successors the candidates.
func (f *Filter) build(rate, kept float64) {
	next, least := f.spare[:0], f.successors[0].cost
	clear(f.best)
	type outcome struct {
		state    float64
		sighting *Sighting
	}
	built := map[outcome]bool{}
	for _, s := range f.successors {
		if len(next) == f.width || s.cost > least+beamReach {
			break
		}
		c := Candidate{Colors: s.parent.Colors.From(s.step.sources), Sighting: s.sighting, Cost: s.cost - least}
		best, known := f.best[c.Colors]
		if !known {
			best = c.Cost + 1e-9*float64(len(next))
			f.best[c.Colors] = best
		} else if c.Cost > best+twinReach || c.Cost > 2*twinReach || built[outcome{best, c.Sighting}] {
			continue
		}
		built[outcome{best, c.Sighting}] = true
		if c.charge(s, rate, kept); f.mapping {
			c.label()
		}
		for at := 0; at < len(s.step.sources) && s.parent.altered != [2]uint64{}; at++ {
			if s.parent.Altered(int(s.step.sources[at])) {
				c.alter(at)
			}
		}
		f.advance(&c, s)
		next = append(next, c)
	}
	f.candidates, f.spare = next, f.candidates
}

// charge enters what a successor has paid for this frame.
func (c *Candidate) charge(s successor, rate, kept float64) {
	fading := uint16(256 * kept)
	for at, from := range s.step.sources {
		if paid := s.parent.charged[from]; paid > 0 && !s.step.turned[at] {
			c.charged[at] = uint8(uint16(paid) * fading >> 8)
		}
	}
	for i := range s.sighting.Stickers {
		sticker := &s.sighting.Stickers[i]
		if at := sticker.Position; c.Colors[at] != sticker.Face {
			against, paid := 255*float64(against(sticker, c.Colors[at])), 0.0
			if !s.step.turned[at] {
				paid = float64(s.parent.charged[s.step.sources[at]])
			}
			c.charged[at] = max(c.charged[at], uint8(math.Ceil(min(against, paid+rate*(against-paid)))))
		}
	}
}

// advance enters a successor's moves in its trail, and moves it along the script.
func (f *Filter) advance(c *Candidate, s successor) {
	c.Trail, c.place, c.before, c.turning = s.parent.Trail, s.parent.place, s.parent.before, s.parent.turning
	for _, t := range s.step.turns {
		if t == noTurn {
			break
		}
		if move := f.turns[t]; c.takesBack(move) {
			c.Trail, c.place, c.turning = c.Trail.before, c.before, false
		} else {
			c.Trail, c.before, c.turning = c.Trail.Then(Event{Move: move, At: f.now, Guessed: s.parent.Sighting.exposed[t.layer()] < 0.5}), c.place, true
			_, c.place = f.prior.price(c.place, t)
		}
	}
	c.Trail = c.Trail.Then(Events(grip.Routes[s.step.grip], f.now, false)...)
	c.turning = c.turning && math.Abs(c.Sighting.Quarters) > track.InLine
}

// takesBack reports whether a move undoes a turn that passed half way and never came to rest.
func (c *Candidate) takesBack(move cube.Move) bool {
	return c.turning && c.Trail.Move == move.Inverse()
}
