package words

import (
	"fmt"
	"time"
)

// What stands between a reconstruction and a solve that is sure.
const (
	NoteCutShort   = "the video ends before the cube is solved"
	NoteNotSeen    = "the moves solve the cube, but the video does not show its last turns and the solved cube clearly enough to be sure"
	InspectionLine = "Inspection"
)

// NoteGaps says that moves are missing, first at some time.
func NoteGaps(count int, first time.Duration) string {
	return fmt.Sprintf("moves could not be made out in %s, first at %s, so these do not solve the cube", Counted(count, "place"), Seconds(first))
}

// Seconds writes a short time to a tenth.
func Seconds(d time.Duration) string { return fmt.Sprintf("%.1f s", d.Seconds()) }

// LostLooking is advice on time that went before a stage's first turn.
func LostLooking(stage string, lost time.Duration) string {
	return fmt.Sprintf("%s: %s of looking before the first turn. Look ahead while you finish the stage before.", stage, Seconds(lost))
}

// LostStalling is advice on a pause inside a stage.
func LostStalling(stage string, lost time.Duration) string {
	return fmt.Sprintf("%s: a pause of %s in the middle. Practise this step until it runs without a stop.", stage, Seconds(lost))
}

// LostTurns is advice on a stage that took more turns than it needed.
func LostTurns(stage string, made, fewest int, lost time.Duration) string {
	return fmt.Sprintf("%s: %s where %d would do, which cost about %s.", stage, Counted(made, "turn"), fewest, Seconds(lost))
}

// LostTurning is said of a stage that was merely long.
func LostTurning(stage string, turns int, taken time.Duration) string {
	return fmt.Sprintf("%s: %s took %s. Nothing stalled, so only fewer or quicker turns would help.", stage, Counted(turns, "turn"), Seconds(taken))
}
