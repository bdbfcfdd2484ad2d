package camera

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"syscall"
)

// reserve holds back the room that finishing a video takes: its index, and the frames
// still inside the encoder. It is a real file, so that no other program can take the room.
type reserve struct {
	ballast *os.File
	bytes   int
	// written is the video's size when the latest stretch of frames began, and busiest the most that one added.
	written, busiest int64
}

func (r *reserve) take(video string, frame image.Point) error {
	// FFmpeg's buffer, and some fifty frames of H.264 at a third of a bit a pixel.
	r.bytes = 256<<10 + 2*frame.X*frame.Y
	if err := r.check(video, 0); err != nil {
		return err
	}
	var err error
	if r.ballast, err = os.CreateTemp(filepath.Dir(video), ".cubecoach-reserve-"); err != nil {
		return err
	}
	_, err = r.ballast.Write(make([]byte, r.bytes))
	// With no name, it goes when the process does, however that ends.
	return cmp.Or(os.Remove(r.ballast.Name()), err)
}

// check returns an error if one more frame, after so many, might not fit.
func (r *reserve) check(video string, frames int) error {
	const (
		indexBytesPerFrame = 32
		stretch            = 32 // frames
		stretchesInEncoder = 3  // x264 looks 40 frames ahead, and holds more for each core
	)
	info, err := os.Stat(video)
	if err != nil {
		return err
	}
	if frames%stretch == 0 {
		r.written, r.busiest = info.Size(), max(r.busiest, info.Size()-r.written)
	}
	need := float64(r.bytes/2+indexBytesPerFrame*frames) + float64(stretchesInEncoder*r.busiest)
	if freeBytes(video) < need {
		return syscall.ENOSPC
	}
	if float64(info.Size())+need+float64(r.bytes) > largestFile() {
		return syscall.EFBIG
	}
	return nil
}

func (r *reserve) release() {
	if r.ballast != nil {
		r.ballast.Close()
	}
}
