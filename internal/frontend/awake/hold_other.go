//go:build !windows

package awake

import (
	"io"
	"os/exec"
)

// inhibitors each keep the machine awake while a command runs. All that are installed
// are used, because each desktop heeds only its own, and one out of place just fails.
var inhibitors = [][]string{
	{"caffeinate", "-d", "-i"},
	{"gnome-session-inhibit", "--app-id", "cubecoach", "--reason", "Coaching", "--inhibit", "idle:suspend"},
	{"kde-inhibit", "--power", "--screenSaver"},
	{"systemd-inhibit", "--what=idle", "--who=cubecoach", "--why=Coaching"},
}

// hold gives each inhibitor cat to run, which ends with its input: on release, or
// when this process ends in any way at all.
func hold() (release func()) {
	var inputs []io.Closer
	for _, inhibitor := range inhibitors {
		command := exec.Command(inhibitor[0], append(inhibitor[1:], "cat")...)
		if input, err := command.StdinPipe(); err == nil && command.Start() == nil {
			inputs = append(inputs, input)
			go command.Wait() //nolint:errcheck // one that fails changes nothing
		}
	}
	return func() {
		for _, input := range inputs {
			input.Close()
		}
	}
}
