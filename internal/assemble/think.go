package assemble

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/words"
)

// think weighs all the captures afresh, then ends the scan or asks for a face.
func (g *Guide) think() {
	e, before := &g.evidence, g.layout
	models := e.models(false)
	g.layout = e.likeliest(models[0], math.Inf(1))
	g.status.Result, g.status.Doubtful = nil, nil
	if g.fault == nil {
		g.status.Notice = ""
	}
	wanted := setOf(unseenFaces(g.layout)...)
	if v, ok := g.wholeCube(models); ok {
		g.layout = v.Layout
		if g.settle(&v) {
			return
		}
		wanted = g.recheck(&v)
	} else if wanted == 0 {
		wanted = g.leastSeen(setOf(cube.U, cube.R, cube.F, cube.D, cube.L, cube.B))
		g.status.Notice = "These faces do not make a cube yet, so let me look again"
	}
	g.status.Captured, g.status.Net = g.layout.Faces(), g.net()
	g.ask(wanted, before)
}

// wholeCube returns a verdict, unless the captures are better explained with a face still to come.
func (g *Guide) wholeCube(models []calibrate.Model) (verdict, bool) {
	e := &g.evidence
	if e.facesShown() < 6 {
		return verdict{}, false
	}
	limit := g.layout.Bound + grace
	if g.layout.Faces() == 6 {
		limit += mostStrain[e.Size]
	}
	v, ok := e.judge(models, limit)
	if !ok || !v.credible() {
		return v, false
	}
	_, lead := e.outdone(&v, models[0])
	return v, lead == 0
}

// settle ends the scan if the cube is certain, or starts again if it is certainly faulty.
func (g *Guide) settle(v *verdict) bool {
	if !v.certain() {
		return false
	}
	result, err := g.evidence.result(v, v.Layout.Pose())
	if err != nil {
		return g.reportFault(err)
	}
	g.fault = nil
	g.status = Status{Size: g.status.Size, Step: g.status.Step, Captured: 6, Net: result.Cube.String(), Result: &result}
	return true
}

// reportFault looks again at a couple of faces before it blames the cube.
func (g *Guide) reportFault(err error) bool {
	const secondLooks = 2
	if g.rechecks < secondLooks && g.fault == nil {
		return false
	}
	g.fault = err
	g.restart()
	g.status.Notice = words.Sentence(err.Error())
	return true
}

// recheck marks the doubtful stickers, and picks the face to see again.
func (g *Guide) recheck(v *verdict) faceSet {
	g.rechecks++
	doubted := g.evidence.doubts(v)
	g.status.Doubtful = marked(asHeld(doubted, v.Layout, v.Layout.Pose()))
	var faces faceSet
	for _, sticker := range marked(doubted) {
		faces |= setOf(cube.Face(sticker / (len(doubted) / 6)))
	}
	if faces == 0 {
		faces = setOf(cube.U, cube.R, cube.F, cube.D, cube.L, cube.B)
	}
	switch {
	case g.fault != nil:
	case v.loose():
		g.status.Doubtful, g.status.Notice = nil, "Some faces look alike, so let me see how they join"
	case v.Faulty:
		g.status.Notice = "A piece seems to be in wrongly, so let me look again"
	default:
		g.status.Notice = "I am not sure of the marked stickers, so let me look again"
	}
	return g.leastSeen(faces)
}

// leastSeen picks among faces the one captured least often, and of those one that is near.
func (g *Guide) leastSeen(faces faceSet) faceSet {
	var times [6]int
	for _, p := range g.layout.Placings {
		times[p.Pose.Face(cube.B)]++
	}
	var best cube.Face
	fewest := len(g.layout.Placings) + 1
	for _, side := range []cube.Face{cube.L, cube.U, cube.R, cube.D, cube.F, cube.B} {
		if face := g.layout.Pose().Face(side); faces&setOf(face) != 0 && times[face] < fewest {
			best, fewest = face, times[face]
		}
	}
	return setOf(best)
}

// ask gives the next instruction. It is the same one still if the cube has neither moved nor been away.
func (g *Guide) ask(wanted faceSet, before *arrange.Layout) {
	l := g.layout
	move := route(l.Pose(), l.Mirrored, wanted)
	n := len(l.Placings)
	moved := before == nil || before.Placings[len(before.Placings)-1] != l.Placings[n-1] || n > 1 && l.Placings[n-2].Pose != l.Pose()
	if moved || g.returned || !slices.Equal(g.status.Next, cube.Moves{move}) {
		g.status.Step++
	}
	g.status.Next, g.status.Prompt = cube.Moves{move}, rotationWords[move]
}

// net spells what has been seen, in the holder's frame.
func (g *Guide) net() string {
	l := g.layout
	letters := make([]byte, 6*l.Size*l.Size)
	for i := range letters {
		letters[i] = '?'
		if color, known := l.Plain(i); known && l.Sees(cube.Face(i/(l.Size*l.Size))) {
			letters[i] = calibrate.Letters[color]
		}
	}
	return string(asHeld(letters, l, l.Pose()))
}

// firstRepeated returns the oldest uncorrected capture of a face that a later one shows too.
func firstRepeated(placings []arrange.Placing, captures []capture) int {
	for i, p := range placings {
		again := func(q arrange.Placing) bool { return q.Pose.Face(cube.B) == p.Pose.Face(cube.B) }
		if len(captures[i].pins) == 0 && slices.ContainsFunc(placings[i+1:], again) {
			return i
		}
	}
	return 0
}
