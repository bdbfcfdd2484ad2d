package camera

import (
	"image"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// DecodeFrame decodes a frame of at most maxPixels, in the memory of a picture.
// It is several times faster in a build with OpenCV.
func DecodeFrame(frame mjpeg.Frame, maxPixels int, into *raster.Image) error {
	if err := picture.CheckSize(frame.Width, frame.Height, maxPixels); err != nil {
		return err
	}
	upright, aspect := picture.IsUpright(frame.Data), frame.PixelAspect
	if !upright {
		aspect = 1 // only a still camera marks its pictures as turned
	}
	return withSquarePixels(aspect, into, func(stored *raster.Image) error {
		fast := upright && opencv.DecodeJPEG(frame.Data, image.Pt(frame.Width, frame.Height), stored)
		if !fast && picture.DecodeInto(stored, frame.Data) != nil {
			return mjpeg.ErrDamaged
		}
		return nil
	})
}
