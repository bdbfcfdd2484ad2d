package web

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api"
)

func TestPlaceIsKeptInChromium(t *testing.T) {
	startChromium(t).drive(t, map[string]func(tab){
		"OneCube": driveOneCube, "Typing": driveTyping, "Version1": driveVersion1, "Doubt": driveDoubt, "Outage": driveOutage,
	})
}

func (p tab) reload() {
	p.t.Helper()
	run(p, chromedp.Reload())
}

func (p tab) back() { evaluate[chromedp.Void](p, "history.back()") }

func driveOneCube(p tab) {
	painted := after(p.t, 3, scramble).Spell(api.Scheme)
	run(p, chromedp.Navigate(p.url))
	p.click("#tab-playback")
	p.expect("#play-none", "no cube yet")
	p.back()
	p.expect("#coach-start", "Start the camera")

	p.paintMoves(3, scramble)
	p.click("#tab-playback")
	moves := p.expect("#play-stages .move", "")
	if !after(p.t, 3, scramble+" "+moves).IsSolved() {
		p.t.Errorf("%s does not solve the painted cube", moves)
	}
	p.keys(strings.Repeat(kb.ArrowRight, 3))
	p.expect("#play-count", "3 / ")
	p.reload()
	p.expect("#play-count", "3 / ")
	p.expect("#play-stages .move", moves)

	p.click(`#play-mode [value="hand"]`)
	p.keys("ru")
	p.reload()
	p.expect("#hand-turns li", "R U")
	p.keys(kb.Backspace + kb.Backspace)
	p.click(`#play-mode [value="watch"]`)
	p.expect("#play-count", "3 / ")

	p.click("#play-random-2")
	p.expect("#play-title", "A random cube")
	p.click(".toast-action")
	p.expect("#play-title", "Your solution")
	p.click("#play-edit")
	p.expect("#paint-net", painted)
	p.keys(kb.Delete)
	p.click("#tab-playback")
	p.expect("#play-none", "partly painted")
}

func driveTyping(p tab) {
	p.open("paint")
	p.click(`#paint-size [value="2"]`)
	p.keys("wgr" + "z" + "wg" + "gygy" + "rrrr" + "wbwb" + "oooo" + "ybyo" + kb.Backspace + "b")
	p.expect("#paint-net", after(p.t, 2, "R").Spell(api.Scheme))
	p.reload()
	p.expect("#paint-check", "can be solved")
	p.keys("zz")
	p.expect(`#paint-net [data-face="D"]`, "YBYO")
}

// driveVersion1 opens the page on all that the first release stored for the cube and the coach.
func driveVersion1(p tab) {
	spelt := func(size int, moves string) string { return after(p.t, size, moves).Spell(api.Scheme) }
	unfinished := "W???" + strings.Repeat("?", 20)
	p.open("learn")
	for key, value := range map[string]any{
		"paint-size": 4, "paint-2": unfinished, "paint-3": spelt(3, "F"), "paint-4": spelt(4, "Rw U"), "scan": spelt(3, "L D"), "playback": spelt(3, "B2 R"),
		"theme": "dark", "letters": false, "coach-method": "beginner", "coach-sound": false, "play-method": "blocks", "play-speed": "2",
	} {
		evaluate[chromedp.Void](p, `localStorage.setItem("cubecoach.v1.%s", JSON.stringify(%#v))`, key, value)
	}
	p.reload()
	p.click("#tab-paint")
	p.expect("html[data-theme=dark][data-letters=off] #paint-net", spelt(4, "Rw U"))
	p.click("#paint-undo")
	p.expect("#paint-net", spelt(3, "B2 R"))
	p.click("#paint-redo")
	p.click(`#paint-size [value="2"]`)
	p.expect("#paint-check", "23 stickers left")
	p.click(`#paint-size [value="3"]`)
	p.expect("#paint-net", spelt(3, "F"))
	p.click("#paint-scan")
	p.expect("#paint-net", spelt(3, "L D"))
	p.click("#tab-playback")
	p.expect("#play-length", "turn")
	p.click("#tab-coach")
	p.expect("#coach-resume", "")
	const choices = `["coach-method", "play-method", "play-speed"].map((id) => document.getElementById(id).value) + "," + document.getElementById("coach-sound").checked`
	if got := evaluate[string](p, choices); got != "beginner,blocks,2,false" {
		p.t.Errorf("the choices are %s", got)
	}
}

// selfie mirrors a photo, at the size that a phone would give it.
func selfie(t *testing.T, photo []byte) []byte {
	const scale = 3
	source, err := jpeg.Decode(bytes.NewReader(photo))
	must(t, err)
	mirrored := image.NewRGBA(image.Rectangle{Max: source.Bounds().Max.Mul(scale)})
	draw.NearestNeighbor.Transform(mirrored, f64.Aff3{-scale, 0, float64(mirrored.Rect.Dx()), 0, scale, 0}, source, source.Bounds(), draw.Src, nil)
	return encode(t, mirrored)
}

// driveDoubt drops a folder of mirrored photos, whose doubt must last until it is settled.
func driveDoubt(p tab) {
	state, folder := cube.Random(3, rand.New(rand.NewPCG(2, 2))), p.t.TempDir()
	drop := func() {
		for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
			_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{
				Type: step, X: 200, Y: 200, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{folder}, DragOperationsMask: 1},
			})
			must(p.t, err)
		}
	}
	must(p.t, os.WriteFile(filepath.Join(folder, "notes.txt"), []byte("not a photo"), 0o600))
	p.open("coach")
	drop()
	p.expect("#problems", "no photos in that folder")
	for k, photo := range p.sixSides(state) {
		must(p.t, os.WriteFile(filepath.Join(folder, fmt.Sprint(k, ".jpg")), selfie(p.t, photo), 0o600))
	}
	drop()
	p.expect("#paint-check", "mirror images")
	p.reload()
	p.click("#tab-playback")
	p.expect("#problems", "may not be your cube")
	p.click("#problems .toast-action")
	p.expect("#paint-check", "is its red on the right?")
	p.resize(phone)
	p.expectInView("question", "#paint-check .finding", "#paint-check .chip")
	p.click("#paint-check .chip")
	p.expect("#paint-check", "can be solved")
	p.resize(laptop)
	p.expectCube(state)
}

// driveOutage has the program vanish, and then hang.
func driveOutage(p tab) {
	var gone, hung atomic.Bool
	handler := p.handler()
	unreliable := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for hung.Load() {
			time.Sleep(20 * time.Millisecond)
		}
		if gone.Load() {
			panic(http.ErrAbortHandler)
		}
		handler.ServeHTTP(w, r)
	}))
	p.t.Cleanup(unreliable.Close)
	defer hung.Store(false)
	p.url = unreliable.URL

	p.paintMoves(3, "R")
	for _, outage := range []struct {
		on      *atomic.Bool
		verdict string
	}{{&gone, "has not been checked"}, {&hung, "Checking…"}} {
		outage.on.Store(true)
		p.keys("b")
		p.expect("#problems", "not answering")
		p.expect("#paint-check", outage.verdict)
		outage.on.Store(false)
		p.expect("#paint-check", "10 stickers are blue")
		p.expect("#problems:empty", "")
		p.keys("z")
		p.expect("#paint-check", "can be solved")
	}
}
