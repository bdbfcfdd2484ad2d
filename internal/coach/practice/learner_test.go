package practice_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

const (
	topEdges, topCorners       = "UF UR UB UL", "UFR URB UBL ULF"
	bottomEdges, bottomCorners = "DF DR DB DL", "DFR DRB DBL DLF"
	allEdges                   = topEdges + " FR FL BR BL " + bottomEdges
)

// Stickers of a 4x4: one on the top-left edge, and three on the front.
const topLeft, upperLeft, upperRight, lowerRight = 4, 36, 39, 43

var outerTurns = strings.Fields("U U' U2 R R' R2 F F' F2 D D' D2 L L' L2 B B' B2")

// learner is a person with a cube, who can see its stickers and turn it.
type learner struct {
	*testing.T
	rng          *rand.Rand
	start, state cube.State
	// sides holds the colour that belongs on each side.
	sides grip.Grip

	stage lesson.Stage
	text  string
	// piece holds the colours of the piece picked, and wings a sticker of each of three edge pieces.
	piece   []cube.Face
	wings   []int
	diagram algs.Algorithm
	fetched bool
}

func newLearner(t *testing.T, state cube.State, rng *rand.Rand) *learner {
	return &learner{T: t, rng: rng, start: state, state: state, sides: grip.Home}
}

func side(letter byte) cube.Face { return cube.Face(strings.IndexByte("URFDLB", letter)) }

func (l *learner) colour(name string) cube.Face { return l.sides[side(name[0])] }

func (l *learner) do(notation string) {
	moves := testenv.Moves(l, notation, l.state.Size())
	l.state, l.sides = l.state.Apply(moves...), l.sides.After(moves...)
}

func (l *learner) algorithm(i int) { l.state = l.state.Apply(algs.Get(l.stage.Algorithms[i]).Moves...) }

// repeat does the algorithm until something is true, which must take as many times as the rule promises.
func (l *learner) repeat(until func() bool, promised ...int) {
	times := 0
	for ; !until() && times < 6; times++ {
		l.algorithm(0)
	}
	if !slices.Contains(promised, times) {
		l.Fatalf("%q took %d times on %v", l.text, times, l.start)
	}
}

// try makes any amount of a move after which something is true, if there is one.
func (l *learner) try(move string, ready func() bool) bool {
	for _, times := range l.rng.Perm(4) {
		state, sides := l.state, l.sides
		if l.do(strings.Repeat(move+" ", times)); ready() {
			return true
		}
		l.state, l.sides = state, sides
	}
	return false
}

func (l *learner) turn(move string, ready func() bool) *learner {
	if !l.try(move, ready) {
		l.Fatalf("%q cannot be done on %v, from %v", l.text, l.state, l.start)
	}
	return l
}

func (l *learner) hold(ready func() bool) *learner { return l.turn("y", ready) }

// shown returns the colours in a slot such as "UFR", in that order.
func (l *learner) shown(slot string) (colours []cube.Face) {
	size := l.state.Size()
	for _, own := range []byte(slot) {
		point := geometry.Normal[side(own)]
		for _, each := range []byte(slot) {
			point = point.Plus(size-1, geometry.Normal[side(each)])
		}
		if axis := slices.Index(point[:], 0); axis >= 0 && size == 4 {
			point[axis] = 1
		}
		colours = append(colours, l.state.At(geometry.Of(size).Sticker(point)))
	}
	return colours
}

func (l *learner) wanted(slot string) (colours []cube.Face) {
	for i := range slot {
		colours = append(colours, l.colour(slot[i:]))
	}
	return colours
}

func sameColours(a, b []cube.Face) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func (l *learner) solvedAt(slot string) bool { return slices.Equal(l.shown(slot), l.wanted(slot)) }
func (l *learner) inPlace(slot string) bool  { return sameColours(l.shown(slot), l.wanted(slot)) }
func (l *learner) showsTop(slot string) bool { return l.shown(slot)[0] == l.colour("U") }

