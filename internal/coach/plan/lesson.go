package plan

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/solve"
)

// lesson is a solution as it is written. Nothing changes it once it is made.
type lesson struct {
	moves cube.Moves
	parts []part
}

// part is a stretch of a lesson's moves. A stage that has no parts is one.
type part struct {
	solve.Part
	stage      *solve.Stage
	start, end int
}

// Lesson returns the plan that teaches a solution part by part.
func Lesson(from cube.State, solution solve.Solution) Plan {
	l, start := &lesson{moves: solution.Moves}, 0
	for _, stage := range solution.Stages {
		parts := stage.Parts
		if len(parts) == 0 {
			parts = []solve.Part{{Moves: stage.Moves, Pieces: stage.Pieces}}
		}
		for _, p := range parts {
			l.parts = append(l.parts, part{p, &stage, start, start + len(p.Moves)})
			start += len(p.Moves)
		}
	}
	return Plan{From: from, Moves: solution.Moves, lesson: l}
}

// from returns the parts from the one that holds a move.
func (l *lesson) from(at int) []part {
	if i := slices.IndexFunc(l.parts, func(p part) bool { return at < p.end }); i >= 0 {
		return l.parts[i:]
	}
	return nil
}

// endOfRun returns where the first algorithm ends, with its repeats, for the piece that a move is about.
// Without one it returns the move's own place.
func (l *lesson) endOfRun(at int) int {
	next, found := l.algorithmFor(at)
	if !found {
		return at
	}
	return next.end + (next.Repeats-next.Repeat)*len(next.Moves)
}

func (l *lesson) algorithmFor(at int) (_ part, found bool) {
	parts := l.from(at)
	for _, p := range parts {
		if p.stage != parts[0].stage || p.Piece != parts[0].Piece {
			break
		}
		if p.Algorithm != "" {
			return p, true
		}
	}
	return part{}, false
}

// undo returns the moves that lead back to the lesson.
func (p Plan) undo() cube.Moves {
	if p.lesson == nil {
		return nil
	}
	return p.Moves[:len(p.Moves)-len(p.lesson.moves)+p.at]
}

// Place is where in a lesson a cube stands.
type Place struct {
	Stage *solve.Stage
	solve.Part
	// Index is that of the part's next move.
	Index int
	// Stickers lists where those of the part's pieces are now.
	Stickers []int
	// Undoing says that turns must be taken back before the part goes on.
	Undoing bool
	// Coming names the algorithm that the part is, or prepares for, and ComingKey is its key.
	Coming, ComingKey string
	// PiecesLeft counts those that the parts of this kind of stage have yet to finish.
	PiecesLeft int
}

// Place returns where the plan stands, unless it is no lesson or has come to its end.
func (p Plan) Place() (_ Place, ok bool) {
	if p.lesson == nil {
		return Place{}, false
	}
	at, undo := p.at, p.undo()
	undoing := undo.Length() > 0
	// The second quarter of a half turn is still that turn, and a slip after the last one still belongs to it.
	if at > 0 && len(undo) == 1 && isHalfOf(p.lesson.moves[at-1], undo[0]) {
		at, undoing = at-1, false
	} else if at == len(p.lesson.moves) && undoing {
		at--
	}
	parts := p.lesson.from(at)
	if len(parts) == 0 {
		return Place{}, false
	}
	now := parts[0]
	coming, _ := p.lesson.algorithmFor(at)
	place := Place{Stage: now.stage, Part: now.Part, Index: at - now.start, Undoing: undoing, Coming: coming.Algorithm, ComingKey: coming.AlgorithmKey}
	for i, next := range parts {
		if next.stage.Key == now.stage.Key && (i == 0 || next.Piece != parts[i-1].Piece) {
			place.PiecesLeft++
		}
	}
	marked := slices.Concat(now.Pieces...)
	sources := filter.Sources(p.From.Size(), slices.Concat(p.lesson.moves[now.start:p.at], undo.Inverse())...)
	for position := range 6 * p.From.Size() * p.From.Size() {
		if slices.Contains(marked, int(sources[position])) {
			place.Stickers = append(place.Stickers, position)
		}
	}
	return place, true
}

func isHalfOf(whole, m cube.Move) bool {
	quarter := m.Quarters != 2
	m.Quarters = 2
	return quarter && m == whole
}

// Peeking returns the plan with a rotation first, and back, if the camera could not tell whether
// the rest of the algorithm in hand has been made. Someone who runs through it may well have.
func (p Plan) Peeking(contrast *Contrast) (_ Plan, needed bool) {
	place, ok := p.Place()
	if !ok || place.Algorithm == "" || place.Index == 0 || len(p.undo()) > 0 {
		return p, false
	}
	rest := place.Moves[place.Index:]
	if len(p.Next(contrast)) <= len(rest) {
		return p, false
	}
	rotation := contrast.Revealing(p.From, []cube.State{p.From.Apply(rest...)}, []float64{1})
	p.Moves = slices.Concat(cube.Moves{rotation, rotation.Inverse()}, p.Moves)
	return p, true
}
