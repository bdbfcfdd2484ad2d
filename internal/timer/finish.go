package timer

import (
	"context"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow/analysis"
	"github.com/cubecoach/cubecoach/internal/teach/review"
)

// allSides is what a finish needs: as much of the cube as leaves no piece in doubt.
const allSides = 6

// FinishLine follows a solve until the views prove the cube solved, and dates that back to the last turn.
type FinishLine struct {
	film    *analysis.Film
	verdict Verdict
}

// NewFinishLine waits for the cube that the options describe.
func NewFinishLine(options analysis.Options) *FinishLine {
	options.Quick, options.GuessView = true, true
	return &FinishLine{film: analysis.New(options), verdict: Verdict{Needed: allSides}}
}

// Verdict returns the latest.
func (f *FinishLine) Verdict() Verdict { return f.verdict }

// See takes the next frame. It fails only if ctx ends.
func (f *FinishLine) See(ctx context.Context, frame *raster.Image, now time.Duration) (Verdict, error) {
	if f.verdict.Sides == allSides {
		return f.verdict, nil
	}
	if err := f.film.See(ctx, frame, now); err != nil {
		return f.verdict, err
	}
	if f.verdict.Sides == 0 {
		f.verdict.Since = now.Milliseconds()
	}
	if f.verdict.Sides = f.film.SolvedSides(); f.verdict.Sides < allSides {
		return f.verdict, nil
	}
	return f.Reconstruct(ctx)
}

// Reconstruct adds the turns so far to the verdict, if they were all seen and solve the cube.
func (f *FinishLine) Reconstruct(ctx context.Context) (Verdict, error) {
	f.verdict.Unsure = true
	solves, err := f.film.Solves(ctx)
	if err != nil {
		return f.verdict, ctx.Err() // with no solve on film, the estimate stands
	}
	solve := solves[len(solves)-1]
	if last := solve.Moves[len(solve.Moves)-1]; last.After.IsSolved() {
		f.verdict.Since, f.verdict.Unsure = solve.Ended.Milliseconds(), !solve.Dated
	}
	if solve.Whole() {
		f.verdict.Moves, f.verdict.Splits = review.Timed(solve.Moves), nil
		for _, stage := range review.Of(&solve.Solve).Stages[1:] {
			f.verdict.Splits = append(f.verdict.Splits, stage.Began.Milliseconds())
		}
	}
	return f.verdict, nil
}
