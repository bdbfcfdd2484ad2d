package filter

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// How much hands move a cube in one usual frame, as standard deviations. The
// spread grows with the root of the time.
const (
	rotationSpread = 0.25 // radians
	shiftSpread    = 0.25 // half widths of the cube
	// maxRotationSpread lets a cube come back in any grip, for about 4.
	maxRotationSpread = 0.55
	// gripReach is how much dearer than the nearest a grip may be and still be tried.
	gripReach = 8.0
	// maxShiftCost lets a cube be found anywhere.
	maxShiftCost = 10.0

	// A layer costs travelCost for each quarter that it goes round, and speedCost
	// times the square of its speed in quarters a frame.
	travelCost = 2.5
	speedCost  = 4.0
	// hiddenCost stands in for speedCost where the layer is out of sight.
	hiddenCost = 2.0
	// ledShare is what is left of these where a script prices the turn.
	ledShare = 0.45
	// innerFactor is how much dearer an inner layer is.
	innerFactor = 1.5
	// earlyCost is that of a turn before the cube was first seen. A grid that has slipped onto two faces looks like one.
	earlyCost = 5.0
	// unseenCost is that of each change between seeing the cube and not.
	unseenCost = 2.0
)

// step is an action that leads from one sighting to another, and the cost of that motion.
type step struct {
	action
	*permutation
	cost float64
}

// huber is the cost of a deviation in standard units: quadratic near 0, and then linear.
func huber(x float64) float64 {
	const knee = 1.5
	if x < knee {
		return x * x / 2
	}
	return knee * (x - knee/2)
}

// A roll about the line of sight counts as so much of another rotation: wrists tip a
// cube far more than they roll it, unless they are asked to.
const rollFactor, askedRollFactor = 1.6, 0.4

// rotationBetween is the angle between two poses, with any roll weighted by a factor.
func rotationBetween(from, to *rigid.Pose, roll float64) float64 {
	axis := from.X.Cross(to.X).Plus(1, from.Y.Cross(to.Y)).Plus(1, from.Z.Cross(to.Z))
	rolling := axis.Z * axis.Z / (axis.Dot(axis) + 1e-9)
	return from.Angle(to) * (1 + (roll-1)*rolling)
}

// steps lists the ways from one sighting to the next that cost less than a limit, cheapest first.
func (f *Filter) steps(from, to *Sighting, now, interval time.Duration, limit float64) (steps []step) {
	cost := 0.0
	if from.Unseen != to.Unseen {
		cost = unseenCost
	}
	frames := float64(interval) / float64(usualInterval)
	if to.Unseen {
		steps = f.turnSteps(steps, from, rigid.Twist{}, 0, cost, frames, limit)
	} else {
		spread := math.Sqrt(float64(now-from.At) / float64(usualInterval))
		shift := to.Centre.Sub(from.Centre).Len() / to.Scale
		cost += min(maxShiftCost, huber(shift/(shiftSpread*spread)))
		roll := rollFactor
		if f.prior != nil && f.prior.rolling {
			roll = askedRollFactor
		}
		var rotations [grip.Count]float64
		for i, g := range grip.All {
			turned := from.Regripped(g)
			rotations[i] = huber(rotationBetween(&turned, &to.Pose, roll) / min(maxRotationSpread, rotationSpread*spread))
		}
		for i := 0; i < len(rotations) && from.Scale == 0; i++ {
			rotations[i] /= 8 // little is known of the grip before the cube has been seen
		}
		least := slices.Min(rotations[:])
		for i, g := range grip.All {
			if rotation := rotations[i]; cost+rotation < limit && rotation < least+gripReach {
				twist := to.Twist
				twist.Layer = g.Unheld(twist.Layer)
				steps = f.turnSteps(steps, from, twist, i, cost+rotation, frames, limit)
			}
		}
	}
	slices.SortFunc(steps, func(a, b step) int { return cmp.Compare(a.cost, b.cost) })
	return steps
}

// turnSteps adds the turns that may lead from one twist to another: none, any one,
// or the one under way and then another.
func (f *Filter) turnSteps(steps []step, from *Sighting, to rigid.Twist, grip int, base, frames, limit float64) []step {
	fromLayer, fromAngle := f.layerOf(from.Twist)
	toLayer, toAngle := f.layerOf(to)
	firsts := []turn{noTurn}
	if math.Abs(fromAngle) > track.InLine {
		firsts = append(firsts, turn(2*fromLayer+btoi(fromAngle < 0)))
	}
	for _, first := range firsts {
		for second := noTurn; int(second) < len(f.turns); second++ {
			a := action{[2]turn{first, second}, grip}
			if first == noTurn {
				a.turns = [2]turn{second, noTurn}
			} else if second == noTurn || second == first^1 {
				continue
			}
			var travel travels
			travel.add(fromLayer, -fromAngle)
			travel.add(toLayer, toAngle)
			for _, t := range a.turns {
				if t != noTurn {
					travel.add(t.layer(), t.quarters())
				}
			}
			cost := base + f.travelCost(&travel, &from.exposed, frames)
			if from.Scale == 0 && a.turns[0] != noTurn {
				cost += earlyCost
			}
			if cost < limit {
				steps = append(steps, step{a, f.permutation(a), cost})
			}
		}
	}
	return steps
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// travels holds how far each of a few layers goes between two frames.
type travels struct {
	count    int
	layers   [4]int
	quarters [4]float64
}

func (t *travels) add(layer int, quarters float64) {
	if layer < 0 {
		return
	}
	i := slices.Index(t.layers[:t.count], layer)
	if i < 0 {
		i, t.layers[t.count] = t.count, layer
		t.count++
	}
	t.quarters[i] += quarters
}

func (f *Filter) travelCost(t *travels, exposed *[maxLayers]float64, frames float64) (cost float64) {
	for i, layer := range t.layers[:t.count] {
		way := math.Abs(t.quarters[i])
		own := way * (travelCost + (hiddenCost+exposed[layer]*(speedCost/frames-hiddenCost))*way)
		if f.prior != nil {
			own *= ledShare
		} else if f.layers[layer].First > 1 {
			own *= innerFactor
		}
		cost += own
	}
	return cost
}
