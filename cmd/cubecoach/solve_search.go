package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/solve"
)

const faceLetters = "URFDLB"

// solveFlags holds the flags of solve that are not settings.
type solveFlags struct {
	scramble, batch     string
	stream, orientEdges bool
	without, first      string
	maxLength           int
	time                time.Duration
	nodes               int64
	megabytes           int32
}

func (f *solveFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.scramble, "scramble", "", "solve the cube that these `moves` leave")
	flags.StringVar(&f.batch, "batch", "", "solve the state on each line of a `file`; - is standard input")
	addSettings(cmd, "size", "method", "style")
	flags.IntVar(&f.maxLength, "max-length", 0, "stop at the first solution of at most this many `turns`")
	flags.DurationVar(&f.time, "time", 0, "improve the solution for this long, such as 100ms; with --max-length, a cap")
	flags.Int64Var(&f.nodes, "nodes", 0, "like --time, but counted in `positions`, so that one thread repeats exactly")
	flags.BoolVar(&f.stream, "stream", false, "print each better solution as it is found")
	flags.StringVar(&f.without, "without", "", "never turn this `face`: U, R, F, D, L or B")
	addSettings(cmd, "threads", "beam")
	flags.Int32Var(&f.megabytes, "memory", 0, "`megabytes` that the beam may take (default 512)")
	flags.BoolVar(&f.orientEdges, "orient-edges", false, "blocks: orient the edges before finishing two layers, as Petrus does")
	flags.StringVar(&f.first, "first", "", "beginner: the first layer's `colour`, or its letter in the state (default white)")
}

// search is how each cube of a command line is to be solved.
type search struct {
	solve.Options
	first string
}

func (f *solveFlags) search(opts solve.Options) (search, error) {
	if f.maxLength < 0 || f.time < 0 || f.nodes < 0 || f.megabytes < 0 {
		return search{}, usageError("--max-length, --time, --nodes and --memory cannot be negative")
	}
	if f.first != "" && opts.Method != solve.Beginner {
		return search{}, usageError("--first goes with --method beginner")
	}
	if f.orientEdges && opts.Method != solve.Blocks {
		return search{}, usageError("--orient-edges goes with --method blocks")
	}
	opts.MaxLength, opts.Time, opts.Nodes = f.maxLength, f.time, f.nodes
	opts.Memory, opts.OrientEdges = int64(f.megabytes)<<20, f.orientEdges
	for _, letter := range strings.NewReplacer(",", "", " ", "").Replace(strings.ToUpper(f.without)) {
		face := strings.IndexRune(faceLetters, letter)
		if face < 0 {
			return search{}, usageError("--without cannot be %q: use U, R, F, D, L or B", f.without)
		}
		opts.Without = append(opts.Without, cube.Face(face))
	}
	return search{opts, f.first}, nil
}

func (s search) run(ctx context.Context, reading cube.Reading) (solution solve.Solution, answer reply.Solution, err error) {
	if s.Method == solve.Beginner {
		if s.First, err = firstLayer(s.first, reading.Scheme); err != nil {
			return solution, answer, err
		}
	}
	if solution, err = solve.Solve(ctx, reading.State, s.Options); err != nil {
		return solution, answer, err
	}
	answer = reply.NewSolution(reading.State, solution)
	answer.Note = strings.Trim(reply.Note(reading)+"; "+s.shortfall(ctx, solution), "; ")
	return solution, answer, nil
}

// firstLayer finds the colour named among a cube's letters. With none named it
// takes white, as guides do, if the letters tell which that is.
func firstLayer(named, scheme string) ([]cube.Face, error) {
	letters := strings.Split(scheme, "")
	face := slices.Index(letters, "W")
	colour := -1
	for c := range len(usualScheme) {
		if strings.EqualFold(named, calibrate.Color(c).String()) {
			colour = c
		}
	}
	switch {
	case colour >= 0 && strings.Trim(scheme, usualScheme) == "":
		face = strings.IndexByte(scheme, usualScheme[colour])
	case colour >= 0 && strings.Trim(scheme, faceLetters) == "":
		face = strings.IndexByte(scheme, faceLetters[colour])
	case named != "":
		if face = slices.Index(letters, strings.ToUpper(named)); face < 0 {
			return nil, usageError("--first cannot be %q: name a colour, or one of this cube's letters, %s", named, scheme)
		}
	case face < 0:
		return nil, nil
	}
	return []cube.Face{cube.Face(face)}, nil
}

// shortfall says how a solution is less than what was asked for, if it is.
func (s search) shortfall(ctx context.Context, solution solve.Solution) string {
	tooLong := s.MaxLength > 0 && solution.Moves.Length() > s.MaxLength
	switch {
	case tooLong && solution.LowerBound > s.MaxLength:
		return fmt.Sprintf("no solution is as short as --max-length %d; this is the best found", s.MaxLength)
	case ctx.Err() != nil && !solution.Optimal:
		return "the search was stopped; this is the best solution so far"
	case tooLong:
		return fmt.Sprintf("no solution as short as --max-length %d was found; this is the best so far", s.MaxLength)
	case s.Method == solve.Optimal && !solution.Optimal:
		return "this solution is not proved to be the shortest"
	}
	return ""
}
