package web

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const scramble = "R U F' L2 D B R' U2 F D' L"

func TestLayoutInChromium(t *testing.T) {
	startChromium(t).drive(t, map[string]func(tab){
		"Paint": layOutPaint, "Playback": layOutPlayback, "Coach": layOutCoach, "Accessible": auditParts, "Keyboard": driveByKeyboard,
	})
}

func layOutPaint(p tab) {
	p.paintMoves(4, "Rw U F2 D")
	for _, s := range screens {
		p.resize(s)
		p.expectInView("paint", "#paint-size", "#paint-net .sticker", "#paint-palette label", "#paint-hold", "#paint-check", "#paint-onward button")
		if side := evaluate[float64](p, `document.querySelector("#paint-net .current .sticker").offsetWidth`); side < 24 || s.width < 700 && side < 36 {
			p.t.Errorf("at %v a sticker is %g pixels wide", s, side)
		}
		p.expectStill("#paint-palette label, #paint-undo, #paint-net, #paint-centres", func() {
			p.keys("b")
			p.expect("#paint-check", "stickers are blue")
		})
		p.keys("z")
		p.expect("#paint-check", "can be solved")
	}

	p.resize(phone)
	p.click(`#paint-size [value="3"]`)
	p.expect("#paint-hold", "white centre toward you, with the blue centre on top")
	p.click("#paint-following")
	p.expect("#paint-hold", "green centre toward you, with the white centre on top")
	p.click(`#paint-map [data-face="D"]`)
	p.click(`#paint-net [data-sticker="27"]`)
	p.expect(`#paint-net [data-face="D"]`, "WY")
	p.expectInView("paint-3x3", "#paint-check")
}

func layOutPlayback(p tab) {
	p.paintMoves(3, scramble)
	p.click("#paint-solve")
	p.expect("#play-length", "turns")
	for _, s := range screens {
		p.resize(s)
		p.expectInView("playback", "#play-cube", "#play-words", "#play-transport :is(button, input, select)", "#play-mode", "#play-coach")
		p.expectStill("#play-transport button, #play-mode", func() { p.keys(kb.End) })
		p.keys(kb.Home)
	}
	for _, s := range screens {
		p.resize(s)
		p.expectStill("#play-mode", func() { p.click(`#play-mode [value="hand"]`) })
		p.expectStill("#hand-pad .move, #hand-undo", func() {
			x, y := p.spot(`#hand-pad [data-move="U'"]`, 0.5, 0.5)
			run(p, chromedp.MouseClickXY(x, y))
			p.expect("#hand-turns [data-grade]:not([data-grade=''])", "U'")
			run(p, chromedp.MouseClickXY(x, y))
			p.expect("#hand-turns li", "U' U'")
		})
		p.expectInView("by-hand", "#play-cube", "#hand-pad .move", "#hand-undo", "#hand-remaining")
		p.keys(kb.Backspace + kb.Backspace)
		p.click(`#play-mode [value="watch"]`)
	}
}

func layOutCoach(p tab) {
	p.loadFilm([][]byte{encode(p.t, image.NewRGBA(image.Rect(0, 0, 240, 320)))}, time.Second) // a portrait camera
	p.allowCamera(browser.PermissionSettingDenied)
	p.open("coach")
	for _, s := range screens {
		p.resize(s)
		p.expectInView("welcome", "#coach-start", "#coach-photos", "#coach-method")
	}
	p.click("#coach-start")
	p.expect("#problems", "allow the camera")
	for _, s := range screens {
		p.resize(s)
		p.expectInView("refused", "#problems p")
	}

	p.allowCamera(browser.PermissionSettingGranted)
	p.click("#coach-start")
	p.expect("#coach-prompt", "cube")
	for _, s := range screens {
		p.resize(s)
		p.expectInView("portrait-camera", ".viewfinder", "#coach-prompt", "#coach-count", "#coach-made", "#coach-stop")
	}
}

// auditParts leaves the live coach, and its dialog, to the test that has a film.
func auditParts(p tab) {
	p.resize(phone)
	for _, part := range strings.Fields("coach playback paint learn timer analyze") {
		p.open(part)
		p.expectInView(part+"-empty", ".tabs a")
		p.audit(part)
	}
	p.resize(laptop)
	for _, lesson := range evaluate[[]string](p, `[...document.querySelectorAll("#learn nav a")].map((a) => a.id)`) {
		p.click("#tab-learn")
		p.click("#" + lesson)
		p.expect("#"+lesson+"[aria-current]", "")
		p.audit(lesson)
	}
	p.paintMoves(3, scramble)
	p.audit("a painted cube")
	p.click("#paint-moves")
	p.audit("the dialog for moves")
	p.keys(kb.Escape)
	p.click("#paint-solve")
	p.choose("#play-method", "beginner")
	p.expect("#play-stages h3", "")
	p.audit("a solution")
	p.click(`#play-mode [value="hand"]`)
	p.keys("r")
	p.expect("#hand-grade", "")
	p.audit("turning by hand")
}

// tabTo presses Tab until an element has the focus.
func (p tab) tabTo(selector string) {
	p.t.Helper()
	p.expect(selector+":not(:disabled)", "")
	for range 60 {
		if p.keys(kb.Tab); evaluate[bool](p, `document.activeElement.matches(%q)`, selector) {
			return
		}
	}
	p.t.Fatalf("Tab never reaches %s", selector)
}

// driveByKeyboard checks that a control keeps its keys only if it was reached by keyboard.
func driveByKeyboard(p tab) {
	p.open("paint")
	p.tabTo("#paint-size input")
	p.keys(kb.ArrowLeft + "wgwg" + "gygy" + "rrrr" + "wbwb" + "oooo" + "ybyb")
	p.tabTo("#paint-solve")
	p.keys(kb.Enter)
	p.expect("#play-count", "0 / 1")
	p.tabTo("#play-mode input")
	p.keys(kb.ArrowRight)
	p.expect("#hand-remaining", "1")

	p.click(`#play-mode [value="watch"]`)
	p.keys(kb.ArrowRight)
	p.expect("#play-count", "1 / 1")
	p.click("#play-speed")
	p.keys(kb.Escape + kb.ArrowLeft)
	p.expect("#play-count", "0 / 1")
	if speed := evaluate[string](p, `document.querySelector("#play-speed").value`); speed != "1" {
		p.t.Errorf("an arrow after a click changed the speed to %s", speed)
	}
}
