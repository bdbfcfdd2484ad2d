package api

import (
	"math/rand/v2"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/words"
)

// CatalogReply is what never changes while the program runs.
type CatalogReply struct {
	Methods    []Method          `json:"methods"`
	Words      map[string]string `json:"words"`
	Steps      []Step            `json:"steps"`
	Algorithms []Algorithm       `json:"algorithms"`
}

// Step is one step of the beginner method.
type Step struct {
	Key        string   `json:"key"`
	Name       string   `json:"name"`
	Why        string   `json:"why"`
	How        string   `json:"how"`
	Algorithms []string `json:"algorithms,omitempty"`
	// Goal is the cube after the step, with what does not yet matter left blank.
	Goal string `json:"goal"`
}

// Algorithm is a named sequence and the case that it solves.
type Algorithm struct {
	Key    string `json:"key"`
	Name   string `json:"name"`
	Group  string `json:"group"`
	Moves  string `json:"moves"`
	Effect string `json:"effect"`
	// Colors is the cube to play the moves on.
	Colors string `json:"colors"`
}

// Catalog lists the words for each move, the beginner steps and the algorithms.
func Catalog() CatalogReply {
	result := CatalogReply{Methods: Methods(), Words: moveWords()}
	stages := lesson.Beginner()
	for k, stage := range stages {
		example := cube.Solved(3)
		if k+1 < len(stages) {
			example = practice.Draw(stages[k+1], rand.New(rand.NewPCG(1, 1)))
		}
		result.Steps = append(result.Steps, Step{stage.Key, stage.Name, stage.Why, stage.How(), stage.Algorithms, goalOf(stage, example)})
	}
	for _, a := range algs.All() {
		result.Algorithms = append(result.Algorithms,
			Algorithm{a.Key, a.Name, a.Group, a.Moves.String(), a.Effect, a.Case().Spell(practice.Scheme)})
	}
	return result
}

// goalOf shows what a stage asks for, on a cube that has it done.
func goalOf(stage lesson.Stage, done cube.State) string {
	pieces := position.Of(done)
	placed := slices.Concat(append(pieces.Stickers(stage.Goal.Placed), geometry.Of(3).Centres)...)
	oriented := slices.Concat(pieces.Stickers(stage.Goal.Oriented)...)
	colors := []byte(done.Spell(practice.Scheme))
	for sticker := range colors {
		showsTop := slices.Contains(oriented, sticker) && done.At(sticker) == cube.U
		if !showsTop && !slices.Contains(placed, sticker) {
			colors[sticker] = blank
		}
	}
	return string(colors)
}

// moveWords describes every move as the coach does, but with no camera in the room.
func moveWords() map[string]string {
	phrases := map[string]string{}
	for face := cube.U; face <= cube.B; face++ {
		for _, layers := range [][2]int8{{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, -2}, {1, -1}} {
			for _, quarters := range []int8{1, 2, 3} {
				move := cube.Move{Face: face, First: layers[0], Last: layers[1], Quarters: quarters}
				if _, known := phrases[move.String()]; !known {
					phrases[move.String()] = words.Describe(cube.Moves{move}, viewpoint.Shared)
				}
			}
		}
	}
	return phrases
}
