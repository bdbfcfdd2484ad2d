package web

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// filmFile returns a video of someone who undoes a scramble.
func (p tab) filmFile(scramble string) []byte {
	if _, err := exec.LookPath("ffmpeg"); err != nil && os.Getenv("CI") == "" {
		p.t.Skip("put ffmpeg on PATH to make a video")
	}
	film := sim.NewFilm(after(p.t, 3, scramble), testenv.Moves(p.t, scramble, 3).Inverse(), sim.Pace{TurnsPerSecond: 3, Rest: 0.3, Still: time.Second})
	camera := sim.NewCamera(sim.Look{Seed: 2, Width: 320, Height: 240, Pitch: 28, Viewpoint: viewpoint.Shared})
	var frames bytes.Buffer
	for pose := range film.Poses(30) {
		frames.Write(encode(p.t, camera.Render(pose)))
	}
	path := filepath.Join(p.t.TempDir(), "solve.webm")
	ffmpeg := exec.CommandContext(p.t.Context(), "ffmpeg", "-f", "mjpeg", "-r", "30", "-i", "-", "-c:v", "libvpx", "-deadline", "realtime", "-b:v", "2M", path)
	ffmpeg.Stdin = &frames
	must(p.t, ffmpeg.Run())
	video, err := os.ReadFile(path)
	must(p.t, err)
	return video
}

func driveAnalyze(p tab) {
	const scramble, solution = "R U2 R' U' R U' R' L' U L F", "F' L' U' L R U R' U R U2 R'"
	const chips = "#film-stages li:not(:has([data-move^=y])) .move"
	p.open("analyze")
	p.upload("#film-file", []byte("not a video"))
	p.expect("#film-problem", "cannot play")
	evaluate[chromedp.Void](p, `document.querySelector("#film-scramble").value = %q; undefined`, scramble)
	p.upload("#film-file", p.filmFile(scramble))
	p.expect("#film-figures", "Solved in")
	p.expect(chips, solution)
	p.expect("#film-stages", "Sune")
	for _, s := range []screen{phone, sideways, laptop} {
		p.resize(s)
		p.expectInView("analysis", "#film-video", "#film-cube", "#film-position", "#film-toggle", "#film-correct")
	}
	p.audit("an analysis")

	p.click(`#film-stages [data-move="U2"]`)
	if at := evaluate[float64](p, `document.querySelector("#film-video").currentTime`); at < 3.7 || at > 4.3 {
		p.t.Errorf("the film is at %g s for a move made at 4.1", at)
	}
	p.click("#film-correct")
	p.keys("Q")
	p.click("#move-fit")
	p.expect("#move-problem", "Q")
	p.click("#move-text")
	p.keys(kb.Backspace + "U' U'")
	p.click("#move-fit")
	p.expect(chips, "R U' U' R'")
	p.reload()
	p.expect(chips, "R U' U' R'")

	// A smart cube's solve, or one that the timer's camera saw, gets the same.
	must(p.t, p.History.Add(timer.Ref{Size: 3}, timer.Solve{ID: "a", MS: 3000, Scramble: "R U2 R' U' R U' R'", Moves: "R@0 U@200 R'@400 U@600 R@800 U@2600 U@2700 R'@3000"}, 0))
	p.click("#tab-timer")
	p.click("#time-of-a")
	p.click("#solve-analyze")
	p.expect("#film-title", "3.00")
	p.expect("#film-advice", "a pause of")
	p.click("#film-toggle")
	p.expect("#film-stages:not(:has(.move:not(.made)))", "U2")
}
