package camera

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/media/opencv"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestMain(m *testing.M) {
	opencv.Silence()
	m.Run()
}

func needOpenCV(t *testing.T) {
	t.Helper()
	if err := opencv.Need("this test"); err != nil {
		t.Skip(err)
	}
}

// marked returns a black picture whose top left quarter is white.
func marked(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, image.Rect(0, 0, width/2, height/2), image.White, image.Point{}, draw.Src)
	return picture
}

func jpegOf(t *testing.T, width, height int) []byte {
	t.Helper()
	return testenv.JPEG(t, marked(width, height), 95)
}

// describe gives a frame's size and the quarter that is white.
func describe(frame Frame) string {
	if frame.Skipped != nil {
		return "skipped"
	}
	text := fmt.Sprintf("%dx%d", frame.Picture.Width, frame.Picture.Height)
	for i, name := range []string{"↖", "↗", "↙", "↘"} {
		if frame.Picture.Pixel(frame.Picture.Width*(1+2*(i%2))/4, frame.Picture.Height*(1+2*(i/2))/4).B > 200 {
			text += name
		}
	}
	return text
}

// play describes every frame of a source, and gives the time of the last.
func play(ctx context.Context, name string, opts Options) (frames []string, last time.Duration, err error) {
	source, err := Open(ctx, name, opts)
	if err != nil {
		return nil, 0, err
	}
	defer source.Close()
	for {
		frame, err := source.Next(ctx)
		if errors.Is(err, io.EOF) {
			return frames, last, nil
		} else if err != nil {
			return frames, last, err
		}
		frames, last = append(frames, describe(frame)), frame.Time
	}
}

