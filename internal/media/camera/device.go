package camera

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

// ErrNoCamera is wrapped by the error for a camera that cannot be opened.
var ErrNoCamera = errors.New("no camera")

const (
	devicePrefix = "/dev/video"
	// permissionWait is how long a person gets to answer the macOS camera prompt.
	permissionWait = 20 * time.Second
)

var cameraTimeouts = timeouts{poll: 20 * time.Millisecond, stall: 3 * time.Second, giveUp: time.Minute}

// devicePath follows links such as those in /dev/v4l/by-id.
func devicePath(source string) string {
	if target, err := filepath.EvalSymlinks(source); err == nil && strings.HasPrefix(target, devicePrefix) {
		return target
	}
	return source
}

// Devices returns the numbers at which there may be a camera.
func Devices() []int {
	if runtime.GOOS != "linux" {
		return []int{0}
	}
	paths, _ := filepath.Glob(devicePrefix + "*") // the pattern is well formed
	var indexes []int
	for _, path := range paths {
		index, err := strconv.Atoi(strings.TrimPrefix(path, devicePrefix))
		// A webcam's second device carries metadata, not pictures.
		if err == nil && (deviceFact(index, "index") != "1" || deviceFact(index, "name") != deviceFact(index-1, "name")) {
			indexes = append(indexes, index)
		}
	}
	slices.Sort(indexes)
	return indexes
}

// deviceFact reads what Linux knows of a camera, or returns "".
func deviceFact(index int, fact string) string {
	text, _ := os.ReadFile("/sys/class/video4linux/video" + strconv.Itoa(index) + "/" + fact)
	return strings.TrimSpace(string(text))
}

func openDevice(ctx context.Context, index int, opts Options) (Source, error) {
	if err := opencv.Need("a webcam"); err != nil {
		return nil, fmt.Errorf("%w; or use 'cubecoach serve', where the browser opens the camera", err)
	}
	first, err := connectDevice(index, opts)
	if err != nil && runtime.GOOS == "darwin" {
		// The first open raises the permission prompt, and fails while it shows.
		if opts.Notify != nil {
			opts.Notify("waiting for the camera: if macOS asks, allow this terminal to use it")
		}
		for end := time.Now().Add(permissionWait); err != nil && time.Now().Before(end) && pause(ctx, time.Second); {
			first, err = connectDevice(index, opts)
		}
	}
	if err != nil {
		return nil, err
	}
	name, known := deviceFact(index, "name"), Devices()
	source := &live{
		waits:   cameraTimeouts,
		fps:     rate(first.FPS()),
		waiting: errors.New("the camera has stopped; check its cable"),
		lost:    fault.New("no_camera", "camera %d gave no picture for a minute; plug it in again, and close other programs that use it", index),
		connect: func(context.Context) (feed, error) {
			connected, err := connectDevice(replugged(index, name, known), opts)
			if err != nil {
				return nil, err
			}
			return connected, nil
		},
	}
	return source.start(first), nil
}

// replugged finds a camera again. Plugged back in while its old number was
// still held, it appears under a new one.
func replugged(index int, name string, known []int) int {
	now := Devices()
	if slices.Contains(now, index) {
		return index
	}
	for _, other := range now {
		if !slices.Contains(known, other) && deviceFact(other, "name") == name {
			return other
		}
	}
	return index
}

func connectDevice(index int, opts Options) (opened capture, err error) {
	if opened.Capture, err = opencv.OpenDevice(index, image.Pt(opts.Width, opts.Height)); err != nil {
		return opened, fault.New("no_camera", "%w at number %d: %s", ErrNoCamera, index, cameraCure(index))
	}
	return opened, nil
}

func cameraCure(index int) string {
	if runtime.GOOS == "darwin" {
		return "allow this terminal in System Settings, Privacy & Security, Camera, or try 'cubecoach demo', which needs none"
	}
	device, err := os.OpenFile(devicePrefix+strconv.Itoa(index), os.O_RDWR, 0)
	if err == nil {
		device.Close()
	}
	others := slices.DeleteFunc(Devices(), func(other int) bool { return other == index })
	switch {
	case errors.Is(err, fs.ErrPermission):
		return "you may not use it; run 'sudo usermod -aG video $USER' and log in again"
	case err == nil && slices.Contains(Devices(), index):
		return "it is busy or gives no pictures; close other programs that use it"
	case len(others) > 0:
		return "try --source " + strconv.Itoa(others[0]) + "; 'cubecoach doctor' lists the cameras"
	}
	return "plug one in, name a video or a stream with --source, or try 'cubecoach demo', which needs none"
}
