package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/frontend/demo"
)

func init() { register(newDemoCommand) }

func newDemoCommand(a *app) *cobra.Command {
	var flags playFlags
	var film demo.Options
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Watch the coach lead a simulated person, with no camera",
		Long: `A rendered person holds a scrambled cube and does what the coach says. The coach
gets only the pictures, as it would from a webcam. If the cube does not end up
solved, the exit status is 1.`,
		Example: `  cubecoach demo
  cubecoach demo --slips 0.2 --seed 7        see it recover from wrong turns
  cubecoach demo --size 4
  cubecoach demo --headless --record demo.mp4`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.demo(cmd, flags, film) },
	}
	flags.add(cmd)
	cmd.Flags().Uint64Var(&film.Seed, "seed", 1, "`number` that picks the scramble, the cube, the room and the slips")
	cmd.Flags().Float64Var(&film.Slips, "slips", 0, "`share` of turns that go wrong, from 0 to 0.5")
	return cmd
}

func (a *app) demo(cmd *cobra.Command, flags playFlags, options demo.Options) error {
	if likely := options.Slips >= 0 && options.Slips <= 0.5; !likely {
		return usageError("--slips is the share of turns that go wrong: give a number from 0 to 0.5, not %v", options.Slips)
	}
	options.Size = cmp.Or(a.config.Size, 3)
	coaching := coach.Options{Solve: a.solveOptions(), Scan: assemble.Options{Size: a.config.Size}}
	if err := checkMethod(cmd.Context(), coaching); err != nil {
		return err
	}
	film := demo.New(options)
	defer film.Close()

	setup := a.playerOptions(cmd, flags, coaching)
	setup.Pipeline.Live, setup.Paced = !flags.headless, true
	return a.play(cmd, film, setup, film.Instruct)
}
