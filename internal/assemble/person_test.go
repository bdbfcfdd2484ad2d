package assemble_test

import (
	"context"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

const frameTime = time.Second / 15

// person holds a cube in a studio, in front of a guide.
type person struct {
	*studio
	guide  *assemble.Guide
	from   viewpoint.Viewpoint
	state  cube.State
	now    time.Duration
	status assemble.Status
	// slips is the share of rotations that go wrong, and of pauses in which the cube is lowered.
	slips   float64
	notices []string
	// delay is how long an assembly takes, and job the one that will be due.
	delay, due time.Duration
	job        *assemble.Job
}

func newPerson(s *studio, state cube.State) *person {
	return &person{studio: s, guide: assemble.NewGuide(assemble.Options{}), state: state}
}

// film shows the cube turned about the axis of a side. The studio's camera faces B, so
// one at the person's shoulder sees what it would of a person who has turned round.
func (p *person) film(axis cube.Face, degrees float64) detect.Frame {
	if p.from == viewpoint.Shared {
		about := cube.Rotation(cube.U, 2)
		return p.frame(p.state.Apply(about), grip.Of(about)[axis], degrees)
	}
	return p.frame(p.state, axis, degrees)
}

func (p *person) show(frame detect.Frame) {
	if p.status.Result != nil {
		return
	}
	frame.Time, p.now = p.now, p.now+frameTime
	before := p.status.Notice
	p.status = p.guide.Step(frame)
	if p.assemble(); p.status.Notice != before {
		p.notices = append(p.notices, p.status.Notice)
	}
}

// assemble does the guide's job, and delivers it once the delay is over.
func (p *person) assemble() {
	if job := p.guide.Job(); job != nil {
		job.Run(context.Background())
		p.job, p.due = job, p.now+p.delay
	}
	if p.job != nil && p.now >= p.due {
		p.status, p.job = p.guide.Deliver(p.job), nil
	}
}

func (p *person) hold(frames int) {
	for range frames {
		p.show(p.film(cube.U, 0))
	}
}

func (p *person) lower() {
	for range 20 {
		p.show(detect.Frame{Width: 640, Height: 480})
	}
}

func (p *person) rotate(move cube.Move) {
	degrees, frames := map[int8]float64{1: 90, 2: 180, 3: -90}[move.Quarters], 8+p.rng.IntN(7)
	if move.Quarters == 2 {
		frames += frames / 2
	}
	for k := 1; k < frames; k++ {
		t := float64(k) / float64(frames)
		p.show(p.film(move.Face, degrees*t*t*(3-2*t)))
	}
	p.state = p.state.Apply(move)
}

// obey makes the rotation asked for, more or less.
func (p *person) obey() {
	for _, move := range p.status.Next {
		if p.rng.Float64() < p.slips {
			move.Quarters = (move.Quarters+int8(p.rng.IntN(2)))%3 + 1
		}
		if move.Quarters == 2 && p.rng.IntN(2) == 0 {
			move.Quarters = 1
			p.rotate(move)
			p.hold(5)
		}
		p.rotate(move)
	}
	if p.rng.Float64() < p.slips/2 {
		p.lower()
	}
}

// follow obeys until the scan ends or the time is up.
func (p *person) follow(limit time.Duration) *assemble.Result {
	for limit += p.now; p.now < limit; p.obey() {
		if p.hold(8); p.status.Result != nil {
			break
		}
	}
	return p.status.Result
}
