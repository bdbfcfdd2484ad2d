package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/reply"
)

func init() { register(newCheckCommand) }

func newCheckCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "check STATE",
		Short: "Say whether a cube can be solved, and if not, why",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			reading, err := cube.Read(strings.Join(args, " "))
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(reply.NewCheck(reading))
			}
			a.stdout.Printf("%s", a.stdout.Net(reading.State.Spell(reading.Scheme), nil))
			return nil
		},
	}
}
