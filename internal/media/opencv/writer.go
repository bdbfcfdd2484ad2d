//go:build cgo

package opencv

import (
	"errors"
	"image"

	"gocv.io/x/gocv"
)

type writer struct {
	video nativeWriter
	size  image.Point
	bgr   gocv.Mat
}

// NewWriter starts a video at an absolute path, with a codec named by its FourCC.
func NewWriter(path, codec string, fps float64, size image.Point) (Writer, error) {
	video := openWriter(path, codec, fps, size)
	if video.pointer == nil {
		return nil, ErrRefused
	}
	return &writer{video: video, size: size, bgr: gocv.NewMat()}, nil
}

func (w *writer) Write(frame *image.RGBA) error {
	if !toBGR(frame, &w.bgr) {
		return errors.New("a frame is empty, or has gaps between its rows")
	}
	if frame.Rect.Size() == w.size {
		return encoded(w.video.write(&w.bgr))
	}
	boxed := gocv.Zeros(w.size.Y, w.size.X, gocv.MatTypeCV8UC3)
	defer boxed.Close()
	place := fit(frame.Rect.Size(), w.size)
	region := boxed.Region(place)
	defer region.Close()
	gocv.Resize(w.bgr, &region, place.Size(), 0, 0, gocv.InterpolationLinear)
	return encoded(w.video.write(&boxed))
}

func (w *writer) Close() error {
	w.bgr.Close()
	return encoded(w.video.close())
}

func encoded(ok bool) error {
	if !ok {
		return errors.New("OpenCV could not encode the video")
	}
	return nil
}
