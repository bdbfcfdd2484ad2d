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
	// How tells a person how to do it.
	How string
	// Algorithms holds the keys, in package algs, of the algorithms that it uses.
	Algorithms []string
	// Given is true when the stage begins, and Goal when it ends.
	Given, Goal position.Goal

	aliases string
}

// Pieces returns the pieces of which the stage asks something new.
func (s Stage) Pieces() position.Set {
	return s.Goal.Placed&^s.Given.Placed | s.Goal.Oriented&^s.Given.Oriented
}

// All returns the stages of the beginner method, then those of block building.
func All() []Stage { return slices.Concat(Beginner(), Blocks()) }

// Find returns the stage with that key, name or common other name, however it is
// spaced or capitalised. The beginner stages also answer to 1 to 7.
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
	if folded(name) == "" {
		return Stage{}, fmt.Errorf("name a stage: one of %s", strings.Join(keys, ", "))
	}
	return Stage{}, fmt.Errorf("there is no stage %q; choose one of %s", name, strings.Join(keys, ", "))
}

func folded(name string) string {
	return algs.Folded(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "the "))
}
