package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
)

func init() { register(newAlgsCommand) }

func newAlgsCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "algs [NAME]",
		Short: "List common algorithms and patterns, and what each does",
		Long: `List common algorithms and patterns, and what each does. Give part of a name or
group to narrow the list: oll, pll, two-look, beginner, patterns, parity. Cases of
the last layer are drawn from above, with the back at the top and the side stickers
in small letters. A single algorithm is shown with the whole cube.`,
		Example: `  cubecoach algs
  cubecoach algs oll
  cubecoach algs sune
  cubecoach algs parity --json`,
		ValidArgsFunction: func(*cobra.Command, []string, string) (keys []string, _ cobra.ShellCompDirective) {
			for _, algorithm := range algs.All() {
				keys = append(keys, algorithm.Key+"\t"+algorithm.Name)
			}
			return keys, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			words := strings.Join(args, " ")
			found := algs.Matching(words)
			switch {
			case len(found) == 0:
				return usageError("no algorithm is called %q; run cubecoach algs to see them all", words)
			case a.json:
				return a.printJSON(map[string][]algorithmReply{"algorithms": algorithmReplies(found)})
			case len(found) == 1:
				a.printCase(found[0])
			default:
				a.printGroups(found)
			}
			return nil
		},
	}
}

func (a *app) printGroups(list []algs.Algorithm) {
	for i, algorithm := range list {
		if i > 0 {
			a.stdout.Printf("\n")
		}
		if i == 0 || algorithm.Group != list[i-1].Group {
			a.stdout.Printf("%s\n\n", a.stdout.Good(algorithm.Group))
		}
		a.printAlgorithm("  ", algorithm)
	}
}

func (a *app) printAlgorithm(indent string, algorithm algs.Algorithm) {
	heading := algorithm.Name + " " + a.stdout.Dim("("+algorithm.Key+")")
	if diagram, ok := algorithm.Diagram(practice.Scheme); ok {
		a.stdout.Printf("%s", a.stdout.Beside(diagram, heading, algorithm.Moves.String(), algorithm.Effect))
		return
	}
	a.stdout.Printf("%s%s\n", indent, heading)
	a.stdout.Printf("%s  %s\n", indent, a.stdout.Bold(algorithm.Moves.String()))
	a.stdout.Printf("%s", a.stdout.Paragraph(indent+"  ", algorithm.Effect))
}

func (a *app) printCase(algorithm algs.Algorithm) {
	a.printAlgorithm("", algorithm)
	caption, shown := "It solves this cube:", algorithm.Case()
	if algorithm.Group == algs.Patterns {
		caption, shown = "From a solved cube it makes:", shown.Apply(algorithm.Moves...)
	}
	a.stdout.Printf("\n%s\n\n", caption)
	a.printNet(cube.Reading{State: shown, Scheme: practice.Scheme})
}

type algorithmReply struct {
	Key     string         `json:"key"`
	Name    string         `json:"name"`
	Group   string         `json:"group"`
	Size    int            `json:"size"`
	Moves   string         `json:"moves"`
	Length  int            `json:"length"`
	Effect  string         `json:"effect"`
	Twizzle string         `json:"twizzle"`
	Family  string         `json:"family,omitempty"`
	Diagram *reply.Diagram `json:"diagram,omitempty"`
}

func algorithmReplies(list []algs.Algorithm) []algorithmReply {
	replies := make([]algorithmReply, len(list))
	for i, a := range list {
		c, solution := colored.FromReading(cube.Reading{State: a.Case(), Scheme: practice.Scheme}), a.Moves
		if a.Group == algs.Patterns {
			solution = nil
		}
		replies[i] = algorithmReply{
			a.Key, a.Name, a.Group, a.Size, a.Moves.String(), a.Moves.Length(), a.Effect, twizzle.Playing(c, solution, a.Moves.String()),
			a.Family, reply.NewDiagram(a, practice.Scheme),
		}
	}
	return replies
}
