package main

import (
	"cmp"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/solve"
)

func init() { register(newScrambleCommand) }

const (
	usualSize = 3
	// usualScheme colours a cube that is known only by its moves: white up, green front.
	usualScheme = calibrate.Letters
)

func newScrambleCommand(a *app) *cobra.Command {
	var seed int64
	var count int
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print moves that lead to a random cube",
		Long: `Print moves that lead to a random cube, every cube being equally likely.
Start from a solved cube held with white up and green facing you.`,
		Example: `  cubecoach scramble
  cubecoach scramble --size 2 --count 5
  cubecoach scramble --seed 7 --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if count < 1 {
				return usageError("--count must be at least 1")
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Int64()
			}
			size, rng := cmp.Or(a.config.Size, usualSize), rand.New(rand.NewPCG(uint64(seed), 0))
			for range count {
				moves, err := solve.Scramble(cmd.Context(), size, rng)
				if err == nil {
					err = a.printScramble(size, moves, count == 1)
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
	}
	addSettings(cmd, "size")
	cmd.Flags().Int64Var(&seed, "seed", 0, "the same `number` gives the same cubes")
	cmd.Flags().IntVar(&count, "count", 1, "how many scrambles to print, one on each line")
	return cmd
}

func (a *app) printScramble(size int, moves cube.Moves, withNet bool) error {
	if a.json {
		return a.printJSON(reply.NewScramble(size, moves))
	}
	a.stdout.Printf("%s\n", a.stdout.Bold(moves.String()))
	if withNet {
		state := cube.Solved(size).Apply(moves...)
		a.stdout.Printf("\n")
		a.printNet(cube.Reading{State: state, Scheme: usualScheme})
		a.stdout.Printf("%s\n", a.stdout.Dim("Start with white up and green facing you. As a state:\n"+state.String()))
	}
	return nil
}
