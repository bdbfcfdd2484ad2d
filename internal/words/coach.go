package words

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// The coach's prompts and notices.
const (
	PromptHoldStill     = "Hold still"
	PromptShowCube      = "Hold the cube up to the camera"
	PromptShowOtherSide = "I can't see the cube. Hold it up, or show me another side"
	PromptShowAllSides  = "Show me each side of the cube"
	PromptThinking      = "Hold still while I work out the turns"
	PromptWatching      = "Turn as you like: I'm following"
	PromptWatchCheck    = "That looks solved. Show me the other sides"
	PromptCheck         = "Let me check. "
	PromptSolved        = "Solved. Well done!"
	PromptScramble      = "Scramble it as much as you like, then hold it still"
	PromptMend          = "Put the marked piece right, and we'll go on"

	PracticeStage = "Practice turn"
	PracticeWhy   = "Keep the cube in view and move only that layer. Mistakes don't count yet."

	NoticeMirrored       = "This camera gives a mirror image; I've allowed for it"
	NoticeRegrip         = "New grip: that's fine"
	NoticeHalfway        = "Part of the way there"
	NoticeUnsure         = "I'm not sure of that last turn. Show me another side"
	NoticeLost           = "I've lost track of the cube. Let me look at it again"
	NoticeFound          = "Found it again"
	NoticePractised      = "That's it. Every turn goes like that"
	NoticeHelp           = "Stuck? Copy the small cube: it turns as yours should. A wrong turn does no harm"
	NoticeCameraFinishes = "Only the camera can confirm the finish"
	NoticeStillWrong     = "Not a real cube yet: correct the other wrong stickers too"
	NoticeCorrected      = "Corrected"
)

// NoticeViewpoint says that the camera has turned out to stand there.
func NoticeViewpoint(at viewpoint.Viewpoint) string {
	if at == viewpoint.Shared {
		return "Those turns were right: the camera sees the side that you see. I've allowed for it"
	}
	return "Those turns were right: the camera is facing you. I've allowed for it"
}

// NoticeMirroring says that the camera has turned out to give a mirror image, or not to.
func NoticeMirroring(mirrored bool) string {
	if mirrored {
		return "Those turns were right. " + NoticeMirrored
	}
	return "Those turns were right: this camera gives no mirror image after all"
}

// Slip says how what was made differs from what was asked.
func Slip(asked, unmade, made cube.Moves, at viewpoint.Viewpoint) string {
	if unmade.Length() > 0 || slices.ContainsFunc(unmade, cube.Move.IsRotation) {
		return "An earlier turn went differently. Let's put it right"
	}
	made = made.Simplified()
	for len(asked) > 0 && len(made) > 0 && asked[0] == made[0] {
		asked, made = asked[1:], made[1:]
	}
	if len(asked) == 0 || len(made) == 0 || asked[0].IsRotation() || made[0].IsRotation() {
		return "That was an extra turn"
	}
	want, got := asked[0], made[0]
	switch {
	case got == want.Inverse():
		return "That was the other way"
	case got.Face == want.Face && (got.First != want.First || got.Last != want.Last):
		return "That was the wrong number of layers"
	case got.Face == want.Face && got.Quarters == 2:
		return "That went too far"
	case got.Face == want.Face:
		return "That was only a quarter turn"
	case got.Face == want.Face.Opposite():
		return "That was the opposite side"
	default:
		return "That was another layer: the " + layers(got, at)
	}
}
