package pipeline

import (
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/model/mastery"
)

// Event is the JSON line of one frame. Moves and the net are in the holder's frame.
type Event struct {
	// Frame counts from 0.
	Frame  int         `json:"frame"`
	Phase  coach.Phase `json:"phase"`
	Step   int         `json:"step"`
	Next   string      `json:"next"`
	Prompt string      `json:"prompt"`
	// Transient marks a prompt that is over before it could be read.
	Transient bool `json:"-"`
	Remaining int  `json:"remaining"`
	Made      int  `json:"made"`
	Captured  int  `json:"captured"`
	// Faces counts the faces found in this frame.
	Faces      int         `json:"faces"`
	Size       int         `json:"size,omitempty"`
	Colors     string      `json:"colors,omitempty"`
	Net        string      `json:"net,omitempty"`
	Doubtful   []int       `json:"doubtful,omitempty"`
	Notice     string      `json:"notice,omitempty"`
	Advice     string      `json:"advice,omitempty"`
	AdviceCode string      `json:"advice_code,omitempty"`
	Stage      string      `json:"stage,omitempty"`
	Why        string      `json:"why,omitempty"`
	Cue        coach.Cue   `json:"cue,omitempty"`
	Grade      coach.Grade `json:"grade,omitempty"`
	// Aim says where a lesson's piece is going and why, and Piece where its stickers are.
	Aim       string     `json:"aim,omitempty"`
	Piece     []int      `json:"piece,omitempty"`
	Algorithm *Algorithm `json:"algorithm,omitempty"`
	// Goal names the cube that is being led to, if that is not a solved one.
	Goal     string `json:"goal,omitempty"`
	Practice bool   `json:"practice,omitempty"`
	// Help and Known are for a learner.
	Help  mastery.Help   `json:"help,omitempty"`
	Known mastery.Record `json:"known,omitempty"`
	// Unsure says that Colors may be wrong, and Fault why the cube cannot be solved.
	Unsure bool   `json:"unsure,omitempty"`
	Fault  *Fault `json:"fault,omitempty"`
	// Moves lists the latest moves of someone who is only watched.
	Moves []Move `json:"moves,omitempty"`
	// Say is what is new in this frame, in words fit to be spoken.
	Say string `json:"say,omitempty"`
	// Skipped says why this frame had no picture; Paused, why the video has stopped.
	Skipped string   `json:"skipped,omitempty"`
	Paused  string   `json:"paused,omitempty"`
	Summary *Summary `json:"summary,omitempty"`
}

// Algorithm is the one in hand. Index is that of its next move.
type Algorithm struct {
	Name  string `json:"name"`
	Moves string `json:"moves"`
	Index int    `json:"index"`
}

// Fault is shaped like a refusal's error.
type Fault struct {
	Code     string `json:"code"`
	Message  string `json:"message"`
	Stickers []int  `json:"stickers,omitempty"`
}

// Move is a move that was seen, T seconds into the video.
type Move struct {
	Move    string  `json:"move"`
	T       float64 `json:"t"`
	Guessed bool    `json:"guessed,omitempty"`
}

func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

// Summary describes a finished solve.
type Summary struct {
	Seconds float64 `json:"seconds"`
	Turns   int     `json:"turns"`
	Slips   int     `json:"slips"`
	// Replay is a Twizzle link.
	Replay string `json:"replay"`
}

func newEvent(frame int, view coach.View) Event {
	event := Event{
		Frame: frame, Phase: view.Phase, Step: view.Step, Next: view.Next.String(), Prompt: view.Prompt, Transient: view.Transient,
		Remaining: view.Remaining, Made: view.Made, Captured: view.Captured, Faces: view.InView,
		Size: view.Size, Colors: view.Colors, Net: view.Net, Doubtful: view.Doubtful,
		Notice: view.Notice, Advice: view.Advice.Text, AdviceCode: view.Advice.Code, Stage: view.Stage, Why: view.Why, Cue: view.Cue, Grade: view.Grade,
	}
	event.Unsure, event.Fault = view.Unsure, (*Fault)(view.Fault)
	event.Aim, event.Piece, event.Goal, event.Practice = view.Part.Aim(), view.Piece, view.Goal, view.Practice
	event.Help, event.Known = view.Help, view.Known
	if a := view.Algorithm; len(a.Moves) > 0 {
		event.Algorithm = &Algorithm{a.Title(), a.Moves.String(), a.Index}
	}
	for _, made := range view.Moves {
		event.Moves = append(event.Moves, Move{made.Move.String(), seconds(made.At), made.Guessed})
	}
	if s := view.Summary; s != nil {
		event.Summary = &Summary{seconds(s.Time), s.Turns, s.Slips, s.Replay}
	}
	return event
}
