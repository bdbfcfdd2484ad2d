package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

func init() { register(newPracticeCommand) }

func newPracticeCommand(a *app) *cobra.Command {
	var seed int64
	var count int
	cmd := &cobra.Command{
		Use:   "practice STAGE",
		Short: "Print a scramble that leaves the earlier stages of a method solved",
		Long:  "Print a scramble that leaves the earlier stages of a method solved, and say\nhow to do the stage.\n" + stageList(),
		Example: `  cubecoach practice middle
  cubecoach practice 7 --count 5
  cubecoach practice last-layer --seed 3 --json`,
		ValidArgsFunction: func(*cobra.Command, []string, string) (keys []string, _ cobra.ShellCompDirective) {
			for _, stage := range lesson.All() {
				keys = append(keys, stage.Key+"\t"+stage.Name)
			}
			return keys, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			stage, err := lesson.Find(strings.Join(args, " "))
			switch {
			case err != nil:
				return usageError("%v", err)
			case count < 1:
				return usageError("--count must be at least 1")
			case !cmd.Flags().Changed("seed"):
				seed = rand.Int64()
			}
			rng := rand.New(rand.NewPCG(uint64(seed), 0))
			for range count {
				drawn, err := practice.New(cmd.Context(), stage, rng)
				if err == nil {
					err = a.printPractice(stage, drawn, count == 1)
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().Int64Var(&seed, "seed", 0, "the same `number` gives the same cubes")
	cmd.Flags().IntVar(&count, "count", 1, "how many scrambles to print, one on each line")
	return cmd
}

func stageList() string {
	text := "\nThe beginner method:"
	for i, stage := range lesson.Beginner() {
		text += fmt.Sprintf("\n  %d  %-18s%s", i+1, stage.Key, stage.Name)
	}
	text += "\n\nBlock building:"
	for _, stage := range lesson.Blocks() {
		text += fmt.Sprintf("\n     %-18s%s", stage.Key, stage.Name)
	}
	return text
}

type practiceReply struct {
	Stage      string           `json:"stage"`
	Name       string           `json:"name"`
	Scramble   string           `json:"scramble"`
	State      string           `json:"state"`
	Colors     string           `json:"colors"`
	Pieces     [][]int          `json:"pieces"`
	Why        string           `json:"why"`
	How        string           `json:"how"`
	Algorithms []algorithmReply `json:"algorithms"`
}

func (a *app) printPractice(stage lesson.Stage, drawn practice.Case, withLesson bool) error {
	var algorithms []algs.Algorithm
	for _, key := range stage.Algorithms {
		algorithms = append(algorithms, algs.Get(key))
	}
	colors := drawn.State.Spell(practice.Scheme)
	switch {
	case a.json:
		return a.printJSON(practiceReply{
			stage.Key, stage.Name, drawn.Scramble.String(), drawn.State.String(), colors,
			position.Of(drawn.State).Stickers(stage.Pieces()), stage.Why, stage.How, algorithmReplies(algorithms),
		})
	case !withLesson:
		a.stdout.Printf("%s\n", a.stdout.Bold(drawn.Scramble.String()))
		return nil
	}
	a.stdout.Printf("%s\n%s\n", a.stdout.Good(stage.Name), a.stdout.Paragraph("", stage.Why))
	a.stdout.Printf("Hold a solved cube with white at the bottom and green facing you, and do:\n\n  %s\n\n",
		a.stdout.Bold(drawn.Scramble.String()))
	a.printNet(cube.Reading{State: drawn.State, Scheme: practice.Scheme})
	a.stdout.Printf("%s\n", a.stdout.Paragraph("", stage.How))
	for _, algorithm := range algorithms {
		a.printAlgorithm("  ", algorithm)
		a.stdout.Printf("\n")
	}
	a.stdout.Printf("%s\n", a.stdout.Dim("To see an answer:\n  cubecoach solve "+methodFlags(stage)+" "+colors))
	return nil
}

func methodFlags(stage lesson.Stage) string {
	switch {
	case slices.ContainsFunc(lesson.Beginner(), func(s lesson.Stage) bool { return s.Key == stage.Key }):
		return "--method beginner"
	case stage.Key == lesson.OrientEdges.Key:
		return "--method blocks --orient-edges"
	default:
		return "--method blocks"
	}
}
