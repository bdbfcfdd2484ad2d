// Command generate writes the last-layer sequences to the file that it is given.
// It takes about a minute.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/solve/internal/lastlayer"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

const (
	searched = 14 // every sequence this short is tried
	states   = 62208
)

// families keeps the shortest sequence known for each family of states.
type families struct {
	of       map[position.Position]int
	shortest []position.Turns
}

func (f *families) offer(turns position.Turns) {
	if i, known := f.of[position.Solved.After(turns...)]; known {
		if len(turns) < len(f.shortest[i]) {
			f.shortest[i] = slices.Clone(turns)
		}
		return
	}
	for _, member := range lastlayer.Family(turns) {
		for _, before := range stage.TopTurns {
			for _, after := range stage.TopTurns {
				f.of[before.Effect.After(member...).Then(&after.Effect)] = len(f.shortest)
			}
		}
	}
	f.shortest = append(f.shortest, slices.Clone(turns))
}

// combine reaches the few families beyond the search by two sequences that merge.
func (f *families) combine() {
	const shortSecond = 10
	known := slices.Clone(f.shortest)
	var joined position.Turns
	for _, second := range known {
		if len(second) > shortSecond {
			continue
		}
		for _, member := range lastlayer.Family(second) {
			for _, first := range known {
				for _, between := range stage.TopTurns {
					joined = append(joined[:0], first...).Join(between.Turns...).Join(member...)
					f.offer(joined)
					f.offer(append(joined[:0], member...).Join(between.Turns...).Join(first...))
				}
			}
		}
	}
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	f := families{of: map[position.Position]int{}}
	f.offer(nil)
	// Any sequence has a relative that opens with one of these.
	openings := cube.Moves{cube.Turn(cube.R, 1), cube.Turn(cube.R, 2), cube.Turn(cube.D, 1), cube.Turn(cube.D, 2)}
	stage.Loops{
		Keep: position.All &^ position.Layer(cube.U), Longest: searched, Stored: 6, Openings: position.TurnsOf(openings),
	}.Each(f.offer)
	f.combine()
	if len(f.of) != states {
		log.Fatalf("reached %d states of %d", len(f.of), states)
	}

	slices.SortFunc(f.shortest, func(a, b position.Turns) int { return cmp.Or(len(a)-len(b), slices.Compare(a, b)) })
	var text strings.Builder
	fmt.Fprintln(&text, "# Made by go generate; do not edit.")
	for _, turns := range f.shortest[1:] {
		fmt.Fprintln(&text, turns)
	}
	if err := os.WriteFile(os.Args[1], []byte(text.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}
