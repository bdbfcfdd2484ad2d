//go:build linux && cgo

package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/pipeline"
)

// noise returns JPEG frames that no codec can make small.
func noise(t *testing.T, frames, width, height int) []byte {
	t.Helper()
	var film bytes.Buffer
	picture, random := image.NewRGBA(image.Rect(0, 0, width, height)), rand.NewChaCha8([32]byte{})
	for range frames {
		_, _ = random.Read(picture.Pix)
		if err := jpeg.Encode(&film, picture, &jpeg.Options{Quality: 40}); err != nil {
			t.Fatal(err)
		}
	}
	return film.Bytes()
}

// program prepares a shell command line in an empty folder, which is also its home.
func program(t *testing.T, line string, environment ...string) *exec.Cmd {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	command := exec.CommandContext(ctx, "sh", "-c", line)
	command.Dir = t.TempDir()
	command.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + command.Dir}, environment...)
	return command
}

// awaitEvent starts a coach and reads its events until done accepts one.
func awaitEvent(t *testing.T, coach *exec.Cmd, done func(pipeline.Event) bool) {
	t.Helper()
	var remarks bytes.Buffer
	coach.Stderr = &remarks
	output, err := coach.StdoutPipe()
	if err != nil || coach.Start() != nil {
		t.Fatal("the coach did not start")
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var event pipeline.Event
		if json.Unmarshal(lines.Bytes(), &event) == nil && done(event) {
			return
		}
	}
	t.Fatalf("the coach ended: %v: %s", coach.Wait(), &remarks)
}

func framesIn(t *testing.T, path string) (frames int) {
	t.Helper()
	video, err := camera.Open(t.Context(), path, camera.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer video.Close()
	for _, err := video.Next(t.Context()); err == nil; _, err = video.Next(t.Context()) {
		frames++
	}
	return frames
}

func TestARecordingSurvivesSignals(t *testing.T) {
	const frames = 30
	film := noise(t, frames, 160, 120)
	// A child would inherit signals that are ignored, as under nohup, but not ones that are caught.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT)
	defer signal.Stop(caught)
	for signal, name := range map[syscall.Signal]string{
		syscall.SIGHUP: "a.mp4", syscall.SIGINT: "a.mp4", syscall.SIGQUIT: "a.mov", syscall.SIGXCPU: "a.mkv", syscall.SIGKILL: "a.avi",
	} {
		coach := program(t, "exec cubecoach coach --source - --headless --json --record "+name)
		input, err := coach.StdinPipe()
		if err != nil {
			t.Fatal(err)
		}
		go input.Write(film) //nolint:errcheck // the events show whether it arrived
		awaitEvent(t, coach, func(event pipeline.Event) bool { return event.Frame == frames-1 })
		for range 3 {
			_ = coach.Process.Signal(signal)
			time.Sleep(2 * time.Millisecond)
		}
		_ = coach.Wait()
		// A kill loses what was still in FFmpeg's buffer.
		if got := framesIn(t, filepath.Join(coach.Dir, name)); got != frames && (signal != syscall.SIGKILL || got == 0) {
			t.Errorf("after %v the recording has %d frames, want %d", signal, got, frames)
		}
	}
}

// A limit on the size of files stands in for a full disk, which a test cannot make.
func TestARecordingThatRunsOutOfRoomPlays(t *testing.T) {
	coach := program(t, "ulimit -f 3600; exec cubecoach coach --source - --headless --record a.mp4")
	coach.Stdin = bytes.NewReader(bytes.Repeat(noise(t, 40, 16, 12), 50))
	said, err := coach.CombinedOutput()
	if err == nil || !strings.Contains(string(said), "a.mp4 plays up to there") || framesIn(t, filepath.Join(coach.Dir, "a.mp4")) == 0 {
		t.Errorf("got %v: %s", err, said)
	}
}

// The stand-in is a USB camera under OpenCV's real V4L2 code.
func TestCameraFaults(t *testing.T) {
	shared := os.Getenv("CUBECOACH_SHARED")
	if present, _ := filepath.Glob("/dev/video*"); shared == "" || len(present) > 0 {
		t.Skip("this needs CUBECOACH_SHARED, and a machine with no camera of its own")
	}
	library, film := filepath.Join(t.TempDir(), "webcam.so"), filepath.Join(t.TempDir(), "film.mjpeg")
	said, err := exec.Command("cc", "-shared", "-fPIC", "-o", library, filepath.Join(shared, "tools", "pretend_webcam.c"), "-ldl").CombinedOutput()
	if err != nil || os.WriteFile(film, noise(t, 2, 640, 480), 0o600) != nil {
		t.Fatalf("%v: %s", err, said)
	}
	withCamera := func(fault, line string) *exec.Cmd {
		return program(t, "exec cubecoach "+line, "LD_PRELOAD="+library, "FILM="+film, "DEVICE=/dev/video2", "FAULT="+fault)
	}

	const faultAfter = 20 // frames
	state := cube.Solved(3).Apply(cube.Turn(cube.R, 1), cube.Turn(cube.U, 1)).String()
	for fault, pauses := range map[string]bool{"empty": false, "unplug": true} {
		coach, paused, colours := withCamera(fault, "coach --headless --json --from "+state), false, ""
		awaitEvent(t, coach, func(event pipeline.Event) bool {
			if paused = paused || event.Paused != ""; colours != "" && event.Colors != colours {
				t.Errorf("%s: the cube became %q", fault, event.Colors)
			}
			colours = event.Colors
			return event.Paused == "" && (paused || !pauses) && event.Frame > faultAfter+2
		})
		if _ = coach.Process.Signal(os.Interrupt); coach.Wait() != nil || colours == "" {
			t.Errorf("%s: the coach ended with %v, and the cube %q", fault, coach.ProcessState, colours)
		}
	}
	for _, c := range []struct{ fault, line, want string }{
		{"", "doctor camera", "camera 2: 640x480"},
		{"grey", "doctor camera", "only in grey"},
		{"grey", "coach --headless", "camera 2 gives only grey pictures"},
		{"busy", "coach --headless", "close the program that has it"},
	} {
		if said, err := withCamera(c.fault, c.line).CombinedOutput(); !strings.Contains(string(said), c.want) || (err == nil) != (c.fault == "") {
			t.Errorf("%s with the fault %q: %v: %s", c.line, c.fault, err, said)
		}
	}
}
