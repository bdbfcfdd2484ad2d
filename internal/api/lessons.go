package api

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// Lessons is what the Learn part shows. None of it needs a search or a table.
type Lessons struct {
	Courses    []Course    `json:"courses"`
	Algorithms []Algorithm `json:"algorithms"`
	// TwoLook holds the keys of the algorithms of the two-look last layer.
	TwoLook  []string  `json:"two_look"`
	Examples []Example `json:"examples"`
}

// Course is the steps of one method on one size of cube.
type Course struct {
	Key   string `json:"key"`
	Name  string `json:"name"`
	Size  int    `json:"size"`
	Steps []Step `json:"steps"`
}

// Step is one stage of a course.
type Step struct {
	Key        string   `json:"key"`
	Name       string   `json:"name"`
	Why        string   `json:"why"`
	Rules      []string `json:"rules"`
	Algorithms []string `json:"algorithms,omitempty"`
	// Goal is the cube after the step, with what does not yet matter left blank.
	Goal string `json:"goal"`
}

// Algorithm is a named sequence and the case that it solves.
type Algorithm struct {
	Key    string `json:"key"`
	Name   string `json:"name"`
	Group  string `json:"group"`
	Family string `json:"family,omitempty"`
	Moves  string `json:"moves"`
	Effect string `json:"effect"`
	// Colors is the cube to play the moves on.
	Colors  string         `json:"colors"`
	Diagram *reply.Diagram `json:"diagram,omitempty"`
}

// Example is a few moves to play on a cube.
type Example struct {
	Topic  string  `json:"topic"`
	Title  string  `json:"title"`
	Words  string  `json:"words"`
	Colors string  `json:"colors"`
	Moves  string  `json:"moves"`
	Pieces [][]int `json:"pieces,omitempty"`
}

func lessons() (all Lessons) {
	for _, c := range lesson.Courses() {
		course := Course{Key: c.Key, Name: c.Name, Size: c.Size}
		for _, stage := range c.Stages {
			course.Steps = append(course.Steps, Step{stage.Key, stage.Name, stage.Why, stage.Rules, stage.Algorithms, goalOf(stage, c.Size)})
		}
		all.Courses = append(all.Courses, course)
	}
	for _, a := range algs.All() {
		all.Algorithms = append(all.Algorithms, Algorithm{
			a.Key, a.Name, a.Group, a.Family, a.Moves.String(), a.Effect, a.Case().Spell(practice.Scheme), reply.NewDiagram(a, practice.Scheme),
		})
	}
	for _, a := range algs.Matching(algs.TwoLook) {
		all.TwoLook = append(all.TwoLook, a.Key)
	}
	for _, e := range lesson.Examples() {
		start := e.Start()
		all.Examples = append(all.Examples, Example{e.Topic, e.Title, e.Words, start.Spell(practice.Scheme), e.Moves, position.Of(start).Stickers(e.Pieces)})
	}
	return all
}

// goalOf shows what a stage asks for. A piece that need only be in its place is shown twisted.
func goalOf(stage lesson.Stage, size int) string {
	solved := cube.Solved(size).Spell(practice.Scheme)
	colors := slices.Repeat([]byte{blank}, len(solved))
	for _, sticker := range geometry.Of(size).Centres {
		colors[sticker] = solved[sticker]
	}
	twists := [8]int{1, 2, 0, 0} // of the top corners, which must come to whole turns
	for piece := range position.All.Each {
		stickers := piece.Stickers(size)
		for k, sticker := range stickers {
			switch placed, oriented := stage.Goal.Placed.Has(piece), stage.Goal.Oriented.Has(piece); {
			case placed && !oriented:
				colors[sticker] = solved[stickers[(k+twists[piece])%len(stickers)]]
			case placed, oriented && sticker < size*size, stage.Key == lesson.EdgePairs.Key && !piece.IsCorner():
				colors[sticker] = solved[sticker]
			}
		}
	}
	return string(colors)
}

func practiceCase(ctx context.Context, step string, rng *rand.Rand) (ScrambleReply, error) {
	stage, err := lesson.Find(step)
	if err != nil {
		return ScrambleReply{}, fault.New("request", "%w", err)
	}
	drawn, err := practice.New(ctx, stage, rng)
	if err != nil {
		return ScrambleReply{}, err
	}
	answer, err := drawn.Answer(ctx, stage)
	result := newScrambleReply(drawn.State.Size(), drawn.Scramble, practice.Scheme)
	result.Answer = reply.Stages(answer)
	return result, err
}
