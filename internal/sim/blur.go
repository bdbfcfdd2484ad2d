package sim

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

const (
	// blurStep is the most pixels that a sticker moves between two samples of one
	// picture, unless that would take more than mostSamples.
	blurStep    = 2
	mostSamples = 6
)

// blurSamples returns how many sharp pictures are averaged for a pose.
func (c *Camera) blurSamples(pose Pose) int {
	swept := math.Abs(pose.Speed*c.look.Shutter.Seconds()*radians(rigid.Degrees(pose.Move))) * c.reach
	return min(mostSamples, int(math.Ceil(swept/blurStep)))
}

// expose averages the pictures of a move over the shutter's time, whose middle is the pose's.
func (c *Camera) expose(pose Pose, samples int) {
	if c.exposure == nil {
		c.exposure = make([]uint16, len(c.canvas.Pix))
	}
	clear(c.exposure)
	for i := range samples {
		sample, offset := pose, (float64(i)+0.5)/float64(samples)-0.5
		sample.Progress = min(max(1, pose.Progress), max(0, pose.Progress+offset*pose.Speed*c.look.Shutter.Seconds()))
		c.draw(sample)
		for k, value := range c.canvas.Pix {
			c.exposure[k] += uint16(value)
		}
	}
	for k, sum := range c.exposure {
		c.canvas.Pix[k] = uint8(sum / uint16(samples))
	}
}
