package player

import (
	"context"
	"errors"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/frontend/terminal"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
	"github.com/cubecoach/cubecoach/internal/media/window"
	"github.com/cubecoach/cubecoach/internal/pipeline"
)

// scripted gives a blank frame for each '.' of its script, and none for each 'x'.
type scripted struct {
	script string
	live   bool
	played int
}

func (s *scripted) Next(context.Context) (camera.Frame, error) {
	if s.played == len(s.script) {
		return camera.Frame{}, io.EOF
	}
	frame := camera.Frame{Picture: raster.From(image.NewGray(image.Rect(0, 0, 160, 120))), Time: time.Duration(s.played) * time.Second / 10}
	if s.script[s.played] == 'x' {
		frame.Picture, frame.Skipped = nil, errors.New("no picture")
	}
	s.played++
	return frame, nil
}

func (s *scripted) Live() bool   { return s.live }
func (s *scripted) FPS() float64 { return 10 }
func (s *scripted) Close() error { return nil }

func TestAMissingFrameIsSkippedInAFileAndAPauseWhenLive(t *testing.T) {
	for live, want := range map[bool]string{false: "s..ss.", true: "p..pp."} {
		got := ""
		report := func(event pipeline.Event) error {
			switch {
			case event.Frame != len(got):
				t.Errorf("event %d is for frame %d", len(got), event.Frame)
			case event.Skipped != "":
				got += "s"
			case event.Paused != "":
				got += "p"
			default:
				got += "."
			}
			return nil
		}
		options := Options{Report: report}
		if opencv.Available {
			options.Record = filepath.Join(t.TempDir(), "out.avi")
		}
		if err := Play(t.Context(), &scripted{script: "x..xx.", live: live}, options); err != nil || got != want {
			t.Errorf("live %v: got %q and %v, want %q", live, got, err, want)
		}
		if video, err := os.Stat(options.Record); opencv.Available && (err != nil || video.Size() == 0) {
			t.Errorf("live %v: nothing was recorded: %v", live, err)
		}
	}
}

func TestAnInterruptedRecordingPlays(t *testing.T) {
	if err := opencv.Need("recording"); err != nil {
		t.Skip(err)
	}
	const wanted = 5
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	path := filepath.Join(t.TempDir(), "out.mp4")
	err := Play(ctx, &scripted{script: strings.Repeat(".", 50), live: false}, Options{Record: path, Report: func(event pipeline.Event) error {
		if event.Frame == wanted-1 {
			interrupt()
		}
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	video, err := camera.Open(t.Context(), path, camera.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer video.Close()
	frames := 0
	for _, err := video.Next(t.Context()); err == nil; _, err = video.Next(t.Context()) {
		frames++
	}
	if frames != wanted {
		t.Errorf("the recording has %d frames, want %d", frames, wanted)
	}
}

func TestKeysMeanColoursOnlyWhileCorrecting(t *testing.T) {
	solving := keysFor(coach.View{Phase: coach.Solving, Selected: -1}, false)
	correcting := keysFor(coach.View{Phase: coach.Solving, Selected: 0}, false)
	for key, want := range map[window.Key][2]coach.Key{
		'r':           {coach.KeyRescan, "R"},
		'b':           {coach.KeyBack, "B"},
		'w':           {"", "W"},
		'q':           {quit, quit},
		window.Escape: {quit, coach.KeyDeselect},
		window.NoKey:  {"", ""},
	} {
		if got := [2]coach.Key{solving.action(key), correcting.action(key)}; got != want {
			t.Errorf("%q does %q, want %q", rune(key), got, want)
		}
	}
}

func TestTheTranscriptHasALineForEachChange(t *testing.T) {
	var text strings.Builder
	transcript := Transcript{Screen: terminal.New(&text)}
	for _, event := range []pipeline.Event{
		{Phase: coach.Solving, Step: 1, Remaining: 1, Next: "R'", Prompt: "Right side", Stage: "Last layer", Why: "It ends the solve."},
		{Phase: coach.Solving, Step: 2, Remaining: 1, Next: "R2", Prompt: "Right side again", Notice: "That was the other way", Advice: "Too dark"},
		{Phase: coach.Solved, Step: 3, Summary: &pipeline.Summary{Seconds: 65, Turns: 2, Slips: 1, Replay: "LINK"}},
	} {
		transcript.Add(event)
		transcript.Add(event)
	}
	transcript.End()
	const want = `
Last layer  It ends the solve.
  1 to go  R'   Right side
That was the other way
  1 to go  R2   Right side again
Too dark

Solved in 1:05, with 2 turns and 1 slip.
Replay: LINK
`
	if text.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &text, want)
	}
}
