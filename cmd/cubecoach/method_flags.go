package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve"
)

const faceLetters = "URFDLB"

// methodFlags steer a method, wherever a solution is made.
type methodFlags struct {
	first, without       string
	twoLook, orientEdges bool
}

func (f *methodFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.first, "first", "", "beginner, cfop, blocks: the first layer's `colour`, or its letter in the state")
	flags.BoolVar(&f.twoLook, "two-look", false, "cfop: do OLL and PLL in two steps each, with 16 algorithms")
	flags.BoolVar(&f.orientEdges, "orient-edges", false, "blocks: orient the edges before finishing two layers, as Petrus does")
	flags.StringVar(&f.without, "without", "", "never turn this `face`: U, R, F, D, L or B")
}

// apply adds the flags that do not depend on the cube, and refuses those that the method cannot honour.
func (f *methodFlags) apply(opts solve.Options) (solve.Options, error) {
	switch {
	case f.first != "" && !slices.Contains([]solve.Method{solve.Beginner, solve.CFOP, solve.Blocks}, opts.Method):
		return opts, usageError("--first goes with --method beginner, cfop or blocks")
	case f.orientEdges && opts.Method != solve.Blocks:
		return opts, usageError("--orient-edges goes with --method blocks")
	case f.twoLook && opts.Method != solve.CFOP:
		return opts, usageError("--two-look goes with --method cfop")
	case f.without != "" && opts.Method != solve.TwoPhase && opts.Method != solve.Optimal:
		return opts, usageError("--without goes with --method two-phase or optimal: the %s method needs every face", opts.Method)
	}
	opts.OrientEdges, opts.TwoLook = f.orientEdges, f.twoLook
	for _, letter := range strings.NewReplacer(",", "", " ", "").Replace(strings.ToUpper(f.without)) {
		face := strings.IndexRune(faceLetters, letter)
		if face < 0 {
			return opts, usageError("--without cannot be %q: use U, R, F, D, L or B", f.without)
		}
		opts.Without = append(opts.Without, cube.Face(face))
	}
	return opts, nil
}

// forCube adds what depends on a cube's letters for the faces U R F D L B.
func (f *methodFlags) forCube(opts solve.Options, scheme string) (solve.Options, error) {
	if opts.Colors = scheme; f.first == "" {
		return opts, nil
	}
	letters := strings.Split(scheme, "")
	face := slices.Index(letters, f.first)
	if face < 0 {
		face = slices.Index(letters, strings.ToUpper(f.first))
	}
	for colour := range len(usualScheme) {
		if colours, known := coloursOf(scheme); known && strings.EqualFold(f.first, calibrate.Color(colour).String()) {
			opts.Colors, face = colours, strings.IndexByte(colours, usualScheme[colour])
		}
	}
	if face < 0 {
		return opts, usageError("--first cannot be %q: name a colour, or one of this cube's letters, %s", f.first, scheme)
	}
	opts.First = []cube.Face{cube.Face(face)}
	return opts, nil
}

// coloursOf turns a cube's letters into W Y R O G B, taking U R F D L B as the usual colours
// of those faces. Other letters tell nothing, and are given the usual colours by place.
func coloursOf(scheme string) (colours string, known bool) {
	switch {
	case strings.Trim(scheme, usualScheme) == "":
		return scheme, true
	case strings.Trim(scheme, faceLetters) == "":
		return strings.Map(func(r rune) rune { return rune(usualScheme[strings.IndexRune(faceLetters, r)]) }, scheme), true
	}
	return usualScheme, false
}
