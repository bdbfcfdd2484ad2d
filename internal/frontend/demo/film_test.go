package demo

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/frontend/player"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/solve"
)

// episode plays a whole film, from pixels only, and returns its events.
func episode(t *testing.T, film *Film, options coach.Options) (events []pipeline.Event) {
	t.Helper()
	err := player.Play(t.Context(), film, player.Options{
		Pipeline: pipeline.Options{Coach: options},
		Report: func(event pipeline.Event) error {
			events = append(events, event)
			return film.Instruct(event)
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return events
}

func small(options Options) *Film {
	options.Width, options.Height = 400, 300
	return New(options)
}

func TestEpisodesEndSolved(t *testing.T) {
	for i, options := range []Options{{Size: 2, Seed: 3}, {Size: 3, Seed: 2}, {Size: 3, Seed: 5, Slips: 0.15}, {Size: 4, Seed: 1}} {
		t.Run(fmt.Sprintf("%dx%[1]d slips %v", options.Size, options.Slips), func(t *testing.T) {
			if testing.Short() && i > 0 {
				t.Skip("one episode is enough for a short run")
			}
			film := small(options)
			events := episode(t, film, coach.Options{Solve: solve.Options{Threads: 1}})
			last := events[len(events)-1]
			if !film.holder.State().IsSolved() || last.Summary == nil || last.Size != options.Size {
				t.Fatalf("the cube ends as %v, and the last event is %+v", film.holder.State(), last)
			}
			if slipped := options.Slips > 0; slipped != (film.holder.Slips() > 0) || slipped != (last.Summary.Slips > 0) {
				t.Errorf("%d slips were made and %d counted", film.holder.Slips(), last.Summary.Slips)
			}
		})
	}
}

func TestAnEpisodeRepeats(t *testing.T) {
	if testing.Short() {
		t.Skip("plays two episodes")
	}
	play := func() (text string) {
		for _, event := range episode(t, small(Options{Size: 2, Seed: 4, Slips: 0.2}), coach.Options{}) {
			text += fmt.Sprintln(event.Step, event.Next, event.Say, event.Colors)
		}
		return text
	}
	if first, second := play(), play(); first != second {
		t.Error("the same seed gave two different runs")
	}
}

func TestAFilmThatDoesNotEndSolvedFails(t *testing.T) {
	for want, phase := range map[string]coach.Phase{"said solved": coach.Solved, "stalled": coach.Scanning} {
		film := New(Options{Size: 3, Width: 32, Height: 24})
		var err error
		for err == nil {
			if _, err = film.Next(t.Context()); err == nil {
				err = film.Instruct(pipeline.Event{Phase: phase})
			}
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}
