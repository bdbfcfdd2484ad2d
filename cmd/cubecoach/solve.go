package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/reply"
	"github.com/cubecoach/cubecoach/solve"
)

func init() { register(newSolveCommand) }

// solveFlags holds the flags of solve that are not settings.
type solveFlags struct {
	scramble, batch string
	maxLength       int
	time            time.Duration
	nodes           int64
	without         string
	stream          bool
}

func newSolveCommand(a *app) *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve STATE | --scramble MOVES | --batch FILE",
		Short: "Solve a cube given as letters or as moves",
		Long: "Solve a cube given as letters or as moves. Ctrl-C ends a long search and prints\nthe best solution so far.\n\n" +
			stateHelp,
		Example: `  cubecoach solve DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD
  cubecoach solve --scramble "R U R' F2 D L' B" --method beginner
  cubecoach solve --scramble "Rw U2 F' Uw" --size 4
  cubecoach solve --scramble "(R U2 F' D)5" --time 1s --stream
  cubecoach solve --batch cubes.txt --max-length 20 --json`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.runSolve(cmd, args, f) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.scramble, "scramble", "", "solve the cube that these `moves` leave")
	flags.StringVar(&f.batch, "batch", "", "solve the state on each line of a `file`; - is standard input")
	flags.IntVar(&f.maxLength, "max-length", 0, "stop at the first solution of at most this many `turns`")
	flags.DurationVar(&f.time, "time", 0, "improve the solution for this long, such as 100ms; with --max-length, a cap")
	flags.Int64Var(&f.nodes, "nodes", 0, "like --time, but counted in `positions`, so that one thread repeats exactly")
	flags.StringVar(&f.without, "without", "", "never turn this `face`: U, R, F, D, L or B")
	flags.BoolVar(&f.stream, "stream", false, "print each better solution as it is found")
	addSettings(cmd, "size", "method", "style", "threads", "beam")
	return cmd
}

func (a *app) runSolve(cmd *cobra.Command, args []string, f solveFlags) error {
	opts, err := f.options(a.config.SolveOptions())
	if err != nil {
		return err
	}
	var reading cube.Reading
	switch state, moves, list := len(args) > 0, cmd.Flags().Changed("scramble"), cmd.Flags().Changed("batch"); {
	case state && moves:
		return usageError(`give a state or --scramble, not both; moves go in quotes: --scramble "R U R'"`)
	case list && (state || moves || f.stream):
		return usageError("--batch cannot be combined with a state, --scramble or --stream")
	case list:
		return a.solveBatch(cmd.Context(), f.batch, opts)
	case moves:
		reading, err = scrambled(f.scramble, cmp.Or(a.config.Size, usualSize))
	case state:
		reading, err = a.readState(args, cmd.Flags().Changed("size"))
	default:
		return usageError("give a cube: its state, --scramble MOVES or --batch FILE")
	}
	if err != nil {
		return err
	}
	return a.solveOne(cmd.Context(), reading, opts, f.stream)
}

func (f solveFlags) options(opts solve.Options) (solve.Options, error) {
	if f.maxLength < 0 || f.time < 0 || f.nodes < 0 {
		return opts, usageError("--max-length, --time and --nodes cannot be negative")
	}
	opts.MaxLength, opts.Time, opts.Nodes = f.maxLength, f.time, f.nodes
	for _, letter := range strings.NewReplacer(",", "", " ", "").Replace(strings.ToUpper(f.without)) {
		face := strings.IndexRune("URFDLB", letter)
		if face < 0 {
			return opts, usageError("--without cannot be %q: use U, R, F, D, L or B", f.without)
		}
		opts.Without = append(opts.Without, cube.Face(face))
	}
	return opts, nil
}

func scrambled(text string, size int) (cube.Reading, error) {
	moves, err := cube.ParseMoves(text, size)
	if err != nil {
		return cube.Reading{}, err
	}
	return cube.Reading{State: cube.Solved(size).Apply(moves...), Scheme: usualScheme}, nil
}

// readState reads the arguments of solve, and recognises what was meant for a flag.
func (a *app) readState(args []string, sizeGiven bool) (cube.Reading, error) {
	reading, err := a.readCube(args)
	if err == nil && sizeGiven && a.config.Size != 0 && a.config.Size != reading.State.Size() {
		return reading, usageError("--size is %d, but the state is of a %[2]dx%[2]d; leave --size out", a.config.Size, reading.State.Size())
	}
	if fault, ok := errors.AsType[*cube.Error](err); ok && (fault.Code == "length" || fault.Code == "letter") {
		text := strings.Join(args, " ")
		// A short state spells moves too, but has no amounts in it.
		if _, notMoves := cube.ParseMoves(text, 4); notMoves == nil && (strings.ContainsAny(text, "'’2") || len(text) < 12) {
			return reading, fmt.Errorf("%w. If these are moves, put --scramble before them", err)
		}
	}
	return reading, err
}

func (a *app) solveOne(ctx context.Context, reading cube.Reading, opts solve.Options, stream bool) error {
	watcher := &searchWatcher{app: a, state: reading.State, stream: stream}
	opts.Progress, opts.Improved = watcher.progress, watcher.improved
	solution, err := solve.Solve(ctx, reading.State, opts)
	a.stderr.Status("")
	if err != nil {
		return err
	}
	answer, shortfall := reply.NewSolution(reading.State, solution), shortfall(ctx, solution, opts)
	if a.json {
		answer.Note = joinNotes(reply.Note(reading), shortfall)
		return a.printJSON(answer)
	}
	if shortfall != "" {
		a.note("%s", shortfall)
	}
	if stream {
		a.stdout.Printf("\n")
	}
	a.printNet(reading)
	a.stdout.Printf("%s", a.stdout.Solution(solution))
	if len(solution.Moves) > 0 {
		a.stdout.Printf("\n%s\n", a.stdout.Dim("Watch it: "+answer.Twizzle))
	}
	return nil
}

// shortfall says how a solution is less than what was asked for, if it is.
func shortfall(ctx context.Context, solution solve.Solution, opts solve.Options) string {
	tooLong := opts.MaxLength > 0 && solution.Moves.Length() > opts.MaxLength
	switch {
	case tooLong && solution.LowerBound > opts.MaxLength:
		return fmt.Sprintf("no solution is as short as --max-length %d; this is the best found", opts.MaxLength)
	case ctx.Err() != nil && !solution.Optimal:
		return "the search was stopped; this is the best solution so far"
	case tooLong:
		return fmt.Sprintf("no solution as short as --max-length %d was found; this is the best so far", opts.MaxLength)
	case opts.Method == solve.Optimal && !solution.Optimal:
		return "this solution is not proved to be the shortest"
	}
	return ""
}

func joinNotes(first, second string) string { return strings.Trim(first+"; "+second, "; ") }
