package web

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cubecoach/cubecoach/internal/api"
)

// paintMoves opens Paint on the cube that some moves give.
func (p tab) paintMoves(size int, moves string) {
	p.t.Helper()
	p.open("paint")
	p.click(fmt.Sprintf(`#paint-size [value="%d"]`, size))
	p.click("#paint-moves")
	run(p, chromedp.SetValue(chromedp.CSS("#moves-text"), moves))
	p.click("#moves-form .primary")
	p.expect("#paint-net", after(p.t, size, moves).Spell(api.Scheme))
	p.expect("#paint-check", "can be solved")
}

func drivePaint(p tab) {
	p.open("paint")
	p.expect("#paint-check", "48 stickers left")
	p.click(`#paint-palette [value="Y"]`)
	run(p, chromedp.MouseClickXY(p.spot("#paint-cube", 0.4, 0.55)))
	p.expect(`#paint-net [data-sticker="22"]`, "Y")
	p.expect("#paint-check", "2 centre stickers are yellow")
	p.expect("#paint-net .marked", "Y Y")
	p.keys("z")
	p.expect("#paint-check", "Nothing is wrong so far")

	p.click("#paint-moves")
	p.keys("R <b>")
	p.click("#moves-form .primary")
	p.expect("#moves-problem", `"<b>" is not a move`)
	p.keys(kb.Escape)
	p.paintMoves(4, "Rw U")

	// A whole 2x2 by keyboard, in the order top, front, right, back, left, bottom.
	p.click(`#paint-size [value="2"]`)
	p.keys("wgwg" + "gygy" + "rrrb" + kb.Backspace + "r" + "wbwb" + "oooo" + "ybyb")
	p.expect("#paint-net", after(p.t, 2, "R").Spell(api.Scheme))
	p.expect("#paint-check", "can be solved")

	run(p, chromedp.Reload())
	p.expect("#paint-net", after(p.t, 2, "R").Spell(api.Scheme))
	p.click(`#paint-size [value="4"]`)
	p.expect("#paint-net", after(p.t, 4, "Rw U").Spell(api.Scheme))
}

func drivePlayback(p tab) {
	p.paintMoves(3, scramble)
	p.click("#paint-solve")
	for _, choice := range [][2]string{{"#play-style", "one-hand"}, {"#play-style", "normal"}, {"#play-method", "beginner"}} {
		p.choose(choice[0], choice[1])
		if moves := p.expect("#play-stages .move", ""); !after(p.t, 3, scramble+" "+moves).IsSolved() {
			p.t.Errorf("with %v, %s is no solution", choice, moves)
		}
	}
	p.expect("#play-stages h3", "Middle layer")
	p.expect("#play-stages p", "first layer")
	p.keys(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
	p.expect("#play-count", "2 / ")
	p.click("#play-stages li:last-child .move:last-child")
	p.choose("#play-speed", "4")
	p.keys(" ")
	p.expect("#play-words", "Solved")
	p.keys(kb.Home)
	p.expect("#play-count", "0 / ")
	p.click("#play-stages li:nth-child(2) .move:last-child")
	p.expect("#play-why", "Trigger")
	p.click("#play-tuning summary")
	p.expectInView("playback-lesson", "#play-beam")

	p.choose("#play-method", "blocks")
	p.click("#play-orient-edges")
	p.expect("#play-stages h3", "dge")
	if names := evaluate[string](p, `document.querySelector("#play-method").textContent`); strings.Count(names, "CFOP") != 1 {
		p.t.Errorf("the methods are %s", names)
	}
	p.checkTurning()
}

// checkTurning compares the page's own turning of stickers with the cube package's.
func (p tab) checkTurning() {
	for size, moves := range map[int]string{2: "R U' F2 D L' B x", 3: "M E' S2 Rw y z' B2", 4: "Rw' 2U 3Fw2 2-3Rw Lw 2B' x2"} {
		got := run(p, chromedp.Evaluate[string](fmt.Sprintf(
			`import("/static/js/cube/moves.js").then(({applied, split}) => split(%q).reduce(applied, %q))`,
			moves, after(p.t, size, "R U").String()), chromedp.EvalAwaitPromise))
		if want := after(p.t, size, "R U "+moves).String(); got != want {
			p.t.Errorf("%s gives %s, want %s", moves, got, want)
		}
	}
}

func driveByHand(p tab) {
	p.paintMoves(3, "F U R'")
	p.click("#paint-solve")
	p.click(`#play-mode [value="hand"]`)
	p.expect("#hand-remaining", "3")
	p.keys("d")
	p.expect("#hand-grade", "Farther")
	p.click("#hand-undo")

	// Drag the front's right column up.
	x, y := p.spot("#play-cube", 0.51, 0.58)
	run(p, chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
	run(p, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y-60, chromedp.ButtonLeft))
	run(p, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y-60, chromedp.ButtonLeft))
	p.expect(`#hand-turns [data-grade="closer"]`, "R")

	p.keys("u")
	p.expect("#hand-grade", "Level")
	p.click("#hand-hint")
	p.expect("#play-next", "U2")
	p.keys("uu")
	p.expect("#hand-remaining", "1")
	p.click(`#hand-pad [data-move="F'"]`)
	p.expect("#play-words", "Solved")
}

func driveLearn(p tab) {
	p.open("learn")
	p.click(`[data-move="Rw'"]`)
	p.expect("#learn-words", "two right layers")

	p.click("#tab-steps")
	p.click(`[data-step="cross"]`)
	setup := p.expect("#learn-steps .note .notation", "")
	p.click("#learn-toggle")
	if answer := p.expect("#learn-moves .move", ""); !hasBottomCross(after(p.t, 3, setup+" "+answer).String()) {
		p.t.Errorf("%s does not make the cross after %s", answer, setup)
	}

	p.click("#tab-cases")
	p.click(`#learn-cases [data-algorithm="sune"]`)
	p.expect("#learn-moves .made", "R U")

	for k, fault := range []string{"corner is twisted", "edge is flipped", "changed places"} {
		p.click("#tab-learn")
		p.click("#tab-impossible")
		p.click(fmt.Sprintf("#learn-impossible > :nth-child(%d) .chip:last-child", k+2))
		p.expect("#paint-check", fault)
	}
}

func hasBottomCross(state string) bool {
	return state[28:29]+state[30:33]+state[34:35] == "DDDDD"
}

// startClock holds Space until the clock is ready, and lets go.
func (p tab) startClock() {
	p.t.Helper()
	p.space(input.DispatchKeyEventTypeKeyDown)
	p.expect("#timer-hint", "Ready")
	p.space(input.DispatchKeyEventTypeKeyUp)
}

// drivePhone checks that nothing spills off a narrow screen or lacks a name.
func drivePhone(p tab) {
	run(p, chromedp.EmulateViewport(340, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.open("coach")
	for _, part := range strings.Fields("coach paint playback learn timer analyze") {
		run(p, chromedp.TapXY(p.spot("#tab-"+part, 0.5, 0.5)))
		p.expect("#"+part, "")
		if width := run(p, chromedp.Evaluate[int]("document.documentElement.scrollWidth")); width > 340 {
			p.t.Errorf("%s is %d pixels wide", part, width)
		}
		if nameless := run(p, chromedp.Evaluate[[]string](`[...document.querySelectorAll("a, button, input, select")]
			.filter((e) => e.checkVisibility() && !e.textContent && !e.ariaLabel && !e.labels?.length).map((e) => e.outerHTML)`)); len(nameless) > 0 {
			p.t.Errorf("a screen reader cannot name %v", nameless)
		}
	}
}
