package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
	"github.com/cubecoach/cubecoach/internal/media/window"
)

const (
	// warmUpFrames are not timed: a camera is still setting its exposure.
	warmUpFrames = 5
	measureFor   = time.Second
	giveUpAfter  = 8 * time.Second
	slowestGood  = 12 // frames a second
)

func (Setup) openCV(context.Context) []Finding {
	if !opencv.Available {
		return found(Failed, "this cubecoach was built without OpenCV, so it has no window or recording, and the camera works only on the page",
			"use 'cubecoach serve'; or run 'make install' in the source folder, which builds with OpenCV wherever version 4 can be had")
	}
	return found(OK, "OpenCV "+opencv.Version(), "")
}

func (Setup) display(context.Context) []Finding {
	if err := window.CheckDisplay(); err != nil {
		return found(Failed, err.Error(), "")
	}
	return found(OK, "a window can be opened", "")
}

// trial is what came of trying one source.
type trial struct {
	source string
	tone   camera.Tone
	Finding
}

// cameras tries every camera, and puts the source in use first.
func (p Setup) cameras(ctx context.Context) []Finding {
	p.Notify("looking for cameras")
	var trials []trial
	for _, number := range camera.Devices() {
		trials = append(trials, p.try(ctx, strconv.Itoa(number), camera.Name(number)))
	}
	inUse := slices.IndexFunc(trials, func(t trial) bool { return t.source == p.Config.Source })
	if len(trials) > 0 && strings.EqualFold(p.Config.Source, camera.Auto) {
		inUse = slices.Index(trials, slices.MaxFunc(trials, func(a, b trial) int { return int(a.tone - b.tone) }))
	}
	if inUse < 0 {
		inUse, trials = len(trials), append(trials, p.try(ctx, p.Config.Source, "source "+fault.Redacted(p.Config.Source)))
	}
	findings := []Finding{trials[inUse].Finding}
	if len(trials) > 1 && findings[0].Status != Failed {
		findings[0].Detail += "; the coach uses this one"
	}
	for _, other := range slices.Delete(trials, inUse, inUse+1) {
		findings = append(findings, other.Finding)
	}
	return findings
}

func (p Setup) try(ctx context.Context, location, name string) trial {
	p.Notify("trying " + name)
	source, err := camera.Open(ctx, location, camera.Options{Width: p.Config.CameraWidth, Height: p.Config.CameraHeight, Notify: p.Notify})
	var seen observation
	if err == nil {
		defer source.Close()
		seen, err = watch(ctx, source)
	}
	if err != nil {
		return trial{location, camera.NoPicture, Finding{Status: Failed, Detail: err.Error()}}
	}
	return trial{location, seen.tone, judge(name, source, seen)[0]}
}

func judge(name string, source camera.Source, seen observation) []Finding {
	switch {
	case seen.tone == camera.NoPicture:
		return found(Failed, name+" opens, but gives no picture", "close other programs that use it, or plug it in again")
	case !source.Live():
		return found(OK, fmt.Sprintf("%s: a recording, %dx%d at %.0f frames a second", name, seen.width, seen.height, source.FPS()), "")
	}
	detail := fmt.Sprintf("%s: %dx%d at a measured %.1f frames a second", name, seen.width, seen.height, seen.fps)
	switch {
	case seen.tone == camera.Grey:
		return found(Failed, detail+", but only in grey, as from an infrared camera", "a cube can be read only in colour")
	case seen.tone == camera.Dark:
		return found(Warning, detail+", but all dark", "open the lens cover, or turn on a light")
	case seen.fps < slowestGood:
		return found(Warning, detail, "cameras slow down in dim light: add some, or try --camera-width 640 --camera-height 480")
	}
	return found(OK, detail, "")
}

type observation struct {
	width, height int
	fps           float64
	tone          camera.Tone
}

// watch counts the frames that really come, whatever rate the source claims.
func watch(ctx context.Context, source camera.Source) (seen observation, err error) {
	ctx, cancel := context.WithTimeout(ctx, giveUpAfter)
	defer cancel()
	var began time.Duration
	for frames := -warmUpFrames; ; {
		frame, err := source.Next(ctx)
		switch {
		case ctx.Err() != nil || errors.Is(err, io.EOF):
			return seen, nil
		case err != nil:
			return seen, err
		case frame.Skipped != nil:
			continue
		}
		seen.width, seen.height, seen.tone = frame.Picture.Width, frame.Picture.Height, seen.tone.After(frame.Picture)
		if frames++; frames <= 0 {
			began = frame.Time
			continue
		}
		if seen.fps = float64(frames) / (frame.Time - began).Seconds(); frame.Time-began >= measureFor {
			return seen, nil
		}
	}
}