func (l *learner) count(slots string, test func(string) bool) int {
	return len(slices.DeleteFunc(strings.Fields(slots), func(slot string) bool { return !test(slot) }))
}

func (l *learner) slotOf(piece []cube.Face) string {
	slots := strings.Fields(map[int]string{2: allEdges, 3: topCorners + " " + bottomCorners}[len(piece)])
	return slots[slices.IndexFunc(slots, func(slot string) bool { return sameColours(l.shown(slot), piece) })]
}

func (l *learner) on(piece []cube.Face, sides string) bool {
	return strings.Trim(sides, l.slotOf(piece)) == ""
}

func (l *learner) belongs(piece []cube.Face, sides string) bool {
	return !slices.ContainsFunc(l.wanted(sides), func(colour cube.Face) bool { return !slices.Contains(piece, colour) })
}

func (l *learner) home(piece []cube.Face) bool { return l.solvedAt(l.slotOf(piece)) }

func (l *learner) sideOf(piece []cube.Face, colour cube.Face) cube.Face {
	slot := l.slotOf(piece)
	return side(slot[slices.Index(l.shown(slot), colour)])
}

func (l *learner) pick(homes string) {
	open := slices.DeleteFunc(strings.Fields(homes), l.solvedAt)
	l.piece = l.wanted(open[l.rng.IntN(len(open))])
}

// breaks makes some moves, and reports whether they took a finished edge from the cross.
func (l *learner) breaks(notation string) bool {
	finished := strings.Join(slices.DeleteFunc(strings.Fields(bottomEdges), func(slot string) bool { return !l.solvedAt(slot) }), " ")
	l.do(notation)
	return l.count(finished, l.solvedAt) < len(strings.Fields(finished))
}

func (l *learner) done(stage lesson.Stage) bool {
	all := func(slots string, test func(string) bool) bool {
		return l.count(slots, test) == len(strings.Fields(slots))
	}
	twoLayers := func() bool { return all(bottomEdges+" FR FL BR BL "+bottomCorners, l.solvedAt) }
	switch stage.Key {
	case "cross":
		return all(bottomEdges, l.solvedAt)
	case "corners":
		return all(bottomEdges+" "+bottomCorners, l.solvedAt)
	case "middle":
		return twoLayers()
	case "top-cross", "oll-parity":
		return twoLayers() && all(topEdges, l.showsTop)
	case "top-edges":
		return twoLayers() && all(topEdges, l.solvedAt)
	case "place-corners", "pll-parity":
		return l.done(lesson.TopEdges) && all(topCorners, l.inPlace)
	case "oll":
		return twoLayers() && all(topEdges+" "+topCorners, l.showsTop)
	case "2x2-layer":
		return all(bottomCorners, l.solvedAt)
	case "2x2-place":
		return all(bottomCorners, l.solvedAt) && all(topCorners, l.inPlace)
	case "centres":
		return all("U R F D L B", func(name string) bool { return l.centresOf(name, l.colour(name)) == 4 })
	case "edge-pairs":
		return l.done(lesson.Centres) && len(l.unpaired()) == 0
	default:
		return l.state.IsSolved()
	}
}

// anchor takes a 2x2 in any grip that has the first colour down at the back left, unless it has a corner home.
func (l *learner) anchor() {
	for l.count(bottomCorners, l.solvedAt) == 0 {
		l.state = l.state.Apply(grip.Routes[l.rng.IntN(grip.Count)]...)
		l.sides = grip.Of(cube.Rotation(cube.U, l.rng.IntN(4)))
	}
}

// centre returns the colour of one of the four centre pieces on a side, counting row by row.
func (l *learner) centre(name string, piece int) cube.Face {
	return l.state.At(geometry.Of(4).Centres[4*int(side(name[0]))+piece])
}

func (l *learner) centresOf(name string, colour cube.Face) (count int) {
	for piece := range 4 {
		if l.centre(name, piece) == colour {
			count++
		}
	}
	return count
}

