package belief

import (
	"math"
	"slices"
	"time"
)

const (
	// payTime is how quickly a candidate pays for a sticker that contradicts it.
	payTime = 50 * time.Millisecond
	// forgetTime is how soon a contradiction that has gone away counts anew.
	forgetTime = 300 * time.Millisecond
	// maxFrameCost bounds the charge for one frame, whose grid may have slipped.
	maxFrameCost = 10.0
)

// chargedMismatch holds what a candidate has paid for each sticker that contradicts it.
// Frames share their errors, so one contradiction is paid for once.
type chargedMismatch [maxStickers]struct {
	paid float32
	seen uint8 // the colour that the camera reported
}

// frameLikelihood charges candidates for one frame.
type frameLikelihood struct {
	frame      *view
	rate, kept float64
}

func newFrameLikelihood(frame *view, length time.Duration) frameLikelihood {
	return frameLikelihood{
		frame: frame,
		rate:  1 - math.Exp(-length.Seconds()/payTime.Seconds()), kept: math.Exp(-length.Seconds() / forgetTime.Seconds()),
	}
}

// credit is what has been paid already for a position, once a step has been taken.
// It lapses if a turn has brought another sticker there, or the reading has changed.
func (b *frameLikelihood) credit(parent *candidate, s *step, at int) float64 {
	from := s.sources[at]
	if parent.chargedMismatch == nil || s.isTurn && int(from) != at || b.frame.costs[at][parent.chargedMismatch[from].seen] > noiseCost {
		return 0
	}
	return float64(parent.chargedMismatch[from].paid)
}

// charge prices the frame for a candidate after a step, and says what share that is of all it owes.
func (b *frameLikelihood) charge(parent *candidate, s *step) (cost, share float64) {
	owed := 0.0
	for _, at := range b.frame.positions {
		if against := b.frame.costs[at][parent.stickers[s.sources[at]]]; against > 0 {
			owed += max(0, against-b.credit(parent, s, at))
		}
	}
	share = b.rate / (1 + b.rate*owed/maxFrameCost)
	return share * owed, share
}

// settle enters the charge in the chargedMismatch of the candidate that an successor has become.
func (b *frameLikelihood) settle(c *candidate, o successor) {
	for at, from := range o.step.sources {
		due, paid := &c.chargedMismatch[at], b.credit(o.parent, o.step, at)
		if against := b.frame.costs[at][c.stickers[at]]; against > paid {
			due.paid, due.seen = float32(paid+o.share*(against-paid)), uint8(slices.Index(b.frame.costs[at][:], 0))
		} else if due.paid = float32(against + b.kept*(paid-against)); paid > 0 {
			due.seen = o.parent.chargedMismatch[from].seen
		}
	}
}
