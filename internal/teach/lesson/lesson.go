// Package lesson describes the stages of the human methods: what each must
// achieve, why, and how a person does it. Goals are given for a cube held with
// its first layer at the bottom.
package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
)

// Stage is one stage of a method.
type Stage struct {
	// Key is a short name that never changes, such as "top-cross".
	Key  string
	Name string
	// Why says in one sentence what the stage is for.
	Why string
	// Rules tell a person how to do it. They are gone through in order, again and
	// again, until the stage is done.
	Rules []string
	// Algorithms holds the keys, in package algs, of the algorithms that it uses.
	Algorithms []string
	// Given is true when the stage begins, and Goal when it ends. They take a 4x4
	// as a 3x3, and so say nothing of its centres and edge pairs.
	Given, Goal position.Goal
	// Case, if set, narrows the stage to the case of the algorithm with that key.
	Case string

	aliases string
}

// How returns the rules as one paragraph.
func (s Stage) How() string { return strings.Join(s.Rules, " ") }

// Pieces returns the pieces of which the stage asks something new.
func (s Stage) Pieces() position.Set {
	return s.Goal.Placed&^s.Given.Placed | s.Goal.Oriented&^s.Given.Oriented
}

// Course is the stages of one method on one size of cube.
type Course struct {
	Key, Name string
	// Method is its name in package solve.
	Method string
	Size   int
	Stages []Stage
}

// Courses returns every course, in the order in which to learn them.
func Courses() []Course {
	return []Course{
		{"beginner", "The beginner method", "beginner", 3, Beginner()},
		{"2x2", "The 2x2", "beginner", 2, Pocket()},
		{"4x4", "The 4x4", "beginner", 4, Reduction()},
		{"cfop", "CFOP", "cfop", 3, CFOP()},
		{"blocks", "Block building", "blocks", 3, Blocks()},
	}
}

// Course returns the course that the stage belongs to.
func (s Stage) Course() Course {
	for _, course := range Courses() {
		if slices.ContainsFunc(course.Stages, func(own Stage) bool { return own.Key == s.Key }) {
			return course
		}
	}
	return Course{}
}

// All returns the stages of every course.
func All() (stages []Stage) {
	for _, course := range Courses() {
		stages = append(stages, course.Stages...)
	}
	return stages
}

// Find returns the stage with that key, name or common other name, however it is
// spaced or capitalised. The beginner stages also answer to 1 to 7. The name of one
// OLL or PLL case gives its stage, narrowed to that case.
func Find(name string) (Stage, error) {
	var keys []string
	for i, stage := range All() {
		names := append(strings.Fields(stage.aliases), stage.Key, stage.Name)
		if i < len(Beginner()) {
			names = append(names, strconv.Itoa(i+1))
		}
		if slices.ContainsFunc(names, func(known string) bool { return folded(known) == folded(name) }) {
			return stage, nil
		}
		keys = append(keys, stage.Key)
	}
	if found := algs.Matching(folded(name)); len(found) == 1 && strings.Trim(name, "0123456789 ") != "" {
		if stage, ok := map[string]Stage{algs.OLL: OLL, algs.PLL: PLL}[found[0].Group]; ok {
			stage.Case, stage.Algorithms = found[0].Key, []string{found[0].Key}
			return stage, nil
		}
	}
	choices := strings.Join(keys, ", ") + `, or a case such as "OLL 21" or "T perm"`
	if folded(name) == "" {
		return Stage{}, fmt.Errorf("name a stage: one of %s", choices)
	}
	return Stage{}, fmt.Errorf("there is no stage %q; choose one of %s", name, choices)
}

func folded(name string) string {
	return algs.Folded(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "the "))
}
