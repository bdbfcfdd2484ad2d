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
	// anyDevice leaves the choice of a camera to [choose].
	anyDevice = -1
	// usualDevices is how many numbers are tried even if the system does not list them, as macOS never does.
	usualDevices = 10
)

var cameraTimeouts = timeouts{poll: 20 * time.Millisecond, stall: 3 * time.Second, start: 20 * time.Second}

// devicePath follows links such as those in /dev/v4l/by-id.
func devicePath(source string) string {
	if target, err := filepath.EvalSymlinks(source); err == nil && strings.HasPrefix(target, devicePrefix) {
		return target
	}
	return source
}

// Devices returns the numbers of the cameras: those that the system lists, and any others that open.
func Devices() []int {
	present := listed()
	return slices.DeleteFunc(candidates(), func(index int) bool {
		if slices.Contains(present, index) {
			return false
		}
		opened, err := connectDevice(index, Options{})
		return err != nil || opened.Close() != nil
	})
}

func candidates() []int {
	numbers := listed()
	for index := range usualDevices {
		numbers = append(numbers, index)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// listed returns the numbers of the cameras that Linux knows of.
func listed() []int {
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

func openDevice(ctx context.Context, wanted int, opts Options) (Source, error) {
	if err := opencv.Need("a webcam"); err != nil {
		return nil, fmt.Errorf("%w; or use 'cubecoach serve', where the browser opens the camera", err)
	}
	connect := func(index int) (feed, error) { return connectDevice(index, opts) }
	var first feed
	index := wanted
	try := func() (err error) {
		if wanted == anyDevice {
			index, first, err = choose(ctx, candidates(), connect)
		} else {
			first, err = connect(wanted)
		}
		return err
	}
	err := try()
	if errors.Is(err, ErrNoCamera) && runtime.GOOS == "darwin" {
		// The first open raises the permission prompt, and fails while it shows.
		opts.notify("waiting for the camera: if macOS asks, allow this terminal to use it")
		for end := time.Now().Add(permissionWait); err != nil && time.Now().Before(end) && pause(ctx, time.Second); {
			err = try()
		}
	}
	if err != nil {
		return nil, err
	}
	if index != wanted && index != 0 {
		opts.notify("using " + Name(index) + "; --source chooses another, and 'cubecoach doctor camera' lists them")
	}
	model, known := deviceFact(index, "name"), listed()
	source := &live{
		waits:   cameraTimeouts,
		fps:     rate(first.(capture).FPS()),
		waiting: errors.New("the camera has stopped; check its cable"),
		blank:   fault.New("no_camera", "%s opens, but gives no picture; plug it in again, and close other programs that use it", Name(index)),
		connect: func(context.Context) (feed, error) { return connect(replugged(index, model, known)) },
	}
	return source.start(first), nil
}

// replugged finds a camera again. Plugged back in while its old number was
// still held, it appears under a new one.
func replugged(index int, name string, known []int) int {
	now := listed()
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

func connectDevice(index int, opts Options) (feed, error) {
	opened, err := opencv.OpenDevice(index, image.Pt(opts.Width, opts.Height))
	if err != nil {
		return nil, noCamera(index)
	}
	return capture{Capture: opened, aspect: 1}, nil
}

func noCamera(index int) error {
	return fault.New("no_camera", "%w at number %d: %s", ErrNoCamera, index, cameraCure(index))
}

func cameraCure(index int) string {
	if runtime.GOOS == "darwin" {
		return "allow this terminal in System Settings, Privacy & Security, Camera, or try 'cubecoach demo', which needs none"
	}
	device, err := os.OpenFile(devicePrefix+strconv.Itoa(index), os.O_RDWR, 0)
	if err == nil {
		device.Close()
	}
	others := slices.DeleteFunc(listed(), func(other int) bool { return other == index })
	switch {
	case errors.Is(err, fs.ErrPermission):
		return "you may not use it; run 'sudo usermod -aG video $USER' and log in again"
	case err == nil && slices.Contains(listed(), index):
		return "it is busy or gives no pictures; close other programs that use it"
	case len(others) > 0:
		return "try --source " + strconv.Itoa(others[0]) + "; 'cubecoach doctor' lists the cameras"
	}
	return "plug one in or close the program that has it, name a video or a stream with --source, or try 'cubecoach demo', which needs none"
}
