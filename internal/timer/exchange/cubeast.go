package exchange

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/timer"
)

// cubeastMoves rewrites U'[120] as U'@120.
var cubeastMoves = strings.NewReplacer("[", "@", "]", "")

func (c *collector) readCubeast(t table) {
	c.Source, c.Pairing, c.NoComments = "Cubeast", timer.ByName, !t.has("description")
	c.eachRow(t, func(r *row) error {
		solve := timer.Solve{Date: r.date("date", time.UTC), Scramble: r.text("scramble"), Comment: r.text("description")}
		if solve.Date == 0 {
			r.fail("it has no date, so it is not a solve")
		}
		for _, column := range []string{"one_turn_away_two_second_penalty", "inspection_two_second_penalty"} {
			if r.flag(column) {
				solve.Penalty += timer.PlusTwo
			}
		}
		unfinished := r.flag("dnf")
		switch {
		case r.text("timer_time") != "":
			solve.MS = r.number("timer_time")
		case r.text("time") != "" || !unfinished:
			solve.MS = r.number("time") - int64(solve.Penalty)
		}
		if unfinished {
			solve.Penalty = timer.DNF
		}
		if solve.Moves = cubeastMoves.Replace(r.text("solution")); solve.Moves != "" {
			solve.AfterMoves = onA3x3
		}
		solve.Splits = r.cubeastSplits()
		if r.err != nil {
			return r.err
		}
		name := cmp.Or(r.text("session_name"), "Cubeast")
		return c.add(c.session(name, timer.Heading{Name: name, Type: "333"}), solve)
	})
	c.sortByDate()
}

// cubeastSplits gives the end of each step but the last. One that was skipped ends with the one before.
func (r *row) cubeastSplits() (splits []int64) {
	var end int64
	for k := 0; r.text(fmt.Sprintf("step_%d_name", k+1)) != ""; k++ {
		if column := fmt.Sprintf("step_%d_cumulative_time", k); r.text(column) != "" {
			end = max(end, r.number(column))
		}
		splits = append(splits, end)
	}
	return splits
}
