package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
)

func init() { register(newCheckCommand) }

const stateHelp = `A STATE has one letter for each sticker: 24, 54 or 96 of them. The faces come in
the order top, right, front, bottom, left, back (U R F D L B), each row by row.
Any six letters will do, in either case, with or without spaces. Faces may also
follow their names ("U: ... R: ..."), or be drawn as the net that cubecoach prints.`

func newCheckCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "check STATE",
		Short: "Say whether a cube can be solved, and if not, why",
		Long:  "Say whether a cube can be solved, and if not, which stickers are at fault.\n\n" + stateHelp,
		Example: `  cubecoach check UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB
  cubecoach check wgwg rrrr gygy ybyb oooo wbwb --json`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError("give the cube to check, one letter for each sticker")
			}
			reading, err := a.readCube(args)
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(reply.NewCheck(reading))
			}
			verdict := "can be solved"
			if reading.State.IsSolved() {
				verdict = "is solved"
			}
			a.printNet(reading)
			a.stdout.Printf("%s\n", a.stdout.Good(fmt.Sprintf("This %[1]dx%[1]d %s.", reading.State.Size(), verdict)))
			return nil
		},
	}
}

// readCube reads a state given as one argument or several. For people it draws
// a refused cube with its faulty stickers marked, and notes an unusual order.
func (a *app) readCube(args []string) (cube.Reading, error) {
	text := strings.Join(args, " ")
	reading, err := cube.Read(text)
	if a.json {
		return reading, err
	}
	if fault, ok := errors.AsType[*cube.Error](err); ok {
		a.stderr.Printf("%s", a.stderr.Net(cube.Letters(text), fault.Stickers))
	}
	if reading.Reordered {
		a.note(reply.ReorderedNote)
	}
	return reading, err
}

func (a *app) printNet(reading cube.Reading) {
	a.stdout.Printf("%s", a.stdout.Net(reading.State.Spell(reading.Scheme), nil))
}
