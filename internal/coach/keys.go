package coach

import (
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Key is something that the person asks for by hand. The coach needs none of them.
type Key string

// The keys. A letter of WYROGB, as a Key, gives that colour to the selected sticker.
const (
	// KeyNext says that the instruction has been carried out. It skips the practice turn.
	KeyNext Key = "next"
	// KeyBack says that the instruction before has not.
	KeyBack   Key = "back"
	KeyRescan Key = "rescan"
	// KeyHint shows the next turn to someone who is only being watched, and gives a learner more help.
	KeyHint Key = "hint"
	// KeySelectNext and KeySelectPrevious move through the net; KeyDeselect leaves it.
	KeySelectNext     Key = "select-next"
	KeySelectPrevious Key = "select-previous"
	KeyDeselect       Key = "deselect"
)

// Press acts on a key; View then shows its effect. Unknown keys do nothing.
func (c *Coach) Press(key Key) {
	switch {
	case key == KeyRescan:
		c.rescan()
	case key == KeySelectNext:
		c.moveSelection(1)
	case key == KeySelectPrevious:
		c.moveSelection(-1)
	case key == KeyDeselect:
		c.view.Selected, c.draft = -1, nil
	case len(key) == 1 && strings.IndexByte(calibrate.Letters, key[0]) >= 0:
		c.correct(key[0])
	case c.role != nil:
		c.role.press(key)
	}
}

// Select chooses the sticker at a position in the net for correction.
func (c *Coach) Select(position int) {
	if position >= -1 && position < len(c.view.Net) {
		c.view.Selected = position
	}
}

func (c *Coach) moveSelection(by int) {
	switch stickers := len(c.view.Net); {
	case stickers == 0:
	case c.view.Selected >= 0:
		c.view.Selected = (c.view.Selected + by + stickers) % stickers
	case len(c.view.Doubtful) > 0:
		c.view.Selected = c.view.Doubtful[0]
	default:
		c.view.Selected = 0
	}
}

// correct changes the selected sticker. After the scan one change never leaves a
// legal cube, so changes gather in a draft until they do.
func (c *Coach) correct(letter byte) {
	position := c.view.Selected
	switch {
	case position < 0 || position >= len(c.view.Net):
	case c.view.Phase == Scanning:
		c.scanned(c.guide.Correct(position, letter))
	default:
		c.draft = []byte(c.View().Net)
		c.draft[position] = letter
		state, err := colored.Parse(string(c.draft))
		if err != nil {
			c.notify(words.NoticeStillWrong)
			return
		}
		c.restart(state, c.attempt.mirrored)
		c.notify(words.NoticeCorrected)
	}
}

func (in *instructor) press(key Key) {
	switch {
	case in.coach.guide != nil || in.plan == nil || in.waiting() || in.purpose >= mending:
	case in.purpose == watching:
		if key == KeyHint || key == KeyNext {
			in.tutor.helpMore()
		}
	case key == KeyNext && in.coach.view.Practice:
		in.practising = false
		in.proceed()
	case key == KeyNext:
		in.practising = false
		in.skip()
	case key == KeyBack:
		in.goBack()
	}
}

// skip takes the person's word that the next moves have been made.
func (in *instructor) skip() {
	if len(in.plan.Moves) == 0 {
		in.coach.notify(words.NoticeCameraFinishes)
		return
	}
	next := in.plan.Next(new(in.contrast()))
	in.remember(*in.plan)
	in.count(nil, next)
	in.assume(in.plan.After(next))
}

func (in *instructor) goBack() {
	if last := len(in.earlier) - 1; last >= 0 {
		before := in.earlier[last]
		in.earlier = in.earlier[:last]
		in.count(before.Next(new(in.contrast())), nil)
		in.assume(before)
	}
}

func (in *instructor) remember(p plan.Plan) {
	const maxRemembered = 200
	in.earlier = append(in.earlier[max(0, len(in.earlier)-maxRemembered):], p)
}

// assume starts afresh from a cube that the camera has not confirmed.
func (in *instructor) assume(p plan.Plan) {
	in.plan, in.held, in.trail, in.score.from, in.latest = &p, p.From, nil, nil, follow.Estimate{}
	in.follower.Reset(p.From)
	in.show(in.held)
	in.proceed()
}
