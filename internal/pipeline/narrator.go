package pipeline

import (
	"cmp"
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/words"
)

// adviceDelay is how long advice must stand before it is worth saying. It also
// keeps advice from cutting off an instruction that has only just begun.
const adviceDelay = 1000 * time.Millisecond

// repeatDelay is the silence after which an instruction is said again.
const repeatDelay = 8 * time.Second

// narrator picks out what is new in each view, to be spoken or printed.
type narrator struct {
	previous coach.View
	started  bool
	// since is when the advice last changed or anything was said.
	since   time.Duration
	advised bool
}

func (n *narrator) news(view coach.View, now time.Duration) string {
	var phrases []string
	old := n.previous
	if view.Notice != old.Notice || view.Cue == coach.CueWrong {
		phrases = append(phrases, view.Notice)
	}
	if view.Stage != old.Stage {
		phrases = append(phrases, view.Stage)
	}
	if view.Part.Piece != old.Part.Piece && view.Part.Piece != "" && len(view.Next) > 0 {
		phrases = append(phrases, words.NextPiece(view.Part.Piece))
	}
	if !n.started || view.Step != old.Step || view.Phase != old.Phase || view.Phase != coach.Solved && len(view.Next) > 0 && now-n.since >= repeatDelay {
		phrases = append(phrases, cmp.Or(view.Spoken, view.Prompt))
	}
	if view.Advice != old.Advice {
		n.since, n.advised = now, false
	}
	if !n.advised && view.Advice.Code != "" && now-n.since >= adviceDelay {
		phrases, n.advised = append(phrases, view.Advice.Text), true
	}
	n.previous, n.started = view, true
	text := words.Spoken(phrases...)
	if text != "" {
		n.since = now
	}
	return text
}
