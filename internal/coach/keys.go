package coach

import (
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Key is something that the person asks for by hand. The coach needs none of them.
type Key string

// The keys. A letter of WYROGB, as a Key, gives that colour to the selected sticker.
const (
	// KeyNext says that the instruction has been carried out.
	KeyNext Key = "next"
	// KeyBack says that the instruction before has not.
	KeyBack   Key = "back"
	KeyRescan Key = "rescan"
	// KeyHint shows the next turn to someone who is only being watched.
	KeyHint Key = "hint"
	// KeySelectNext and KeySelectPrevious move through the net; KeyDeselect leaves it.
	KeySelectNext     Key = "select-next"
	KeySelectPrevious Key = "select-previous"
	KeyDeselect       Key = "deselect"
)

// Press acts on a key; View then shows its effect. Unknown keys do nothing.
func (c *Coach) Press(key Key) {
	f := c.instructor
	leading := f != nil && c.guide == nil && f.plan != nil && !f.waiting()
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
	case key == KeyNext && leading:
		f.skip()
	case key == KeyBack && leading:
		f.goBack()
	case key == KeyHint && leading && len(f.plan.Moves) > 0:
		next := f.plan.Moves[:1]
		f.ask(turning, next, words.Describe(next, f.coach.options.Scan.Viewpoint))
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
			c.notify("Not a real cube yet: correct the other wrong stickers too")
			return
		}
		c.follow(state, c.instructor.follower.Learnt(), c.instructor.follower.Mirrored, true)
		c.notify("Corrected")
	}
}

// skip takes the person's word that the next moves have been made.
func (f *instructor) skip() {
	if len(f.plan.Moves) == 0 {
		f.coach.notify("Only the camera can confirm the finish")
		return
	}
	next := f.plan.Next(&f.contrast)
	f.remember(*f.plan)
	f.count(nil, next)
	f.assume(f.plan.After(next))
}

func (f *instructor) goBack() {
	if last := len(f.earlier) - 1; last >= 0 && f.purpose != finished {
		before := f.earlier[last]
		f.earlier = f.earlier[:last]
		f.count(before.Next(&f.contrast), nil)
		f.assume(before)
	}
}

func (f *instructor) remember(p plan.Plan) {
	const maxRemembered = 200
	f.earlier = append(f.earlier[max(0, len(f.earlier)-maxRemembered):], p)
}

// assume starts afresh from a cube that the camera has not confirmed.
func (f *instructor) assume(p plan.Plan) {
	f.plan = &p
	f.believe(p.From)
	f.trail, f.score.from, f.score.troubled = nil, nil, true
	f.show(f.held)
	f.proceed()
}
