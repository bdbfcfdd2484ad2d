package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/words"
)

func (a *app) printAnalysis(answer reply.Analysis) {
	if len(answer.Solves) == 0 {
		a.printReconstruction(answer)
	}
	for i, each := range answer.Solves {
		a.stdout.Printf("%s\n", a.stdout.Bold(fmt.Sprintf("Solve %d of %d, from %.1f s", i+1, len(answer.Solves), each.T)))
		a.printReconstruction(each)
		a.stdout.Printf("\n")
	}
}

func (a *app) printReconstruction(solve reply.Analysis) {
	out := a.stdout
	verdict := out.Good(fmt.Sprintf("Solved in %.2f s", solve.Seconds))
	if !solve.Solved {
		verdict = out.Warn(fmt.Sprintf("%.2f s, not seen solved", solve.Seconds))
	}
	out.Printf("%s: %s, %.2f a second; %s, %s\n", verdict, words.Counted(solve.Turns, "turn"), solve.TPS,
		words.Counted(solve.Rotations, "rotation"), words.Counted(len(solve.Pauses), "pause"))
	if solve.Note != "" {
		out.Printf("%s", out.Paragraph("", words.Sentence(solve.Note)+"."))
	}
	out.Printf("\n")
	for line := range strings.Lines(solve.Reconstruction) {
		moves, comment, _ := strings.Cut(strings.TrimSpace(line), "//")
		out.Printf("%s%s\n", out.Bold(moves), out.Dim("//"+comment))
	}

	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(columns, "Stage\tSeconds\tLooking\tTurning\tTurns\tA second\tRotations\t")
	for _, s := range solve.Stages {
		fmt.Fprintf(columns, "%s\t%.2f\t%.2f\t%.2f\t%d\t%.1f\t%d\t\n", s.Name, s.Seconds, s.Recognition, s.Execution, s.Turns, s.TPS, s.Rotations)
	}
	columns.Flush()
	out.Printf("\n%s\n%s\n", table.String(), out.Bold("Where the time went"))
	for _, advice := range solve.Advice {
		out.Printf("%s", out.Paragraph("  ", fmt.Sprintf("At %.1f s. %s", advice.T, advice.Text)))
	}
	if solve.ShortestCross != "" {
		out.Printf("\n%s %s\n", out.Dim("The shortest cross was"), solve.ShortestCross)
	}
	out.Printf("\n%s\n", out.Dim(solve.Twizzle))
}