func save(t *testing.T, name string, parts ...[]byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, slices.Concat(parts...), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// clip records five marked frames and returns the bytes of the file.
func clip(t *testing.T, extension string) []byte {
	t.Helper()
	needOpenCV(t)
	path := filepath.Join(t.TempDir(), "clip"+extension)
	recorder, err := NewRecorder(path, 25, nil)
	if err != nil {
		t.Fatal(err)
	}
	for range 5 {
		err = errors.Join(err, recorder.Write(marked(64, 32)))
	}
	err = errors.Join(err, recorder.Close())
	data, readErr := os.ReadFile(path)
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	return data
}

func TestFramesGoOnPastCorruptionAndChangesOfSize(t *testing.T) {
	small, large := jpegOf(t, 32, 16), jpegOf(t, 48, 64)
	vast := bytes.Replace(small, []byte("\x08\x00\x10\x00\x20"), []byte("\x08\x23\x28\x23\x28"), 1)
	frames, last, err := play(t.Context(), save(t, "frames.mjpeg", small, small[:len(small)-9], large, vast, small), Options{FPS: 10})
	if want := []string{"32x16↖", "skipped", "48x64↖", "skipped", "32x16↖"}; err != nil || !slices.Equal(frames, want) || last != 400*time.Millisecond {
		t.Errorf("got %q until %v, %v", frames, last, err)
	}
}

func TestAFrameIsTurnedByItsExif(t *testing.T) {
	const onItsSide = "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	frame := jpegOf(t, 32, 16)
	frames, _, err := play(t.Context(), save(t, "frames.mjpeg", frame[:2], []byte(onItsSide), frame[2:], frame), Options{})
	if err != nil || !slices.Equal(frames, []string{"16x32↗", "32x16↖"}) {
		t.Errorf("got %q, %v", frames, err)
	}
}

func TestWaitForAPipeCanBeInterrupted(t *testing.T) {
	pipe, _ := io.Pipe()
	source := newFrameStream("pipe", pipe, Options{})
	defer source.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := source.Next(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPortraitVideosComeUpright(t *testing.T) {
	const one, minusOne, zero = "\x00\x01\x00\x00", "\xff\xff\x00\x00", "\x00\x00\x00\x00"
	data := clip(t, ".mp4")
	// The first rows of the track's matrix, as phones write them.
	for want, matrix := range map[string]string{
		"64x32↖": one + zero + zero + zero + one,
		"32x64↗": zero + one + zero + minusOne + zero,
		"64x32↘": minusOne + zero + zero + zero + minusOne,
		"32x64↙": zero + minusOne + zero + one + zero,
	} {
		const matrixInTrackHeader = 44
		copy(data[bytes.LastIndex(data, []byte("tkhd"))+matrixInTrackHeader:], matrix)
		frames, last, err := play(t.Context(), save(t, "vidéo: 100%d.MOV", data), Options{})
		if err != nil || !slices.Equal(frames, slices.Repeat([]string{want}, 5)) || last != 160*time.Millisecond {
			t.Errorf("got %q until %v, %v; want %s", frames, last, err, want)
		}
	}
}

func TestBadSourcesNameTheCause(t *testing.T) {
	mp4, avi := clip(t, ".mp4"), clip(t, ".avi")
	for source, want := range map[string]string{
		"99":                                   "no camera at number 99",
		"/dev/video98":                         "no camera at number 98",
		"me:hush@192.0.2.1:8080/video":         "there is no file ...@192.0.2.1:8080/video; if it is a camera's address, put http://",
		"absent.mp4":                           "cannot read absent.mp4: no such file",
		t.TempDir():                            "is a folder",
		save(t, "empty.mp4"):                   "is empty",
		save(t, "half.mp4", mp4[:len(mp4)/2]):  "is cut off",
		save(t, "most.mp4", mp4[:len(mp4)-20]): "is cut off",
		save(t, "half.avi", avi[:len(avi)/2]):  "is cut off",
		save(t, "notes.txt", bytes.Repeat([]byte("some text\n"), 900)): "is not a video",
		save(t, "noise.mp4", bytes.Repeat([]byte{7, 200, 33}, 900)):    "is not a video",
		save(t, "cut.mjpeg", jpegOf(t, 64, 64)[:640]):                  "no frame that could be read: the JPEG data is cut off",
	} {
		if _, _, err := play(t.Context(), source, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func TestPixelsAreMadeSquare(t *testing.T) {
	jfif := func(unit, across, down byte) []byte {
		frame := jpegOf(t, 48, 32)
		if at := bytes.Index(frame, []byte("JFIF\x00")); at >= 0 {
			frame = slices.Delete(frame, at-4, at+14)
		}
		return slices.Concat(frame[:2], []byte("\xff\xe0\x00\x10JFIF\x00\x01\x01"), []byte{unit, 0, across, 0, down, 0, 0}, frame[2:])
	}
	const dotsPerInch = 1
	frames, _, err := play(t.Context(), save(t, "frames.mjpeg", jfif(0, 4, 3), jfif(0, 2, 3), jfif(0, 1, 1), jfif(0, 200, 1), jfif(0, 1, 0), jfif(dotsPerInch, 96, 72)), Options{})
	if want := []string{"64x32↖", "32x32↖", "48x32↖", "48x32↖", "48x32↖", "48x32↖"}; err != nil || !slices.Equal(frames, want) {
		t.Errorf("got %q, %v", frames, err)
	}

	// A track that is shown at another width than it is stored has pixels of that shape.
	const matrixInTrackHeader, widthInTrackHeader = 44, 80
	data := clip(t, ".mp4")
	header := data[bytes.LastIndex(data, []byte("tkhd")):]
	header[widthInTrackHeader+1] = 128
	for _, want := range []string{"128x32↖", "16x64↗"} {
		if frames, _, err := play(t.Context(), save(t, "wide.mp4", data), Options{}); err != nil || !slices.Equal(frames, slices.Repeat([]string{want}, 5)) {
			t.Errorf("got %q, %v; want %s", frames, err, want)
		}
		copy(header[matrixInTrackHeader:], "\x00\x00\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\xff\xff\x00\x00\x00\x00\x00\x00") // on its side
	}
}

func TestAGIFPlaysAtItsOwnPace(t *testing.T) {
	patch := func(x, y int) *image.Paletted {
		return image.NewPaletted(image.Rect(x, y, x+16, y+8), color.Palette{color.White})
	}
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, &gif.GIF{
		Config: image.Config{Width: 32, Height: 16},
		Image:  []*image.Paletted{patch(0, 0), patch(16, 0), patch(0, 8), patch(16, 8)}, Delay: []int{4, 25, 0, 4},
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, gif.DisposalNone},
	}); err != nil {
		t.Fatal(err)
	}
	path := save(t, "turn.gif", data.Bytes())
	frames, last, err := play(t.Context(), path, Options{})
	if want := []string{"32x16↖", "32x16↖↗", "32x16↖↗", "32x16↖↙", "32x16↖↘"}; err != nil || !slices.Equal(frames, want) || last != 390*time.Millisecond {
		t.Errorf("got %q until %v, %v", frames, last, err)
	}
	if frames, last, err := play(t.Context(), path, Options{FPS: 1}); err != nil || len(frames) != 4 || last != 3*time.Second {
		t.Errorf("at a given rate: got %q until %v, %v", frames, last, err)
	}
	if _, _, err := play(t.Context(), save(t, "cut.gif", data.Bytes()[:data.Len()-4]), Options{}); err == nil || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("cut off: got %v", err)
	}
}

func FuzzContainer(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x10ftypisom0000\x00\x00\x00\x08moov\x00\x00\x00\x01mdat\x00\x00\x00\x00\x00\x00\x00\x10"))
	f.Add([]byte("RIFF\x08\x00\x00\x00AVI LIST"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if isCutOff(bytes.NewReader(data), int64(len(data))) && !bytes.Contains(data, []byte("ftyp")) && !bytes.HasPrefix(data, []byte("RIFF")) {
			t.Error("judged a file of an unknown kind")
		}
	})
}
