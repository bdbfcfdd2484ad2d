package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve"
)

func init() { register(newPracticeCommand) }

type practiceFlags struct {
	seed   int64
	count  int
	from   string
	answer bool
}

func newPracticeCommand(a *app) *cobra.Command {
	var f practiceFlags
	cmd := &cobra.Command{
		Use:   "practice STAGE | CASE",
		Short: "Print a scramble that leaves the earlier stages of a method solved",
		Long: "Print a scramble that leaves the earlier stages of a method solved, and say\nhow to do the stage. " +
			"A CASE is one OLL or PLL, as cubecoach algs names it." + stageList(),
		Example: `  cubecoach practice middle
  cubecoach practice 7 --count 5
  cubecoach practice T perm --answer
  cubecoach practice corners --from DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD`,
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
			case f.count < 1:
				return usageError("--count must be at least 1")
			case !cmd.Flags().Changed("seed"):
				f.seed = rand.Int64()
			}
			size := stage.Course().Size
			from := cube.Reading{State: cube.Solved(size), Scheme: practice.Scheme}
			if cmd.Flags().Changed("from") {
				if from, err = a.readCube([]string{f.from}); err != nil {
					return err
				} else if from.State.Size() != size {
					return usageError("the stage %s is for a %dx%[2]d, and --from gives a %dx%[3]d; choose a stage for that size", stage.Key, size, from.State.Size())
				}
			}
			return a.practise(cmd.Context(), stage, from, f)
		},
	}
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "the same `number` gives the same cubes")
	cmd.Flags().IntVar(&f.count, "count", 1, "how many scrambles to print, one on each line")
	cmd.Flags().StringVar(&f.from, "from", "", "start from this `state` instead of a solved cube")
	cmd.Flags().BoolVar(&f.answer, "answer", false, "also show an answer, by the lesson's own steps")
	return cmd
}

func stageList() (text string) {
	for i, course := range lesson.Courses() {
		text += "\n\n" + course.Name + ":"
		for k, stage := range course.Stages {
			number := ""
			if i == 0 {
				number = fmt.Sprint(k + 1)
			}
			text += fmt.Sprintf("\n  %1s  %-18s%s", number, stage.Key, stage.Name)
		}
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
	Rules      []string         `json:"rules"`
	Algorithms []algorithmReply `json:"algorithms"`
	Answer     []reply.Stage    `json:"answer,omitempty"`
}

func (a *app) practise(ctx context.Context, stage lesson.Stage, from cube.Reading, f practiceFlags) error {
	rng := rand.New(rand.NewPCG(uint64(f.seed), 0))
	for range f.count {
		drawn, err := practice.From(ctx, from, stage, rng)
		if err != nil {
			return err
		}
		var answer []solve.Stage
		if f.answer {
			if answer, err = drawn.Answer(ctx, stage); err != nil {
				return err
			}
		}
		switch {
		case a.json:
			err = a.printJSON(practiceReply{
				stage.Key, stage.Name, drawn.Scramble.String(), drawn.State.String(), spell(drawn), practice.Pieces(stage, drawn.State),
				stage.Why, stage.How(), stage.Rules, algorithmReplies(algs.Keyed(stage.Algorithms...)), reply.Stages(answer),
			})
		case f.count > 1:
			a.stdout.Printf("%s\n%s", a.stdout.Bold(drawn.Scramble.String()), a.stdout.Stages(answer))
		default:
			a.printLesson(stage, drawn, f.from != "", answer)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func spell(drawn practice.Case) string {
	letters := []rune(drawn.Colors)
	return strings.Map(func(face rune) rune { return letters[strings.IndexRune(faceLetters, face)] }, drawn.State.String())
}

func (a *app) printLesson(stage lesson.Stage, drawn practice.Case, fromOwn bool, answer []solve.Stage) {
	out := a.stdout
	hold := "Hold a solved cube with white at the bottom and green facing you"
	if fromOwn {
		hold = "Hold your cube as you gave it"
	}
	out.Printf("%s\n%s\n", out.Good(stage.Name), out.Paragraph("", stage.Why))
	out.Printf("%s, and do:\n\n  %s\n\n%s", hold, out.Bold(drawn.Scramble.String()), out.Net(spell(drawn), nil))
	for i, rule := range stage.Rules {
		out.Printf("%2d.%s", i+1, out.Paragraph("    ", rule)[3:])
	}
	out.Printf("\n")
	for _, algorithm := range algs.Keyed(stage.Algorithms...) {
		a.printAlgorithm("  ", algorithm)
		out.Printf("\n")
	}
	if stage.Case == "" && (stage.Key == lesson.OLL.Key || stage.Key == lesson.PLL.Key) {
		out.Printf("For the diagrams:\n  cubecoach algs %s\n\n", stage.Key)
	}
	if answer != nil {
		out.Printf("%s\n\n%s", out.Good("An answer"), out.Stages(answer))
		return
	}
	flags := "--method " + stage.Course().Method
	if drawn.Options(stage).OrientEdges {
		flags += " --orient-edges"
	}
	out.Printf("%s\n", out.Dim(fmt.Sprintf("To see an answer:\n  cubecoach solve %s %s --first %c", flags, spell(drawn), []rune(drawn.Colors)[cube.D])))
}
