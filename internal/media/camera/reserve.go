package camera

import (
	"image"
	"os"
	"syscall"
)

// reserve keeps the room that finishing a video takes: its index, and the frames
// still inside the encoder.
type reserve struct {
	video *os.File
	least int64
	// written is the video's size when the latest stretch of frames began, and busiest the most that one added.
	written, busiest int64
}

func newReserve(path string, frame image.Point) (*reserve, error) {
	video, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	// FFmpeg's buffer twice over, and some fifty frames of H.264 at a third of a bit a pixel.
	return &reserve{video: video, least: int64(512<<10 + 2*frame.X*frame.Y)}, nil
}

// extend makes sure of room for one more frame after so many.
func (r *reserve) extend(frames int) error {
	const (
		indexBytesPerFrame = 32
		stretch            = 32 // frames
		stretchesInEncoder = 3  // x264 looks 40 frames ahead, and holds more for each core
	)
	info, err := r.video.Stat()
	if err != nil {
		return err
	}
	if frames%stretch == 0 {
		r.written, r.busiest = info.Size(), max(r.busiest, info.Size()-r.written)
	}
	need := r.least + indexBytesPerFrame*int64(frames) + stretchesInEncoder*r.busiest
	if float64(info.Size()+need) > largestFile() {
		return syscall.EFBIG
	}
	if supported, err := preallocate(r.video, info.Size(), need); supported {
		return err
	}
	if freeBytes(r.video.Name()) < float64(need) {
		return syscall.ENOSPC
	}
	return nil
}

// release gives back the room that the finished video did not take.
func (r *reserve) release() {
	if info, err := r.video.Stat(); err == nil {
		_ = r.video.Truncate(info.Size())
	}
	r.video.Close()
}
