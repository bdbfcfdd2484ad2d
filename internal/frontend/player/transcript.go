package player

import (
	"fmt"
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/frontend/terminal"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Transcript prints a run for people: a line for each thing that changes.
type Transcript struct {
	Screen *terminal.Screen
	// Resume is the command that carries on from a cube's colours, if there is one.
	Resume string

	previous pipeline.Event
	// advised keeps advice that comes and goes from filling the screen.
	advised map[string]bool
}

// Add prints what is new in an event.
func (t *Transcript) Add(event pipeline.Event) {
	s, old := t.Screen, t.previous
	t.previous = event
	if event.Paused != "" && old.Paused == "" {
		s.Printf("%s\n", s.Warn(words.Paused(event.Paused)))
	}
	if event.Paused == "" && old.Paused != "" {
		s.Printf("%s\n", s.Good("The picture is back."))
	}
	if event.Notice != "" && event.Notice != old.Notice {
		s.Printf("%s\n", s.Warn(event.Notice))
	}
	if old.Phase == coach.Scanning && event.Phase != coach.Scanning {
		s.Printf("\n%s\n", s.Net(event.Colors, nil))
	}
	if event.Stage != "" && event.Stage != old.Stage {
		s.Printf("\n%s  %s\n", s.Bold(event.Stage), s.Dim(event.Why))
	}
	if event.Aim != "" && event.Aim != old.Aim && event.Next != "" {
		s.Printf("%s", s.Paragraph("", event.Aim))
	}
	if a := event.Algorithm; a != nil && (old.Algorithm == nil || a.Name != old.Algorithm.Name) {
		s.Printf("%s: %s\n", a.Name, s.Bold(a.Moves))
	}
	switch {
	case event.Summary != nil:
		if old.Summary == nil {
			t.summarise(*event.Summary, event.Goal)
		}
	case event.Transient:
	case event.Step != old.Step || event.Prompt != old.Prompt:
		t.line(event, event.Prompt)
	case event.Next == "" && event.Remaining != old.Remaining:
		t.line(event, string(event.Grade)) // someone is turning unled
	}
	if event.Advice != "" && !t.advised[event.Advice] {
		if t.advised == nil {
			t.advised = map[string]bool{}
		}
		t.advised[event.Advice] = true
		s.Printf("%s\n", s.Dim(event.Advice))
	}
}

func (t *Transcript) line(event pipeline.Event, text string) {
	s := t.Screen
	progress := fmt.Sprintf("%3d to go", event.Remaining)
	if event.Phase == coach.Scanning {
		progress = fmt.Sprintf("%d/6 faces", event.Captured)
	}
	s.Printf("%s  %s %s\n", s.Dim(progress), s.Bold(fmt.Sprintf("%-4s", event.Next)), text)
}

func (t *Transcript) summarise(summary pipeline.Summary, goal string) {
	s := t.Screen
	if goal != "" {
		s.Printf("\n%s\n", s.Good(words.PromptReached(goal)))
		return
	}
	if summary.Turns == 0 {
		s.Printf("\n%s already. Scramble it to begin.\n", s.Good("Solved"))
		return
	}
	elapsed := words.Clock(time.Duration(summary.Seconds * float64(time.Second)))
	s.Printf("\n%s in %s, with %s and %s.\n", s.Good("Solved"), elapsed,
		words.Counted(summary.Turns, "turn"), words.Counted(summary.Slips, "slip"))
	if summary.Replay != "" {
		s.Printf("Replay: %s\n", summary.Replay)
	}
}

// End says where a run stopped, unless that was at a solved cube.
func (t *Transcript) End() {
	switch last := t.previous; last.Phase {
	case coach.Scanning:
		t.Screen.Printf("Stopped while scanning, with %d of 6 faces read.\n", last.Captured)
	case coach.Solving:
		t.Screen.Printf("Stopped with %s to go.\n", words.Counted(last.Remaining, "turn"))
		if t.Resume != "" {
			t.Screen.Printf("To carry on from this cube:\n  %s %s\n", t.Resume, last.Colors)
		}
	case coach.Solved:
	}
}
