package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
)

func init() { register(newInsertCommand) }

func newInsertCommand(a *app) *cobra.Command {
	var scramble, skeleton string
	cmd := &cobra.Command{
		Use:   "insert --scramble MOVES --skeleton MOVES",
		Short: "Finish a fewest-moves skeleton with the best insertions",
		Long: `Finish a fewest-moves skeleton: put one or two algorithms into it where most
turns cancel. Each cycles three pieces, or swaps two edges along with two more
or with two corners. Turns in round brackets may be on the inverse scramble
(NISS), and comments and marks such as * are ignored, so a write-up can be pasted
as it is.

The scramble and the skeleton may also be given as two arguments, and a state may
stand in for the scramble.`,
		Example: `  cubecoach insert --scramble "F2 R U R' D R U' R' D' L B" --skeleton "B' L' F2"
  cubecoach insert "F2 R U R' D R U' R' D' L B" "B' L' (F2)" --json`,
		Args:              cobra.MaximumNArgs(2),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			for i, value := range []*string{&scramble, &skeleton} {
				if cmd.Flags().Changed([]string{"scramble", "skeleton"}[i]) {
					continue
				}
				if len(args) == 0 {
					return usageError(`give a scramble and a skeleton, each in quotes: --scramble "R U F" --skeleton "F' U'"`)
				}
				*value, args = args[0], args[1:]
			}
			if len(args) > 0 {
				return usageError("%q is one argument too many; put the scramble and the skeleton each in quotes", args[0])
			}
			return a.insert(cmd, scramble, skeleton)
		},
	}
	cmd.Flags().StringVar(&scramble, "scramble", "", "the `moves` that scramble the cube")
	cmd.Flags().StringVar(&skeleton, "skeleton", "", "the `moves` that solve all but a few pieces")
	return cmd
}

func (a *app) insert(cmd *cobra.Command, scramble, skeleton string) error {
	state, err := stateOrScramble(scramble)
	if err != nil {
		return err
	}
	start := position.Of(state)
	turns, err := insertion.ReadSkeleton(skeleton, start)
	if err != nil {
		return err
	}
	result, err := insertion.Find(cmd.Context(), start, turns)
	if errors.Is(err, insertion.ErrTooMuchLeft) {
		return fault.New("skeleton", "the skeleton leaves %s (%s), which two insertions cannot solve; "+
			"check the moves, or go on until less is left, such as 3c, 5c, 2e2e, 2c2e or 3c3e",
			insertion.InWords(result.Left), insertion.Shorthand(result.Left))
	} else if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(newInsertReply(state, result))
	}
	if len(result.Insertions) == 0 {
		a.stdout.Printf("The skeleton already solves the cube.\n\n")
	} else {
		a.stdout.Printf("The skeleton leaves %s (%s).\n\n", insertion.InWords(result.Left), insertion.Shorthand(result.Left))
	}
	steps, solution, _ := strings.Cut(result.WriteUp(), "Solution: ")
	a.stdout.Printf("%sSolution: %s\n", steps, a.stdout.Bold(strings.TrimSpace(solution)))
	return nil
}

// stateOrScramble reads a 3x3 from its letters or from moves. Letters come first,
// because a state also spells 54 face turns.
func stateOrScramble(text string) (cube.State, error) {
	const stickers = 54
	state, err := cube.Parse(text)
	switch {
	case err == nil && state.Size() != usualSize:
		return state, fault.New("size", "fewest moves is for the 3x3, and this is a %[1]dx%[1]d; give a 3x3", state.Size())
	case err == nil || len(text) == stickers && !strings.ContainsAny(text, " '2"):
		return state, err
	}
	reading, err := scrambled(text, usualSize)
	return reading.State, err
}

type insertReply struct {
	State      string           `json:"state"`
	Skeleton   string           `json:"skeleton"`
	Leaves     string           `json:"leaves"`
	Insertions []insertionReply `json:"insertions"`
	Solution   string           `json:"solution"`
	Length     int              `json:"length"`
	WriteUp    string           `json:"write_up"`
	Twizzle    string           `json:"twizzle"`
}

type insertionReply struct {
	Before     string `json:"before"`
	Moves      string `json:"moves"`
	After      string `json:"after"`
	Commutator string `json:"commutator"`
	Cancelled  int    `json:"cancelled"`
}

func newInsertReply(state cube.State, result insertion.Result) insertReply {
	insertions := make([]insertionReply, len(result.Insertions))
	for i, in := range result.Insertions {
		commutator := ""
		if in.Algorithm.A != nil {
			commutator = in.Algorithm.String()
		}
		insertions[i] = insertionReply{
			in.Before.String(), in.Algorithm.Turns.String(), in.After.String(), commutator, in.Cancelled(),
		}
	}
	return insertReply{
		State: state.String(), Skeleton: result.Skeleton.String(), Leaves: insertion.Shorthand(result.Left),
		Insertions: insertions, Solution: result.Solution.String(), Length: len(result.Solution),
		WriteUp: result.WriteUp(), Twizzle: twizzle.Link(colored.Cube{State: state, Scheme: colored.Western}, result.Solution.Moves()),
	}
}
