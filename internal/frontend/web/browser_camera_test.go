package web

import (
	"bytes"
	"math/rand/v2"
	"os"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/sim"
)

var cameraTests = map[string]func(tab){"Photos": drivePhotos, "TimerCamera": driveTimerCamera, "Analyze": driveAnalyze, "Goal": driveGoal}

// Chromium plays a film at 30 frames a second, round and round.
const filmFrame = time.Second / 30

func (p tab) allowCamera(setting browser.PermissionSetting) {
	_, err := chromedp.CallBrowser(p.ctx, browser.SetPermission,
		browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "camera"}, Setting: setting, Origin: p.url})
	must(p.t, err)
}

// loadFilm puts frames in the fake camera, each held for a while.
func (p tab) loadFilm(frames [][]byte, each time.Duration) {
	var film []byte
	for _, frame := range frames {
		film = append(film, bytes.Repeat(frame, int(each/filmFrame))...)
	}
	// The browser may still have the last film mapped, so this must be a new file.
	must(p.t, os.Remove(p.film))
	must(p.t, os.WriteFile(p.film, film, 0o600))
}

// filmSolve films someone who follows the coach to solved, over the camera's socket.
func (s site) filmSolve(state cube.State, tick time.Duration) (frames [][]byte) {
	ask[reply.Solution](s, "POST", "solve", api.SolveRequest{Colors: state.Spell(api.Scheme)}) // so that no tables are built on film
	f := s.newFeed("")
	defer f.close()
	camera, holder := sim.NewCamera(sim.Look{Seed: 1, Pitch: 20}), sim.NewHolder(state, sim.Habits{Seed: 1})
	var told sim.Instruction
	for now := time.Duration(0); now < 2*time.Minute; now += tick {
		frames = append(frames, encode(s.t, camera.Render(holder.Pose(now, told))))
		answer := f.show(now, frames[len(frames)-1])
		if answer.Phase == coach.Solved && holder.State().IsSolved() {
			return frames
		}
		moves, err := cube.ParseMoves(answer.Next, state.Size())
		must(s.t, err)
		told = sim.Instruction{Step: answer.Step, Moves: moves}
	}
	s.t.Fatalf("the simulated person is left with %v", holder.State())
	return nil
}

// expectCube checks that Paint shows a cube, held in any way.
func (p tab) expectCube(want cube.State) {
	p.t.Helper()
	got, err := api.StateOf(p.colors("#paint-net"))
	if err != nil || !grip.Same(got, want) {
		p.t.Errorf("Paint shows %v (%v), want %v", got, err, want)
	}
}

// sixSides takes a picture of each side.
func (s site) sixSides(state cube.State) (pictures [][]byte) {
	camera := sim.NewCamera(sim.Look{Seed: 1})
	for _, notation := range []string{"", "y", "y2", "y'", "x", "x'"} {
		rotation, err := cube.ParseMoves(notation, state.Size())
		must(s.t, err)
		pictures = append(pictures, encode(s.t, camera.Render(sim.Pose{State: state.Apply(rotation...)})))
	}
	return pictures
}

func drivePhotos(p tab) {
	state := cube.Random(3, rand.New(rand.NewPCG(1, 1)))
	photos := p.sixSides(state)
	p.open("coach")
	p.upload("#photo-files", []byte("not a picture"), make([]byte, 30<<20))
	p.expect("#problems", "file0: ")
	p.upload("#photo-files", photos[:5]...)
	p.expect("#problems", "six")
	p.upload("#photo-files", photos...)
	p.expectCube(state)
}

func driveTimerCamera(p tab) {
	p.allowCamera(browser.PermissionSettingGranted)
	p.open("timer")
	scrambled, err := api.StateOf(p.colors("#timer-net"))
	must(p.t, err)
	p.loadFilm(p.sixSides(scrambled), 30*filmFrame)
	p.click("#timer-camera")
	p.expect("#timer-verdict", "The scramble is right")

	p.click("#timer-camera")
	p.loadFilm(p.sixSides(cube.Solved(3)), 30*filmFrame)
	p.click("#timer-camera")
	p.expect("#timer-verdict", "not in the scramble")

	// A cube that is shown solved, but was not seen being solved, stops the clock with a question.
	p.startClock()
	p.expect("#time-dialog", "estimate")
	time.Sleep(time.Second) // a stopped clock takes no taps at first
	p.click("#time-form .primary")
	p.expect("#timer-count", "1 solve")
}

// driveGoal has the coach lead a cube to the timer's scramble, also after a reload.
func driveGoal(p tab) {
	p.allowCamera(browser.PermissionSettingGranted)
	p.loadFilm(p.sixSides(cube.Solved(3))[:1], time.Second)
	p.open("timer")
	scramble := p.colors("#timer-net")
	p.beforeEachLoad(`WebSocket = class extends WebSocket { constructor(url) { super(url); document.body.dataset.query = url } }`)
	p.reload()
	p.click("#timer-lead")
	for range 2 {
		p.expect(`body[data-query*="to=`+scramble+`"] #coach-phase`, "Scanning")
		p.reload()
	}
}
