package pipeline

import (
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/words"
)

func TestEachThingIsSaidOnce(t *testing.T) {
	var n narrator
	for i, frame := range []struct {
		view coach.View
		want string
	}{
		{coach.View{Prompt: "Hold the cube up"}, "Hold the cube up."},
		{coach.View{Prompt: "Hold the cube up", Advice: words.Glare}, ""},
		{coach.View{Prompt: "Hold the cube up", Advice: words.TooDark}, ""},
		{coach.View{Prompt: "Hold the cube up", Advice: words.TooDark}, ""},
		{coach.View{Prompt: "Hold the cube up", Advice: words.TooDark}, "Too dark: add some light."},
		{coach.View{Prompt: "Hold the cube up", Advice: words.TooDark}, ""},
		{coach.View{Prompt: "Hold the cube up", Advice: words.TooDark}, ""},
		{coach.View{Step: 1, Prompt: "Top", Stage: "Cross"}, "Cross. Top."},
		{coach.View{Step: 2, Prompt: "Top", Stage: "Cross"}, "Top."},
		{coach.View{Step: 3, Prompt: "Left", Notice: "Too far!", Cue: coach.CueWrong}, "Too far! Left."},
		{coach.View{Step: 3, Prompt: "Left", Notice: "Too far!"}, ""},
		{coach.View{Step: 4, Prompt: "Left", Notice: "Too far!", Cue: coach.CueWrong}, "Too far! Left."},
		{coach.View{Step: 4, Prompt: "Left"}, ""},
	} {
		if got := n.news(frame.view, time.Duration(i)*adviceDelay*3/4); got != frame.want {
			t.Errorf("frame %d: said %q, want %q", i, got, frame.want)
		}
	}
}
