package doctor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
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
		return found(Failed, "this cubecoach was built without OpenCV (CGO_ENABLED=0), so it has no webcam, window, recording or video but MJPEG",
			"run 'make install' in the source folder, which installs OpenCV and builds with it; or use 'cubecoach serve'")
	}
	return found(OK, "OpenCV "+opencv.Version(), "")
}

func (Setup) display(context.Context) []Finding {
	if err := window.CheckDisplay(); err != nil {
		return found(Failed, err.Error(), "")
	}
	return found(OK, "a window can be opened", "")
}

// cameras tries the source in use, and then every other camera.
func (p Setup) cameras(ctx context.Context) []Finding {
	sources := []string{p.Config.Source}
	for _, index := range camera.Devices() {
		if source := strconv.Itoa(index); opencv.Available && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	var findings []Finding
	for _, source := range sources {
		p.Notify("trying a camera")
		findings = append(findings, p.camera(ctx, source)...)
	}
	return findings
}

func (p Setup) camera(ctx context.Context, name string) []Finding {
	source, err := camera.Open(ctx, name, camera.Options{Width: p.Config.CameraWidth, Height: p.Config.CameraHeight, Notify: p.Notify})
	if err != nil {
		return found(Failed, err.Error(), "")
	}
	defer source.Close()
	name = "source " + camera.Redacted(name)
	seen, err := watch(ctx, source)
	switch {
	case err != nil:
		return found(Failed, err.Error(), "")
	case seen.width == 0:
		return found(Failed, name+" opens, but gives no picture", "close other programs that use it, or plug it in again")
	case !source.Live():
		return found(OK, fmt.Sprintf("%s: a recording, %dx%d at %.0f frames a second", name, seen.width, seen.height, source.FPS()), "")
	}
	detail := fmt.Sprintf("%s: %dx%d at a measured %.1f frames a second", name, seen.width, seen.height, seen.fps)
	switch {
	case seen.dark:
		return found(Warning, detail+", but all dark", "open the lens cover, or turn on a light")
	case seen.fps < slowestGood:
		return found(Warning, detail, "cameras slow down in dim light: add some, or try --camera-width 640 --camera-height 480")
	}
	return found(OK, detail, "")
}

type observation struct {
	width, height int
	fps           float64
	dark          bool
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
		seen.width, seen.height, seen.dark = frame.Picture.Width, frame.Picture.Height, allDark(frame.Picture)
		if frames++; frames <= 0 {
			began = frame.Time
			continue
		}
		if seen.fps = float64(frames) / (frame.Time - began).Seconds(); frame.Time-began >= measureFor {
			return seen, nil
		}
	}
}

// allDark reports whether every channel is nearly black on average, as behind a lens cover.
func allDark(picture *raster.Image) bool {
	const darkLevel = 12 // of 255
	var sums [3]int
	for i, level := range picture.Pix {
		sums[i%3] += int(level)
	}
	return slices.Max(sums[:]) < darkLevel*picture.Width*picture.Height
}
