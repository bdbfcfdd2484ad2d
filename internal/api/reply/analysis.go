package reply

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/internal/teach/review"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// Analysis is one reconstructed solve. Each t is in seconds into the video.
type Analysis struct {
	Size   int    `json:"size"`
	Colors string `json:"colors"`
	Solved bool   `json:"solved"`
	// Note says why Solved is false.
	Note string `json:"note,omitempty"`
	Span
	Pace
	Moves  []TimedMove  `json:"moves"`
	Method string       `json:"method,omitempty"`
	Stages []TimedStage `json:"stages"`
	Pauses []Span       `json:"pauses,omitempty"`
	// ShortestCross is for the cube as it was held at the first turn.
	ShortestCross  string   `json:"shortest_cross,omitempty"`
	Advice         []Advice `json:"advice,omitempty"`
	Reconstruction string   `json:"reconstruction"`
	Twizzle        string   `json:"twizzle"`
	// Solves lists every solve of a video that holds more than this one.
	Solves []Analysis `json:"solves,omitempty"`
}

// Span is a stretch of a video.
type Span struct {
	T       float64 `json:"t"`
	Seconds float64 `json:"seconds"`
}

// Pace counts what was done in a span. A slice is one turn.
type Pace struct {
	Turns     int     `json:"turns"`
	TPS       float64 `json:"tps"`
	Rotations int     `json:"rotations"`
}

// TimedMove is a move that was made.
type TimedMove struct {
	Move    string  `json:"move"`
	T       float64 `json:"t"`
	Guessed bool    `json:"guessed,omitempty"`
	// Colors is the cube after it, where a gap means that the moves do not lead there.
	Colors string `json:"colors,omitempty"`
}

// TimedStage is one line of a reconstruction. It holds the moves from First up to End.
type TimedStage struct {
	Name  string `json:"name"`
	Case  string `json:"case,omitempty"`
	Moves string `json:"moves"`
	First int    `json:"first"`
	End   int    `json:"end"`
	Span
	Recognition float64 `json:"recognition"`
	Execution   float64 `json:"execution"`
	Pace
}

// Advice is one place where time went.
type Advice struct {
	Cause review.Cause `json:"cause"`
	Span
	Text string `json:"text"`
}

// Seconds rounds a time to thousandths.
func Seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

func span(at, length time.Duration) Span { return Span{Seconds(at), Seconds(length)} }

func pace(turns, rotations int, length time.Duration) Pace {
	p := Pace{Turns: turns, Rotations: rotations}
	if length > 0 {
		p.TPS = math.Round(100*float64(turns)/length.Seconds()) / 100
	}
	return p
}

// Analyse describes the solves of one video. The answer itself is the first that ends solved, or else the first.
func Analyse(ctx context.Context, solves ...review.Solve) (Analysis, error) {
	all, chosen := make([]Analysis, len(solves)), 0
	for i := range solves {
		var err error
		if all[i], err = analyse(ctx, &solves[i]); err != nil {
			return Analysis{}, err
		}
		if all[i].Solved && !all[chosen].Solved {
			chosen = i
		}
	}
	answer := all[chosen]
	if len(all) > 1 {
		answer.Solves = all
	}
	return answer, nil
}

func analyse(ctx context.Context, s *review.Solve) (Analysis, error) {
	r, length := review.Of(s), s.Ended-s.Began
	a := Analysis{
		Size: s.Start.State.Size(), Colors: s.Start.String(), Solved: s.Solved(), Note: shortfall(s), Span: span(s.Began, length),
		Pace: pace(r.Turns, r.Rotations, length), Moves: timedMoves(s), Method: r.Method, ShortestCross: r.ShortestCross.String(),
	}
	for _, stage := range r.Stages {
		a.Stages = append(a.Stages, TimedStage{
			stage.Name, stage.Case, review.Plain(s.Moves[stage.First:stage.End]).String(), stage.First, stage.End, span(stage.Began, stage.Time()),
			Seconds(stage.Recognition), Seconds(stage.Execution), pace(stage.Turns, stage.Rotations, stage.Execution),
		})
	}
	for _, pause := range r.Pauses {
		a.Pauses = append(a.Pauses, span(pause.At, pause.Length))
	}
	for _, loss := range r.Losses {
		a.Advice = append(a.Advice, Advice{loss.Cause, span(loss.At, loss.Length), advise(loss, &r.Stages[loss.Stage])})
	}
	a.Reconstruction = writeUp(s, &r)

	// A link can set a cube up only by undoing a solution.
	home := review.Plain(s.Moves)
	if !s.Start.State.Apply(home...).IsSolved() {
		solution, err := solve.Solve(ctx, s.Start.State, solve.Options{})
		if err != nil {
			return Analysis{}, err
		}
		home = solution.Moves
	}
	a.Twizzle = twizzle.Playing(s.Start, home, a.Reconstruction)
	return a, nil
}

func timedMoves(s *review.Solve) []TimedMove {
	moves, state := make([]TimedMove, len(s.Moves)), s.Start.State
	for i, m := range s.Moves {
		moves[i] = TimedMove{Move: m.Move.String(), T: Seconds(m.At), Guessed: m.Guessed}
		if state.Apply(m.Move) != m.After {
			moves[i].Colors = s.Start.Scheme.Spell(m.After)
		}
		state = m.After
	}
	return moves
}

func shortfall(s *review.Solve) string {
	switch {
	case s.Solved():
		return ""
	case len(s.Gaps) > 0:
		return words.NoteGaps(len(s.Gaps), s.Gaps[0])
	case s.Moves[len(s.Moves)-1].After.IsSolved():
		return words.NoteNotSeen
	}
	return words.NoteCutShort
}

func advise(loss review.Loss, stage *review.Stage) string {
	switch loss.Cause {
	case review.Looking:
		return words.LostLooking(stage.Name, loss.Length)
	case review.Stalling:
		return words.LostStalling(stage.Name, loss.Length)
	case review.ExtraTurns:
		return words.LostTurns(stage.Name, stage.Turns, stage.Fewest, loss.Length)
	}
	return words.LostTurning(stage.Name, stage.Turns, loss.Length)
}

// writeUp gives each stage a line and a comment, as cubers do.
func writeUp(s *review.Solve, r *review.Review) string {
	var lines []string
	if r.Inspection > 0 {
		lines = append(lines, fmt.Sprintf("%v // %s", review.Plain(s.Moves[:r.Inspection]), words.InspectionLine))
	}
	for _, stage := range r.Stages {
		moves, comment := s.Moves[stage.First:stage.End], stage.Title()
		var guessed []string
		for i, m := range moves {
			if m.Guessed {
				guessed = append(guessed, fmt.Sprint(i+1))
			}
		}
		if len(guessed) > 0 {
			comment += "; guessed: move " + strings.Join(guessed, ", ")
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%v // %s", review.Plain(moves), comment)))
	}
	return strings.Join(lines, "\n")
}
