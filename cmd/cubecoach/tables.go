package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/frontend/terminal"
	"github.com/cubecoach/cubecoach/solve"
)

func init() { register(newTablesCommand) }

func newTablesCommand(a *app) *cobra.Command {
	status := func(*cobra.Command, []string) error { return a.printTables() }
	cmd := &cobra.Command{
		Use:   "tables",
		Short: "Build or check the 3x3 solver's lookup tables",
		Long: `Build or check the 3x3 solver's lookup tables.

The small tables build themselves in a moment, and are all that the coach and a
plain "solve" need. The large one takes 700 MB of disk, and speeds up "solve" with
--max-length, --time or --method optimal. Delete the folder to take it back.`,
		Example: "  cubecoach tables build\n  cubecoach tables status --json",
		Args:    cobra.NoArgs,
		RunE:    status,
	}
	cmd.AddCommand(&cobra.Command{
		Use:     "build",
		Short:   "Build and cache every table that the fastest search uses",
		Example: "  cubecoach tables build",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.buildTables(cmd.Context()) },
	}, &cobra.Command{
		Use:     "status",
		Short:   "Show which tables are cached, and test their checksums",
		Example: "  cubecoach tables status",
		Args:    cobra.NoArgs,
		RunE:    status,
	})
	return cmd
}

func (a *app) buildTables(ctx context.Context) error {
	start, logged := time.Now(), ""
	err := solve.BuildTables(ctx, func(p solve.Progress) {
		a.showTable(p)
		// A log has no bar to redraw, so it gets a line for each quarter.
		line := fmt.Sprintf("building the table %s: %d%%", p.Table, int(4*p.Done)*25)
		if !a.stderr.Live() && line != logged && p.Done > 0 {
			logged = line
			a.stderr.Printf("%s\n", line)
		}
	})
	a.stderr.Status("")
	switch {
	case ctx.Err() != nil:
		return fault.New("interrupted", "stopped before the tables were finished; run the command again to finish them")
	case err != nil:
		return fault.New("cache", "%w", err)
	}
	a.note("the tables were ready in %s", terminal.Duration(time.Since(start)))
	return a.printTables()
}

type tablesReply struct {
	Folder string       `json:"folder"`
	Large  bool         `json:"large_tables"`
	Tables []tableReply `json:"tables"`
}

type tableReply struct {
	Name   string `json:"name"`
	Bytes  int    `json:"bytes"`
	Status string `json:"status"` // cached, missing or damaged
}

func (a *app) printTables() error {
	report := tablesReply{Folder: solve.CacheDir()}
	for _, table := range solve.Tables() {
		status := "missing"
		if table.Cached {
			status = "cached"
		} else if table.Damaged {
			status = "damaged"
		}
		report.Tables = append(report.Tables, tableReply{table.Name, table.Bytes, status})
		report.Large = report.Large || table.Large && table.Cached
	}
	if a.json {
		return a.printJSON(report)
	}
	styles := map[string]func(string) string{"cached": a.stdout.Good, "missing": a.stdout.Dim, "damaged": a.stdout.Bad}
	a.stdout.Printf("Tables in %s\n\n", report.Folder)
	for _, table := range report.Tables {
		a.stdout.Printf("  %-14s %6.1f MB  %s\n", table.Name, float64(table.Bytes)/1e6, styles[table.Status](table.Status))
	}
	verdict := `The small tables are in use. For faster searches, run "cubecoach tables build".`
	if report.Large {
		verdict = "The large tables are in use for --max-length, --time and --method optimal."
	}
	a.stdout.Printf("\n%s\n", verdict)
	return nil
}
