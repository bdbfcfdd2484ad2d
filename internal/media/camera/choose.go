package camera

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
)

// Auto is the source that stands for the first camera that gives colour pictures.
const Auto = "auto"

// Tone says how much use a camera's pictures are. Greater is better.
type Tone int

// An infrared camera is Grey, and one behind a lens cover Dark.
const (
	NoPicture Tone = iota
	Grey
	Dark
	Colour
)

// After returns the tone of a camera that has given one more picture. Dark frames say least:
// exposure takes a moment, and an infrared camera's lamp is off in every other frame.
func (t Tone) After(picture *raster.Image) Tone {
	latest := toneOf(picture)
	if t == Colour || t == Grey && latest == Dark {
		return t
	}
	return latest
}

// toneOf judges a picture from a sample of its pixels.
func toneOf(picture *raster.Image) Tone {
	const (
		side       = 48  // samples
		darkLevel  = 12  // of 255, on average
		greySpread = 3   // between channels: more than rounding gives, and less than any colour sensor's noise
		oneIn      = 200 // samples must have colour
	)
	brightness, coloured := 0, 0
	for i := range side * side {
		pixel := picture.Pixel((2*(i%side)+1)*picture.Width/(2*side), (2*(i/side)+1)*picture.Height/(2*side))
		if brightness += int(pixel.Value()); pixel.Value()-pixel.Floor() > greySpread {
			coloured++
		}
	}
	switch {
	case brightness < darkLevel*side*side:
		return Dark
	case coloured*oneIn < side*side:
		return Grey
	}
	return Colour
}

// toneOfFeed watches a camera until it shows colour, or has had time to set its exposure.
func toneOfFeed(ctx context.Context, connected feed) Tone {
	const settling = 2 * time.Second
	var picture raster.Image
	tone := NoPicture
	for end := time.Now().Add(settling); tone != Colour && time.Now().Before(end) && ctx.Err() == nil; {
		if connected.grab(&picture) != nil {
			pause(ctx, cameraTimeouts.poll)
			continue
		}
		tone = tone.After(&picture)
	}
	return tone
}

// choose returns the number of the first camera that gives colour, with its feed.
// Failing that it takes one that is dark or slow to start, since that may pass.
func choose(ctx context.Context, numbers []int, connect func(int) (feed, error)) (int, feed, error) {
	tones := map[Tone][]int{}
	for _, number := range numbers {
		connected, err := connect(number)
		if err != nil {
			continue
		}
		tone := toneOfFeed(ctx, connected)
		if tone == Colour {
			return number, connected, nil
		}
		connected.Close() // two cameras in one housing may not run at once
		if tones[tone] = append(tones[tone], number); ctx.Err() != nil {
			return 0, nil, ctx.Err()
		}
	}
	if hopeful := slices.Concat(tones[Dark], tones[NoPicture]); len(hopeful) > 0 {
		connected, err := connect(hopeful[0])
		return hopeful[0], connected, err
	}
	if grey := tones[Grey]; len(grey) > 0 {
		return 0, nil, fault.New("no_colour", "camera %d gives only grey pictures, as an infrared one does, and no other opens; "+
			"plug in a colour camera, or close other programs that use it", grey[0])
	}
	if present := listed(); len(present) > 0 {
		return 0, nil, noCamera(present[0])
	}
	return 0, nil, fault.New("no_camera", "%w was found: %s", ErrNoCamera, cameraCure(0))
}

// Name returns what to call a camera: its number, and its maker's name for it if that is known.
func Name(number int) string {
	name := "camera " + strconv.Itoa(number)
	if model := deviceFact(number, "name"); model != "" {
		name += " (" + model + ")"
	}
	return name
}
