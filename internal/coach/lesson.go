package coach

import (
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/words"
)

// place returns where in a lesson the cube stands, if it is in one.
func (a *attempt) place() (_ plan.Place, ok bool) {
	if a.plan == nil {
		return plan.Place{}, false
	}
	return a.plan.Place()
}

// explain shows the stage, the piece and the algorithm that the plan has come to, or takes them down.
func (a *attempt) explain() {
	view := &a.coach.view
	view.Stage, view.Why, view.Part, view.Algorithm, view.Piece, view.Practice = "", "", Part{}, Algorithm{}, nil, false
	place, ok := a.place()
	if !ok {
		return
	}
	view.Stage, view.Why, view.Piece = place.Stage.Name, place.Stage.Why, place.Stickers
	view.Part = Part{place.Piece, place.Where, place.Why}
	if place.Undoing {
		view.Part.Why = words.WhyUndo
	}
	if place.Algorithm != "" {
		view.Algorithm = Algorithm{place.Algorithm, place.Moves, place.Index, place.Repeat, place.Repeats, place.Undoing}
	}
}

// announcePractice says that the first turn does not count. A lesson keeps its own title meanwhile.
func (in *instructor) announcePractice() {
	switch c := in.coach; {
	case c.view.Stage == "":
		c.view.Stage, c.view.Why, c.view.Practice = words.PracticeStage, words.PracticeWhy, true
	case len(in.turnAsked) == 0 && c.view.Notice == "":
		c.notify(words.NoticePractice)
	}
}

// peek asks to see the end of an algorithm that is being run through, if it would not show.
// To ask for that turn instead might get it made twice.
func (in *instructor) peek(ranAhead bool) {
	place, _ := in.place()
	if in.hurried = (in.hurried || ranAhead) && place.Index > 0; !in.hurried {
		return
	}
	if peeking, needed := in.plan.Peeking(new(in.contrast())); needed {
		in.plan = &peeking
		in.coach.notify(words.NoticePeek)
	}
}
