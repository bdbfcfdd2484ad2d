package coach

import (
	"cmp"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/mastery"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/words"
)

const (
	// newPatience is how long a learner may rest before more help comes, and knownPatience the same for a case that they know.
	newPatience, knownPatience = 8 * time.Second, 16 * time.Second
	// aimlessTurns is more than any one piece takes, the twist of four corners aside.
	aimlessTurns = 30
	// judgeTime is how long a cube rests before its progress is judged, since an algorithm breaks things on its way.
	judgeTime = 1500 * time.Millisecond
)

// task is how far a lesson has come.
type task struct {
	// key names the case to remember, and rank orders the stages.
	key  string
	rank int
	// piecesLeft counts those that the stage has yet to do.
	piecesLeft int
}

func taskAt(place plan.Place) task {
	order := slices.Concat(lesson.Reduction()[:2], lesson.Beginner(), lesson.Pocket(), lesson.CFOP())
	t := task{key: place.Stage.Key, piecesLeft: place.PiecesLeft}
	during := map[string]string{lesson.OLLParity.Key: lesson.TopCross.Key, lesson.PLLParity.Key: lesson.TopEdges.Key}[t.key]
	t.rank = slices.IndexFunc(order, func(s lesson.Stage) bool { return s.Key == cmp.Or(during, t.key) })
	if t.key == lesson.OLL.Key || t.key == lesson.PLL.Key {
		t.key = cmp.Or(place.ComingKey, t.key)
	}
	return t
}

// beyond reports whether t has come further than another.
func (t task) beyond(other task) bool {
	return t.rank > other.rank || t.rank == other.rank && t.piecesLeft < other.piecesLeft
}

// tutor lets an instructor's learner work alone. It gives the goal, then a hint, and then lets the instructor give the moves.
type tutor struct {
	*instructor
	// task is the furthest that has been reached, and is zero before the first.
	task task
	// help is what is being given now, and needed the most that this stage has taken.
	help, needed mastery.Help
	helpedAt     time.Duration
	// strayed holds the moves since the lesson was last where it should be.
	strayed cube.Moves
	// unjudged says that the cube has left the plan since its progress was judged.
	unjudged bool
}

// takesOver is asked before each instruction. It reports whether the learner is to go on alone instead.
func (t *tutor) takesOver() bool {
	if _, inLesson := t.place(); !inLesson || t.goal.Size() != 0 {
		return false
	}
	if t.judge(); t.help == mastery.Moves {
		return false
	}
	t.strayed, t.unjudged = nil, false
	t.prompt()
	return true
}

// watch takes a frame while the learner works alone.
func (t *tutor) watch(e follow.Estimate) {
	c := t.coach
	if e.Seen {
		t.seenAt, t.understoodAt = c.now, c.now
	} else if c.now-t.seenAt > missingTime {
		c.view.Advice = c.unseenAdvice()
	}
	plain := e.Seen && e.Explained && !e.Unsure && e.InLine() && e.TurnsChance >= sureChance
	switch {
	case e.Lost:
		t.pause(words.PromptHoldStill)
		t.lose()
	case e.Fault != nil:
		if t.sureFault(e) != nil {
			t.pause(words.PromptHoldStill) // the instructor names it
		}
	case !plain || t.waiting():
	case e.State != t.held:
		if e.Resting >= obeyedTime {
			t.follow(e.Guess)
		}
	case t.unjudged && e.Resting >= judgeTime:
		t.plan = nil
		t.search(plan.Request{}, -1)
	case !t.unjudged && t.stalled():
		t.helpMore()
	}
}

func (t *tutor) follow(guess follow.Guess) {
	change := t.accept(guess)
	t.count(change.unmade, change.made)
	t.strayed = slices.Concat(t.strayed, change.unmade.Inverse(), change.made)
	t.unjudged = t.unjudged || change.old == nil || change.turned && !change.old.Passes(t.held)
	switch {
	case t.reached(t.held):
		t.proceed()
	case t.unjudged:
		t.coach.view.Piece = nil // the marks would be on other stickers
	default:
		t.review()
	}
}

// review acts on a plan that starts at the cube as the learner has left it.
func (t *tutor) review() {
	before, broken := t.task, t.unjudged
	place, _ := t.place()
	broken = broken && before.beyond(taskAt(place))
	if t.unjudged = false; t.judge() {
		t.strayed = nil
	}
	switch {
	case !broken:
		t.prompt()
	case t.help == mastery.Goal:
		t.coach.notify(words.NoticeBroken)
		t.coach.view.Cue = CueWrong
		t.helpMore()
	default:
		t.helpMore()
	}
}

// judge reports whether the plan has come further than before, and then takes the help away.
func (t *tutor) judge() bool {
	c := t.coach
	place, ok := t.place()
	if !ok || t.task.key != "" && (place.Undoing || !taskAt(place).beyond(t.task)) {
		return false
	}
	now := taskAt(place)
	if t.task.key != "" {
		c.view.Cue, c.view.Notice = CueConfirmed, ""
	}
	if now.rank != t.task.rank || t.task.key == "" {
		t.record()
		t.task.key = now.key
	}
	t.task.rank, t.task.piecesLeft = now.rank, now.piecesLeft
	t.give(mastery.Goal)
	return true
}

// record enters the stage just ended in the learner's record.
func (t *tutor) record() {
	if c := t.coach; t.task.key != "" {
		c.view.Known = c.view.Known.After(t.task.key, t.needed)
		if t.needed == mastery.Goal {
			c.notify(words.NoticeUnaided)
		}
	}
	t.task.key, t.needed = "", mastery.Goal
}

func (t *tutor) stalled() bool {
	patience := newPatience
	if t.coach.view.Known.Knows(t.task.key) {
		patience = knownPatience
	}
	return t.coach.now-max(t.helpedAt, t.score.lastTurn) > patience || t.strayed.Length() > aimlessTurns && t.task.key != lesson.TwistCorners.Key
}

func (t *tutor) give(help mastery.Help) {
	t.help, t.helpedAt, t.coach.view.Help = help, t.coach.now, help
	if help.Need() > t.needed.Need() {
		t.needed = help
	}
}

func (t *tutor) helpMore() {
	if t.help == mastery.Goal {
		t.give(mastery.Hint)
		t.prompt()
		return
	}
	t.give(mastery.Moves)
	t.plan = nil
	t.replan(plan.Request{Strayed: t.strayed}, -1)
}

// prompt shows the goal or the hint, and leaves the learner to turn as they please.
func (t *tutor) prompt() {
	view := &t.coach.view
	place, _ := t.place()
	t.explain()
	say := words.PromptAlone(place.Stage.Name)
	if view.Algorithm = (Algorithm{}); t.help == mastery.Hint {
		say = words.PromptHint(place.Piece, place.Where, place.Coming)
	} else {
		view.Part, view.Piece = Part{}, nil
	}
	view.Remaining = t.plan.Moves.Length()
	t.score.start(t.coach.now)
	t.ask(watching, nil, phrase{written: say})
	t.follower.Release()
}
