package web

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// buildSite does what "make site" does, and returns the folder.
func buildSite(t *testing.T) string {
	const mostBytes = 6e6
	folder, total := t.TempDir(), int64(0)
	build := exec.CommandContext(t.Context(), "go", "run", "./site", folder)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		total += info.Size()
		return err
	}))
	if total > mostBytes {
		t.Errorf("the site is %d bytes, over the %g that a phone should have to fetch", total, mostBytes)
	}
	return folder
}

// TestSiteInChromium visits the static site once, under a sub-path. Its host is then
// shut down, and everything else happens offline, at a phone's size.
func TestSiteInChromium(t *testing.T) {
	const subPath = "/some/where"
	b := startChromium(t)
	p := b.newTab(newSite(t)) // the server only directs the simulated person
	frames, tick := p.solveOnFilm()
	files := http.FileServer(http.Dir(buildSite(t)))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet || !strings.HasPrefix(r.URL.Path, subPath+"/") {
			t.Errorf("the site sent %s %s", r.Method, r.URL)
		}
		http.StripPrefix(subPath, files).ServeHTTP(w, r)
	}))
	defer host.Close()
	p.url = host.URL
	p.allowCamera(browser.PermissionSettingGranted)
	p.url += subPath

	p.resize(phone)
	p.open("coach")
	evaluate[bool](p, `navigator.serviceWorker.ready.then(() => true)`)
	hindrances, err := chromedp.Call(p.ctx, page.GetInstallabilityErrors, struct{}{})
	must(t, err)
	for _, hindrance := range hindrances.InstallabilityErrors {
		t.Errorf("the site cannot be installed: %s", hindrance.ErrorID)
	}
	host.Close()
	p.reload()

	// A person would wait to be told what to do, and a film cannot.
	evaluate[bool](p, `import("./static/js/lib/api.js").then(({backend}) => Promise.all(["camera", "search"].map(backend.prepare))).then(() => true)`)
	p.expectLedToSolved(frames, tick)
	p.expectInView("site-solved", "#coach-detail")
	p.click("#tab-paint")
	p.click("#paint-scan")
	p.click("#paint-solve")
	p.expect("#play-length", "turns")
	p.resize(laptop)
	p.searchInWorkers()
	p.keepTimesInTwoTabs()
}

// expectLedToSolved plays a film as the camera. A film cannot wait for a busy machine, so it is slowed until the coach keeps up.
func (p tab) expectLedToSolved(frames [][]byte, tick time.Duration) {
	p.t.Helper()
	const rest = 4 * time.Second
	for range rest / tick {
		frames = append(frames, frames[len(frames)-1])
	}
	for _, each := range []time.Duration{tick, 2 * tick, 4 * tick} {
		p.loadFilm(frames, each)
		p.click("#coach-start")
		if _, solved := p.within(time.Duration(len(frames))*each, "#coach-phase", "Solved"); solved {
			return
		}
		said, _ := p.text(".guidance")
		p.t.Logf("at %v a frame the coach did not keep up: %q", each, strings.Fields(said))
		p.click("#coach-stop")
	}
	p.t.Fatal("the coach never saw the cube solved")
}

// solveOnFilm returns the film that CUBECOACH_FILM names, from "holder.py --save", or else simulates one.
func (s site) solveOnFilm() (frames [][]byte, tick time.Duration) {
	path := os.Getenv("CUBECOACH_FILM")
	if path == "" {
		return s.filmSolve(after(s.t, 3, "R U' L2"), simTick), simTick
	}
	film, err := os.ReadFile(path)
	must(s.t, err)
	for reader := mjpeg.NewReader(bytes.NewReader(film)); ; {
		frame, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return frames, 2 * filmFrame
		}
		must(s.t, err)
		frames = append(frames, slices.Clone(frame.Data))
	}
}

func (p tab) searchInWorkers() {
	// A proof that is no longer wanted must not hold up the next search.
	const scrambled = scramble + " B2 R D2 F' U L' B D R2 F U'"
	p.paintMoves(3, scrambled)
	p.click("#paint-solve")
	p.choose("#play-method", "optimal")
	p.expect("#play-length", "Searching")
	p.choose("#play-method", "beginner")
	p.expect("#play-stages h3", "Middle layer")
	if moves := p.expect("#play-stages .move", ""); !after(p.t, 3, scrambled+" "+moves).IsSolved() {
		p.t.Errorf("%s is no solution", moves)
	}

	state := after(p.t, 4, "Rw U F2 Dw' L B Uw R'")
	p.upload("#photo-files", p.sixSides(state)...)
	p.expect("#toast", "Here is the cube")
	p.expectCube(state)
	p.click("#paint-solve")
	p.expect("#play-length", "turns")
}

// keepTimesInTwoTabs has both write at once, and finds every time after a reload and in the export.
func (p tab) keepTimesInTwoTabs() {
	const each = 15
	second := p.newTab(p.site)
	second.open("timer")
	var writers sync.WaitGroup
	for k, writer := range []tab{p, second} {
		writers.Go(func() {
			evaluate[bool](writer, `import("./static/js/lib/api.js").then(({call}) => Promise.all(Array.from({length: %d}, (_, n) =>
				call("PUT", "times/%d-" + n, {size: 3, ms: 9000 + n, date: 1700000000 + n, scramble: "%c"})))).then(() => true)`, each, k, "RU"[k])
		})
	}
	writers.Wait()
	second.reload()
	second.expect("#timer-count", "30 solves")
	exported := evaluate[string](second, `import("./static/js/lib/api.js").then(({backend}) => backend.request("GET", "cstimer")).then(({text}) => text)`)
	if got := ask[timer.Report](newSite(p.t), "POST", "cstimer", exported); got.Added != 2*each {
		p.t.Errorf("importing the site's export gives %+v", got)
	}
}
