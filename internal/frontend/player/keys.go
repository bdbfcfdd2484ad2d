package player

import (
	"errors"
	"slices"
	"unicode"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/media/window"
	"github.com/cubecoach/cubecoach/internal/model/mastery"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
)

// quit is the one action that is the player's own.
const quit coach.Key = "quit"

var errQuit = errors.New("the person quit")

// binding ties keys to an action. One with no name is left out of the help.
type binding struct {
	name, help string
	action     coach.Key
	keys       []window.Key
}

type keyboard []binding

var (
	nextKey   = binding{"Space", "next", coach.KeyNext, []window.Key{window.Space, window.Right, 'n'}}
	backKey   = binding{"B", "back", coach.KeyBack, []window.Key{'b', window.Left, window.Backspace}}
	hintKey   = binding{"H", "hint", coach.KeyHint, []window.Key{'h'}}
	editKey   = binding{"C", "correct a sticker", coach.KeySelectNext, []window.Key{'c'}}
	rescanKey = binding{"R", "rescan", coach.KeyRescan, []window.Key{'r'}}
	quitKey   = binding{"Q", "quit", quit, []window.Key{'q', window.Escape}}
)

// keysFor returns the keys that do something just now.
func keysFor(view coach.View, watching bool) keyboard {
	switch {
	case view.Selected >= 0:
		return correctionKeys()
	case view.Phase == coach.Solved:
		return keyboard{{"R", "another cube", rescanKey.action, rescanKey.keys}, quitKey}
	case view.Phase == coach.Scanning:
		return keyboard{editKey, rescanKey, quitKey}
	case watching, view.Help == mastery.Goal, view.Help == mastery.Hint:
		return keyboard{hintKey, editKey, rescanKey, quitKey}
	}
	return keyboard{nextKey, backKey, editKey, rescanKey, quitKey}
}

// correctionKeys take over R and B, which are colours while a sticker is selected.
func correctionKeys() keyboard {
	keys := keyboard{
		{"Arrows", "choose a sticker", coach.KeySelectNext, []window.Key{window.Right, window.Down, window.Space, 'c'}},
		{action: coach.KeySelectPrevious, keys: []window.Key{window.Left, window.Up, window.Backspace}},
		{name: "W Y R O G B", help: "set its colour"},
		{"Enter", "done", coach.KeyDeselect, []window.Key{window.Enter, window.Escape}},
		{action: quit, keys: []window.Key{'q'}},
	}
	for _, letter := range calibrate.Letters {
		keys = append(keys, binding{action: coach.Key(letter), keys: []window.Key{window.Key(unicode.ToLower(letter))}})
	}
	return keys
}

// presses returns how many times a key acts: up and down step through a whole row.
func presses(key window.Key, view coach.View) int {
	if key == window.Up || key == window.Down {
		return view.Size
	}
	return 1
}

// action returns what a key does, or "".
func (k keyboard) action(key window.Key) coach.Key {
	for _, b := range k {
		if slices.Contains(b.keys, key) {
			return b.action
		}
	}
	return ""
}

func (k keyboard) help() []overlay.KeyHelp {
	var help []overlay.KeyHelp
	for _, b := range k {
		if b.name != "" {
			help = append(help, overlay.KeyHelp{Key: b.name, Action: b.help})
		}
	}
	return help
}
