package arrange

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// Search says what Arrange should look for.
type Search struct {
	Size   int
	Scheme colored.Scheme
	// Mirrored says that rotations look as they do in a mirror.
	Mirrored bool
	// Faces is the fewest faces that a layout must show.
	Faces int
	// Prior is the cost of assuming this scheme and mirroring.
	Prior float64
	// No layout is of interest that costs over Limit, or Margin more than the best.
	Limit, Margin float64
	// Width is the most layouts kept.
	Width int
}

// Layout is one way to place the shots on a cube.
type Layout struct {
	*Search
	Placings []Placing
	// Cost is the sum of the prior and of the prices of rotations, of new faces
	// and of unfit shots. Bound adds the least that the stickers can cost.
	Cost, Bound float64

	seen  uint8
	look  uint64
	costs table
	slots [maxSlots]float32 // the least cost of each
}

// Sees reports whether some shot shows a face of the cube squarely.
func (l *Layout) Sees(face cube.Face) bool { return l.seen&(1<<face) != 0 }

// Faces counts the faces shown squarely.
func (l *Layout) Faces() int { return bits.OnesCount8(l.seen) }

// Pose returns how the cube was held for the last shot.
func (l *Layout) Pose() Pose { return l.Placings[len(l.Placings)-1].Pose }

// BelievesAll reports whether every shot was used.
func (l *Layout) BelievesAll() bool {
	return !slices.ContainsFunc(l.Placings, func(p Placing) bool { return p.Views == 0 })
}

const (
	// NewFace is the price of each face seen. It makes a picture that looks like
	// an earlier one a repeat, unless the rotations or the pieces say otherwise.
	NewFace = 4
	// reach is how far behind the best a layout may fall and still be kept.
	reach = 24
)

// Arrange places the shots one after another, in a beam search that scores
// each slot by the real piece that fits it best. It returns the best first.
func Arrange(shots []Shot, search Search) []*Layout {
	// A narrow search first is quick, and sets a limit that makes the wide one quick too.
	const scouts = 8
	stamps := make([][]stamp, len(shots))
	scout := search
	scout.Width = scouts
	if found := scout.run(shots, stamps); len(found) > 0 {
		search.Limit = min(search.Limit, found[0].Bound+search.Margin)
		search.Faces = max(search.Faces, found[0].Faces()-1)
	}
	return search.run(shots, stamps)
}

// run makes each shot's stamps when it first needs them.
func (s *Search) run(shots []Shot, stamps [][]stamp) []*Layout {
	beam := []*Layout{{Search: s, Cost: s.Prior, Bound: s.Prior}}
	toCome := 0
	for _, shot := range shots {
		toCome += shot.faces()
	}
	for i := 0; i < len(shots) && len(beam) > 0; i++ {
		if toCome -= shots[i].faces(); stamps[i] == nil {
			stamps[i] = shots[i].stamps(s.Size, s.Scheme)
		}
		beam = s.extend(beam, stamps[i], s.rotationCosts(&shots[i]), toCome)
	}
	return beam
}

func (shot *Shot) faces() (n int) {
	for _, view := range shot.Views {
		if !view.Glimpse {
			n++
		}
	}
	return n
}

// branch is a layout that has not been built yet.
type branch struct {
	parent      *Layout
	stamp       *stamp
	cost, bound float64
}

func (s *Search) extend(beam []*Layout, stamps []stamp, turned [Poses]float64, toCome int) []*Layout {
	slots := slotsOf(s.Size)
	var branches []branch
	limit := s.Limit
	for _, parent := range beam {
		price := parent.priceOfPoses(turned)
		for i := range stamps {
			st := &stamps[i]
			faces := bits.OnesCount8(parent.seen | st.seen)
			added := price[st.Pose] + st.price + NewFace*float64(faces-parent.Faces())
			// A layout will pay for the faces that it still has to show.
			owed := NewFace * float64(max(0, s.Faces-faces))
			room := limit - parent.Bound - added - owed
			if room < 0 || faces+toCome < s.Faces {
				continue
			}
			if rise := parent.rise(st, slots, room); rise <= room {
				b := branch{parent, st, parent.Cost + added, parent.Bound + added + rise}
				branches, limit = append(branches, b), min(limit, b.bound+owed+reach)
			}
		}
	}
	return s.best(branches, slots)
}

func (s *Search) rotationCosts(shot *Shot) [Poses]float64 {
	costs := shot.Watched
	for made := range Pose(Poses) {
		seen := made
		if s.Mirrored {
			seen = made.Mirrored()
		}
		costs[seen] += shot.Turned[made]
	}
	return costs
}

// priceOfPoses prices each pose for the next shot.
func (l *Layout) priceOfPoses(turned [Poses]float64) (price [Poses]float64) {
	const never = 1e6
	for p := range Pose(Poses) {
		switch {
		case len(l.Placings) > 0:
			price[l.Pose().Then(p)] = turned[p]
		case p != 0 && l.Size != 3:
			price[p] = never // with no fixed centres, the first shot may as well set the frame
		}
	}
	return price
}

// rise returns what a stamp adds to the slots' costs, or gives up once that passes room.
func (l *Layout) rise(st *stamp, slots *slotSet, room float64) float64 {
	var before [maxStickers / 2][6]float32
	saved := before[:0]
	for _, sticker := range st.stickers {
		saved = append(saved, l.costs[sticker])
	}
	l.costs.add(st)
	rise := 0.0
	for _, i := range st.slots {
		if rise += float64(slots.all[i].least(&l.costs) - l.slots[i]); rise > room {
			break
		}
	}
	for i, sticker := range st.stickers {
		l.costs[sticker] = saved[i]
	}
	return rise
}

// best builds the cheapest branches. Of those that look alike, as the four
// turns of a plain face do, it keeps one for each pose that they end in.
func (s *Search) best(branches []branch, slots *slotSet) (beam []*Layout) {
	slices.SortFunc(branches, func(a, b branch) int { return cmp.Compare(a.bound, b.bound) })
	type outcome struct {
		look uint64
		pose Pose
	}
	built := map[outcome]bool{}
	for _, b := range branches {
		if len(beam) == s.Width || b.bound > branches[0].bound+reach {
			break
		}
		if o := (outcome{b.parent.look + b.stamp.look, b.stamp.Pose}); !built[o] {
			built[o] = true
			beam = append(beam, b.build(slots))
		}
	}
	return beam
}

func (b branch) build(slots *slotSet) *Layout {
	l := *b.parent
	l.Placings = append(slices.Clip(l.Placings), b.stamp.Placing)
	l.Cost, l.Bound = b.cost, b.bound
	l.seen |= b.stamp.seen
	l.look += b.stamp.look
	l.costs.add(b.stamp)
	for _, i := range b.stamp.slots {
		l.slots[i] = slots.all[i].least(&l.costs)
	}
	return &l
}
