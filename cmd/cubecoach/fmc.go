package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/domino"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
)

func init() { register(newFMCCommand) }

const maxLines = 1000

var (
	fmcSteps  = map[string]func(context.Context, domino.Request) ([]domino.Line, error){"eo": domino.EO, "dr": domino.DR}
	axisNames = []string{cube.U: "U/D", cube.R: "R/L", cube.F: "F/B"}
	switching = []string{domino.Never: "never", domino.Before: "before", domino.Within: "within"}
)

type fmcFlags struct {
	scramble, after, axis, niss string
	count, maxLength            int
}

func newFMCCommand(a *app) *cobra.Command {
	var f fmcFlags
	cmd := &cobra.Command{
		Use:   "fmc eo|dr --scramble MOVES",
		Short: "List the edge orientations or domino reductions of a scramble",
		Long: `List the shortest edge orientations (eo) or domino reductions (dr) of a 3x3, as
a fewest-moves competitor writes them. Turns in round brackets are on the inverse
scramble (NISS). A step's last turn may always go either way, and only the
clockwise one is listed.

The scramble may also be the second argument, and a state may stand in for it.`,
		Example: `  cubecoach fmc eo --scramble "R' U' F D2 L2 F R2 U2 B D' L B2 U R F' R' U' F"
  cubecoach fmc dr --scramble "R' U' F D2 L2 F R2 U2 B D' L B2 U R F' R' U' F" --niss before`,
		ValidArgs: []string{"eo\tedge orientation", "dr\tdomino reduction"},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 || fmcSteps[strings.ToLower(args[0])] == nil {
				return usageError("name the step to list: eo or dr")
			}
			if given := cmd.Flags().Changed("scramble"); given == (len(args) > 1) {
				return usageError(`give one scramble, in quotes: --scramble "R U F"`)
			} else if !given {
				f.scramble = strings.Join(args[1:], " ")
			}
			state, request, err := f.request()
			if err != nil {
				return err
			}
			lines, err := fmcSteps[strings.ToLower(args[0])](cmd.Context(), request)
			if err != nil {
				return err
			}
			return a.printLines(state, request.After, lines)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.scramble, "scramble", "", "the `moves` that scramble the cube")
	flags.StringVar(&f.after, "after", "", "go on from these `moves`, such as an EO of your own")
	flags.StringVar(&f.axis, "axis", "", "only this `axis`: ud, rl or fb")
	flags.StringVar(&f.niss, "niss", "within", "`when` to switch to the inverse: never, before a step, or also within one")
	flags.IntVar(&f.count, "count", 10, "how many to list")
	flags.IntVar(&f.maxLength, "max-length", 0, "list none with more than this many `turns` in all")
	return cmd
}

func (f fmcFlags) request() (state cube.State, r domino.Request, err error) {
	r = domino.Request{Switching: domino.Switching(slices.Index(switching, strings.ToLower(f.niss))), Count: f.count, Longest: f.maxLength}
	for axis, name := range axisNames {
		if asked := algs.Folded(f.axis); asked != "" && strings.Trim(asked, algs.Folded(name)) == "" {
			r.Axes = []cube.Face{cube.Face(axis)}
		}
	}
	switch {
	case r.Switching < 0:
		return state, r, usageError("--niss cannot be %q: use %s", f.niss, strings.Join(switching, ", "))
	case f.axis != "" && r.Axes == nil:
		return state, r, usageError("--axis cannot be %q: use ud, rl or fb", f.axis)
	case f.count < 1 || f.count > maxLines || f.maxLength < 0:
		return state, r, usageError("--count must be from 1 to %d, and --max-length cannot be negative", maxLines)
	}
	if state, err = stateOrScramble(f.scramble); err != nil {
		return state, r, err
	}
	r.Scramble = position.Of(state)
	r.After, err = insertion.ReadSwitched(f.after)
	return state, r, err
}

type lineReply struct {
	Moves  string      `json:"moves"`
	Length int         `json:"length"`
	Stages []stepReply `json:"stages"`
}

type stepReply struct {
	Name    string `json:"name"`
	Axis    string `json:"axis"`
	Normal  string `json:"normal"`
	Inverse string `json:"inverse"`
}

func (a *app) printLines(state cube.State, after insertion.Switched, lines []domino.Line) error {
	if a.json {
		replies := make([]lineReply, len(lines))
		for i, line := range lines {
			replies[i] = lineReply{Moves: line.Turns(after).String(), Length: line.Last().Total}
			for _, step := range line {
				replies[i].Stages = append(replies[i].Stages, stepReply{step.Name, axisNames[step.Axis], step.Normal.String(), step.Inverse.String()})
			}
		}
		return a.printJSON(struct {
			State string      `json:"state"`
			Found []lineReply `json:"found"`
		}{state.String(), replies})
	}
	if len(lines) == 0 {
		a.stdout.Printf("None was found. Allow more turns, another axis or more switching.\n")
	}
	for i, line := range lines {
		if i > 0 && len(line) > 1 {
			a.stdout.Printf("\n")
		}
		for k, step := range line {
			before := line[:k].Turns(after)
			own := len(step.Normal) + len(step.Inverse)
			count := insertion.Count(own, len(before.Normal)+len(before.Inverse)+own-step.Total, step.Total)
			a.stdout.Printf("%s %s\n", a.stdout.Bold(fmt.Sprintf("%-24v", step.Switched)), a.stdout.Dim(fmt.Sprintf("// %s on %s %s", step.Name, axisNames[step.Axis], count)))
		}
	}
	return nil
}
