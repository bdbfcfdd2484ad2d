package assemble

import (
	"cmp"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Times since a face that could be read was last in view.
const (
	// stallTime is longer than a rotation takes.
	stallTime = 1400 * time.Millisecond
	// withdrawTime is longer than one made in the lap. An instruction left up any longer is followed twice.
	withdrawTime = 4500 * time.Millisecond
	// otherSideTime is when to give up on the face in view.
	otherSideTime = 9 * time.Second
	// tipTime is how long each piece of advice is given to work.
	tipTime = 2 * time.Second
)

// instruction is a rotation to make, or none, and its words.
type instruction struct {
	next   cube.Moves
	prompt string
}

func (g *Guide) instruct(i instruction) {
	g.status.Step++
	g.status.Next, g.status.Prompt, g.askAgainAt = i.next, i.prompt, 0
}

// keepTalking sees to it that the person always has something to do, and is never left an
// instruction that they have already followed. Read says that the face in view has been captured.
func (g *Guide) keepTalking(frame detect.Frame, read bool) {
	const reactionTime = 250 * time.Millisecond
	if read {
		g.stall = stall{since: g.now, glimpsed: g.now}
	}
	switch asking := len(g.status.Next) > 0; {
	case asking && g.job != nil && g.now-g.job.ordered > reactionTime:
		g.instruct(instruction{prompt: words.PromptHoldStill})
	case asking && g.now-g.stall.since > withdrawTime:
		g.instruct(instruction{prompt: words.PromptFirstFace})
	case read && g.job == nil && (!asking || g.askAgainAt != 0 && g.now >= g.askAgainAt):
		g.instruct(g.asked)
	}
	g.status.Advice = cmp.Or(g.stall.advise(frame, g.obstacle(frame)), g.adviser.update(g.advice(frame), g.now))
}

// advice is what would help whether or not the scan has stalled.
func (g *Guide) advice(frame detect.Frame) words.Advice {
	if front := g.status.Front; front != nil && len(g.status.Doubtful) > 0 && hiddenBeyondOneLayer(*front) {
		return words.Covered
	}
	return Advice(frame)
}

func (g *Guide) obstacle(frame detect.Frame) words.Advice {
	if len(frame.Faces) == 0 || g.status.Front != nil || g.evidence.Size == 0 {
		return obstacle(frame)
	}
	if frame.Faces[0].Size < g.evidence.Size && g.now-g.otherSize.since < tipTime {
		return words.Misaligned // the part that is in line looks like a smaller cube
	}
	return words.OtherSize(frame.Faces[0].Size, g.evidence.Size)
}

// stall is a time in which no face can be captured.
type stall struct {
	since time.Duration
	// glimpsed is when any face was last in view, and cause the latest guess at what is wrong.
	glimpsed time.Duration
	cause    words.Advice
	// tips lists the advice given so far.
	tips []words.Advice
}

// usualCures are tried in turn when the likeliest has not helped: the causes look alike, and come together.
var usualCures = []words.Advice{words.Misaligned, words.Covered, words.OutOfView, words.Angle}

// advise takes a frame and a guess at what is wrong with it. It returns no advice until stallTime has passed.
func (s *stall) advise(frame detect.Frame, guess words.Advice) words.Advice {
	if s.cause = cmp.Or(guess, s.cause); len(frame.Faces) > 0 {
		s.glimpsed = frame.Time
	}
	stalled := frame.Time - s.since
	if stalled < stallTime {
		return words.Advice{}
	}
	if due := int((stalled-stallTime)/tipTime) + 1; len(s.tips) < due {
		if guess.Code == "" && len(frame.Faces) > 0 {
			return words.Advice{} // this face will be captured in a moment
		}
		s.tips = append(s.tips, s.nextTip(frame.Time))
		if len(s.tips) > 2*len(usualCures) { // only the latest matter
			s.tips, s.since = s.tips[1:], s.since+tipTime
		}
	}
	return s.tips[len(s.tips)-1]
}

func (s *stall) nextTip(now time.Duration) words.Advice {
	const glimpse = time.Second // a cube that is hard to read is found only now and then
	inView, cause := s.glimpsed > s.since && now-s.glimpsed < glimpse, s.cause
	s.cause = words.Advice{}
	lately := s.tips[max(0, len(s.tips)-len(usualCures)):]
	mayTurn := now-s.since > otherSideTime && !slices.ContainsFunc(lately, func(tip words.Advice) bool { return tip.Code == words.ShowSide.Code })
	switch {
	case cause == words.TooDark:
		return cause
	case mayTurn && inView:
		return words.ShowSide
	case mayTurn:
		return words.ShowSideIfThere
	case !inView && cause != words.OutOfView:
		return words.NoCube
	case cause.Code != "" && (len(s.tips) == 0 || cause != s.tips[len(s.tips)-1]):
		return cause
	}
	for _, cure := range usualCures {
		if !slices.Contains(lately, cure) {
			return cure
		}
	}
	return lately[0]
}
