//go:build cgo

package picture

import (
	"fmt"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/media/libjpeg"
)

// Load reads the picture in a file. The caller closes the Mat, unless there is an error.
func Load(path string) (gocv.Mat, error) {
	data, err := readFile(path)
	if err != nil {
		return gocv.Mat{}, err
	}
	bgr, err := Decode(data)
	if err != nil {
		return gocv.Mat{}, fmt.Errorf("%s: %w", path, err)
	}
	return bgr, nil
}

// Decode reads a picture from the bytes of its file. The caller closes the Mat,
// unless there is an error.
func Decode(data []byte) (gocv.Mat, error) {
	h, err := readHeader(data)
	if err == nil {
		err = checkMemory(h, len(data))
	}
	if err != nil {
		return gocv.Mat{}, err
	}
	bgr, ok := gocv.Mat{}, false
	if h.format == formatJPEG {
		bgr, ok = libjpeg.Decode(data, h.width, h.height)
	} else if h.alpha {
		bgr, ok = decodeTransparent(data)
	}
	if !ok {
		bgr, ok = decode(data, gocv.IMReadColor|gocv.IMReadIgnoreOrientation)
	}
	if !ok {
		return gocv.Mat{}, damaged(h.format)
	}
	turnUpright(&bgr, h.orientation)
	return bgr, nil
}

func decode(data []byte, flags gocv.IMReadFlag) (gocv.Mat, bool) {
	mat, err := gocv.IMDecode(data, flags)
	if err != nil {
		return gocv.Mat{}, false
	}
	if mat.Empty() {
		mat.Close()
		return gocv.Mat{}, false
	}
	return mat, true
}

// decodeTransparent lays a picture over grey. Dropping its alpha would bring
// back whatever was rubbed out.
func decodeTransparent(data []byte) (gocv.Mat, bool) {
	const backdrop, opaque = 128, 255
	bgra, ok := decode(data, gocv.IMReadUnchanged)
	if !ok {
		return gocv.Mat{}, false
	}
	defer bgra.Close()
	if bgra.Type() == gocv.MatTypeCV16UC4 {
		bgra.ConvertToWithParams(&bgra, gocv.MatTypeCV8UC4, 1.0/257, 0)
	}
	pixels, err := bgra.DataPtrUint8()
	if err != nil || bgra.Type() != gocv.MatTypeCV8UC4 {
		return gocv.Mat{}, false
	}
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		if alpha := int(pixels[3]); alpha < opaque {
			for channel, value := range pixels[:3] {
				pixels[channel] = byte((int(value)*alpha + backdrop*(opaque-alpha)) / opaque)
			}
		}
	}
	bgr := gocv.NewMat()
	gocv.CvtColor(bgra, &bgr, gocv.ColorBGRAToBGR)
	return bgr, true
}

// turnUpright undoes an EXIF orientation: 5 to 8 are 1 to 4 with rows and columns swapped.
func turnUpright(bgr *gocv.Mat, orientation int) {
	const leftRight, topBottom, both = 1, 0, -1
	if orientation > 4 {
		swapped := gocv.NewMat()
		gocv.Transpose(*bgr, &swapped)
		bgr.Close()
		*bgr, orientation = swapped, orientation-4
	}
	if axis, flipped := map[int]int{2: leftRight, 3: both, 4: topBottom}[orientation]; flipped {
		gocv.Flip(*bgr, bgr, axis)
	}
}

// Pixels lends the bytes of a continuous 8-bit BGR Mat. Any other gives an empty picture.
func Pixels(bgr gocv.Mat) *raster.Image {
	pix, err := bgr.DataPtrUint8()
	if err != nil || bgr.Type() != gocv.MatTypeCV8UC3 {
		return &raster.Image{}
	}
	return &raster.Image{Width: bgr.Cols(), Height: bgr.Rows(), Pix: pix}
}
