package assemble

import (
	"cmp"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/words"
)

// decide takes in an assembly, then ends the scan or asks for a face.
func (g *Guide) decide(job *Job) {
	e, before, faces := &g.evidence, g.layout, g.status.Captured
	if g.layout = job.layout; job.whole != nil {
		g.layout = job.whole.Layout
	}
	g.status.Captured, g.status.Net, g.status.Doubtful = g.layout.Faces(), net(g.layout), nil
	g.status.Snapped = g.status.Captured > faces
	if len(e.captures) > len(job.evidence.captures) {
		// The cube has moved on since, so neither its grip nor an instruction would hold.
		g.makeRoom()
		g.order()
		return
	}
	if g.fault == nil {
		g.status.Notice = ""
	}
	wanted := unseenFaces(g.layout)
	if est := job.whole; est != nil {
		if g.convinced(est) && g.accept(est) {
			return
		}
		wanted = leastSeen(g.layout, e.Viewpoint, g.recheck(est))
	} else if wanted == 0 {
		wanted = leastSeen(g.layout, e.Viewpoint, allFaces)
		g.status.Notice = words.NoticeNoCubeYet
	}
	g.ask(wanted, before)
	g.makeRoom()
}

// convinced reports whether more faces would add nothing. An unusual scheme on a cube without
// centres must foretell a few, and a mirror gets a few more rotations in which to show itself.
func (g *Guide) convinced(est *estimate) bool {
	const extraLooks = 3
	e := &g.evidence
	if g.rechecks >= extraLooks {
		e.placed = true
		return est.certain()
	}
	return est.certain() && !e.schemeInDoubt(est.Layout) && (g.options.Unguided || !e.mirrorInDoubt(est.Layout))
}

// accept ends the scan with a certain cube. For a faulty one it reports false until
// a couple of faces have been seen again, and then names the fault. Unless that can be mended in hand, it starts afresh.
func (g *Guide) accept(est *estimate) bool {
	const rechecksBeforeFault = 2
	switch result, err := g.evidence.result(est, est.Layout.Grip()); {
	case err == nil || g.options.Mendable && est.Faulty && g.rechecks >= rechecksBeforeFault:
		g.fault = nil
		g.status = Status{Size: g.status.Size, Step: g.status.Step, Captured: 6, Snapped: true, Net: result.Cube.String(), Result: &result}
	case g.rechecks < rechecksBeforeFault && g.fault == nil:
		return false
	default:
		g.fault = err
		g.restart()
		g.status.Notice = words.Sentence(err.Error())
	}
	return true
}

// recheck marks the doubtful stickers, and returns the faces worth seeing again.
func (g *Guide) recheck(est *estimate) (faces faceSet) {
	g.rechecks++
	disputed := g.evidence.disputed(est)
	g.status.Doubtful = marked(asHeld(disputed, est.Layout, est.Layout.Grip()))
	switch {
	case g.fault != nil:
	case est.onlyJoiningInDoubt():
		g.status.Doubtful, g.status.Notice = nil, words.NoticeAlikeFaces
	case est.Faulty:
		g.status.Notice = words.NoticeSuspectPiece
	case est.certain() && g.evidence.mirrorInDoubt(est.Layout):
		g.status.Doubtful, g.status.Notice = nil, words.NoticeMaybeMirrored
		return setOf(est.Layout.Grip()[g.options.Viewpoint.Across(keyframe.Right)])
	case est.certain():
		g.status.Doubtful, g.status.Notice = nil, words.NoticeUnusualScheme
		return allFaces
	default:
		g.status.Notice = words.NoticeUnsureStickers
	}
	for _, sticker := range marked(disputed) {
		faces |= setOf(faceOf(sticker, est.Layout.Size))
	}
	return cmp.Or(faces, allFaces)
}

// ask gives the next instruction. It is the same one still if the cube has neither moved nor been away.
func (g *Guide) ask(wanted faceSet, before *arrange.Layout) {
	l, from := g.layout, g.options.Viewpoint
	edge := route(l, from, wanted)
	next := instruction{cube.Moves{keyframe.Revealing(edge, from)}, words.PromptShowSide(from.Across(edge))}
	n := len(l.Placements)
	moved := before == nil || before.Placements[len(before.Placements)-1] != l.Placements[n-1] || n > 1 && l.Placements[n-2].Grip != l.Grip()
	if g.asked = next; moved || g.returned || !slices.Equal(g.status.Next, next.next) {
		g.instruct(next)
	} else {
		g.askAgainAt = g.now + stallTime // unless that was a glimpse in the middle of the rotation
	}
}

func unseenFaces(l *arrange.Layout) (faces faceSet) {
	for face := cube.U; face <= cube.B; face++ {
		if !l.Sees(face) {
			faces |= setOf(face)
		}
	}
	return faces
}

// net spells what has been seen, in the holder's frame.
func net(l *arrange.Layout) string {
	letters := make([]byte, 6*l.Size*l.Size)
	for i := range letters {
		letters[i] = '?'
		if color, known := l.Cheapest(i); known && l.Sees(faceOf(i, l.Size)) {
			letters[i] = calibrate.Letters[color]
		}
	}
	return string(asHeld(letters, l, l.Grip()))
}
