package search

import "time"

// usualInterval is the time between two frames of most cameras.
const usualInterval = time.Second / 30

// clock is a film's time since just before its first frame. It only runs forward.
type clock struct {
	before, now time.Duration // the last two frames
	stamp       time.Duration // the source's own time of the last
}

// advance moves on to a frame. A source that repeats a time or starts again is
// taken to have moved on by the usual interval.
func (c *clock) advance(stamp time.Duration) {
	step := stamp - c.stamp
	if step <= 0 || c.now == 0 {
		step = usualInterval
	}
	c.before, c.now, c.stamp = c.now, c.now+step, stamp
}

// every reports whether a timer that first fires at start, and then once each
// period, has fired since the frame before.
func (c *clock) every(period, start time.Duration) bool {
	return c.now >= start && (c.before < start || (c.now-start)/period > (c.before-start)/period)
}
