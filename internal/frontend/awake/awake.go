// Package awake keeps the screen on and the machine from sleeping, since a person
// with a cube in their hands touches neither keyboard nor mouse.
package awake

import "time"

// absence is how long after the person was last seen the machine may sleep again.
const absence = 5 * time.Minute

// Keeper holds the machine awake for as long as someone is there. The zero Keeper is ready.
type Keeper struct {
	release  func()
	lastSeen time.Duration
}

// Update is told, for each frame and its time, whether it shows someone at work.
// Where the system has no way to stay awake, nothing happens.
func (k *Keeper) Update(at time.Duration, seen bool) {
	if seen {
		k.lastSeen = at
	}
	if at-k.lastSeen > absence {
		k.Close()
	} else if k.release == nil {
		k.release = hold()
	}
}

// Close lets the machine sleep again.
func (k *Keeper) Close() {
	if k.release != nil {
		k.release()
		k.release = nil
	}
}