func (l *learner) holdNextCentre() {
	for _, colour := range []cube.Face{cube.D, cube.U, cube.F, cube.R, cube.B} {
		for l.colour("U") != colour {
			l.do([]string{"x", "z"}[l.rng.IntN(2)])
		}
		if l.centresOf("U", colour) < 4 {
			return
		}
	}
}

// unpaired returns the slots, as package geometry numbers them, of the first piece of each edge that is apart.
func (l *learner) unpaired() (slots []int) {
	for slot := 0; slot < 24; slot += 2 {
		if !sameColours(l.wing(slot), l.wing(slot+1)) {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (l *learner) wing(slot int) []cube.Face {
	stickers := geometry.Of(4).Edges[slot]
	return []cube.Face{l.state.At(stickers[0]), l.state.At(stickers[1])}
}

func (l *learner) pickWings() {
	open := l.unpaired()
	first := open[l.rng.IntN(len(open))] + l.rng.IntN(2)
	l.wings = []int{first}
	for slot := range 24 {
		if slot != first && sameColours(l.wing(slot), l.wing(first)) {
			l.wings = append(l.wings, slot)
		}
	}
	if spare := slices.DeleteFunc(open, func(slot int) bool { return slot/2 == first/2 || slot/2 == l.wings[1]/2 }); len(spare) > 0 {
		l.wings = append(l.wings, spare[l.rng.IntN(len(spare))])
	}
}

func wingWith(sticker int) int {
	return slices.IndexFunc(geometry.Of(4).Edges, func(own [2]int) bool { return own[0] == sticker || own[1] == sticker })
}

// lineUp brings the pieces picked to some stickers by outer turns, which a person does by eye.
func (l *learner) lineUp(stickers ...int) *learner {
	var from, goal [3]int
	for i, sticker := range stickers {
		from[i], goal[i] = l.wings[i], wingWith(sticker)
	}
	var backward [18][24]int
	for turn, name := range outerTurns {
		m := testenv.Moves(l, name, 4)[0]
		for slot, own := range geometry.Of(4).Edges {
			backward[turn][slot] = wingWith(int(geometry.Of(4).Sources(int(m.Face), 1, 1, int(m.Quarters))[own[0]]))
		}
	}
	ways := map[[3]int]string{goal: " "}
	for queue := [][3]int{goal}; ways[from] == ""; queue = queue[1:] {
		for turn, name := range outerTurns {
			var before [3]int
			for i := range stickers {
				before[i] = backward[turn][queue[0][i]]
			}
			if ways[before] == "" {
				ways[before], queue = name+" "+ways[queue[0]], append(queue, before)
			}
		}
	}
	l.do(ways[from])
	return l
}

// matches compares the top layer with a diagram, whose side colours may stand for others in the same order.
func (l *learner) matches(a algs.Algorithm) bool {
	diagram, _ := a.Diagram("URFDLB")
	s := l.state.String()
	seen := " " + string([]byte{s[47], s[46], s[45]}) + " " + s[36:37] + s[0:3] + s[11:12] + s[37:38] + s[3:6] + s[10:11] +
		s[38:39] + s[6:9] + s[9:10] + " " + s[18:21] + " "
	if a.Group == algs.OLL {
		return strings.NewReplacer("R", "-", "F", "-", "L", "-", "B", "-").Replace(seen) == diagram.Cells
	}
	for range 4 {
		if seen = strings.NewReplacer("R", "F", "F", "L", "L", "B", "B", "R").Replace(seen); seen == diagram.Cells {
			return true
		}
	}
	return false
}

func (l *learner) findDiagram() {
	for _, l.diagram = range algs.Matching(l.stage.Key) {
		if tried := *l; tried.try("U", func() bool { return tried.matches(l.diagram) }) {
			return
		}
	}
	l.Fatalf("no diagram is like %v", l.state)
}

func (l *learner) doDiagram() {
	l.turn("U", func() bool { return l.matches(l.diagram) })
	l.state = l.state.Apply(l.diagram.Moves...)
}
