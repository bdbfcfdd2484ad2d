package coach

import (
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// puzzledTime is how long someone holds a cube still, unmended, before its fault is checked.
const puzzledTime = 9 * time.Second

// sureFault returns the estimate's fault in words that name the piece, or nil if it may yet be a misreading.
func (a *attempt) sureFault(e follow.Estimate) *cube.Error {
	const chance = 0.95
	if e.Fault == nil || e.TurnsChance < chance && a.coach.view.Fault == nil {
		return nil
	}
	fault := *e.Fault
	fault.Message = words.Mend(&fault, colored.Cube{State: e.State, Scheme: a.scheme}, e.AnyPiece)
	return &fault
}

// mend waits for a faulty cube to be put right, where the camera can see that happen.
func (in *instructor) mend(e follow.Estimate) {
	fault := in.coach.view.Fault
	in.show(e.State)
	switch {
	case in.purpose == mending && !e.AnyPiece && e.Resting > puzzledTime && in.coach.now-in.askedAt > puzzledTime:
		in.lose() // they may see nothing wrong there, and only a scan can settle it
	case in.purpose == mending && in.askedOf == e.State:
	case in.shown(fault.Stickers, grip.Home) > 0 || len(fault.Stickers) == 0:
		in.ask(mending, nil, phrase{written: words.PromptMend, spoken: fault.Message})
	default:
		rotation := in.towardUnproved(fault.Stickers)
		in.ask(mending, rotation, in.describe(rotation, e.State))
	}
}
