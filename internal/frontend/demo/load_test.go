//go:build unix

package demo

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/frontend/player"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/media/picture"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/solve"
)

var oneThread = pipeline.Options{Coach: coach.Options{Solve: solve.Options{Threads: 1}}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// shoot plays an episode through JPEG, as a webcam would, and returns its frames.
func shoot(t testing.TB, options Options) (frames [][]byte) {
	ctx := t.Context()
	film, p := New(options), pipeline.New(oneThread)
	defer p.Close()
	for !film.over() {
		frame := must(film.Next(ctx))
		frames = append(frames, testenv.JPEG(t, film.camera.Render(film.pose), 85))
		must(0, film.Instruct(must(p.Step(ctx, decode(frames[len(frames)-1]), frame.Time))))
	}
	return frames
}

func decode(frame []byte) *raster.Image {
	decoded := &raster.Image{}
	must(0, camera.DecodeFrame(must(mjpeg.Parse(frame)), picture.MaxFramePixels, decoded))
	return decoded
}

type footprint struct{ Goroutines, HeapKB, ResidentKB int }

// measure counts resident memory only on Linux. Mats are counted where they live, in media/opencv.
func measure() footprint {
	debug.FreeOSMemory()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	f := footprint{Goroutines: runtime.NumGoroutine(), HeapKB: int(memory.HeapAlloc >> 10)}
	if statm, err := os.ReadFile("/proc/self/statm"); err == nil {
		f.ResidentKB = must(strconv.Atoi(string(bytes.Fields(statm)[1]))) * os.Getpagesize() >> 10
	}
	return f
}

// One pipeline scans and solves the same film again and again, drawing every
// frame. CUBECOACH_FRAMES makes the run longer.
func TestMemoryStaysFlat(t *testing.T) {
	if testing.Short() {
		t.Skip("plays four episodes")
	}
	frames := shoot(t, Options{Size: 2, Seed: 1, Width: 320, Height: 240})
	length, err := strconv.Atoi(os.Getenv("CUBECOACH_FRAMES"))
	if err != nil {
		length = 2 * len(frames)
	}
	p := pipeline.New(oneThread)
	defer p.Close()
	played, solved := 0, 0
	round := func() footprint {
		p.Press(coach.KeyRescan)
		for _, frame := range frames {
			if must(p.Step(t.Context(), decode(frame), time.Duration(played)*time.Second/fps)).Cue == coach.CueSolved {
				solved++
			}
			p.Picture()
			played++
		}
		return measure()
	}
	first := round()
	last := first
	for played < length {
		last = round()
	}
	t.Logf("%d frames and %d solves: %+v after the first, %+v after the last", played, solved, first, last)
	if solved != played/len(frames) {
		t.Errorf("%d of %d rounds ended solved", solved, played/len(frames))
	}
	if last.Goroutines > first.Goroutines || last.HeapKB > first.HeapKB+512 || last.ResidentKB > first.ResidentKB+16<<10 {
		t.Error("the footprint grew")
	}
	runtime.KeepAlive(frames)
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkHeadlessCoach compares the processor time of a whole scan and solve,
// from MJPEG to JSON and with its searches, with ffmpeg's for only decoding the film.
func BenchmarkHeadlessCoach(b *testing.B) {
	if _, err := exec.LookPath("ffmpeg"); err != nil {
		b.Skip("needs ffmpeg")
	}
	for _, options := range []Options{{Size: 3, Seed: 1, Width: 640, Height: 480}, {Size: 3, Seed: 1, Width: 1280, Height: 720}} {
		b.Run(fmt.Sprintf("%dx%d", options.Width, options.Height), func(b *testing.B) {
			frames, path := shoot(b, options), filepath.Join(b.TempDir(), "film.mjpeg")
			must(0, os.WriteFile(path, bytes.Join(frames, nil), 0o600))
			var ours, theirs time.Duration
			for b.Loop() {
				ours += coachingTime(b, path)
				ffmpeg := exec.Command("ffmpeg", "-v", "error", "-threads", "1", "-f", "mjpeg", "-i", path, "-f", "null", "-")
				must(0, ffmpeg.Run())
				theirs += ffmpeg.ProcessState.UserTime() + ffmpeg.ProcessState.SystemTime()
			}
			b.ReportMetric(1000*ours.Seconds()/float64(b.N*len(frames)), "ms/frame")
			b.ReportMetric(1000*theirs.Seconds()/float64(b.N*len(frames)), "ffmpeg-ms/frame")
			b.ReportMetric(ours.Seconds()/theirs.Seconds(), "x-ffmpeg")
		})
	}
}

func coachingTime(b *testing.B, path string) time.Duration {
	start := processorTime()
	source := must(camera.Open(b.Context(), path, camera.Options{FPS: fps}))
	defer source.Close()
	var last pipeline.Event
	must(0, player.Play(b.Context(), source, player.Options{Pipeline: oneThread, Report: func(event pipeline.Event) error {
		last = event
		return reply.Write(io.Discard, event)
	}}))
	if last.Phase != coach.Solved {
		b.Fatalf("the replay ended at %+v", last)
	}
	return processorTime() - start
}
