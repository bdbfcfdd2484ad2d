package web

import (
	"github.com/chromedp/chromedp/kb"

	"github.com/cubecoach/cubecoach/internal/timer"
)

// driveLayout checks that the arena is whole, and the same with the shortest
// scramble as with the longest, the camera and a warning.
func (p timerTab) driveLayout() {
	const controls = ".timer-head :is(select, button, input), .arena :is(button, input, .clock, .scramble)"
	must(p.t, p.History.Add(timer.Ref{Size: 4}, timer.Solve{ID: "a", MS: 754_000, Penalty: timer.PlusTwo}, 0))
	p.enter()
	p.pretendReferee()
	for _, screen := range screens {
		p.resize(screen)
		p.click(`#timer-size [value="2"]`)
		p.saved(0)
		p.expectStill(controls, func() {
			p.script(`localStorage["cubecoach.v2.timer-scramble-4"] = JSON.stringify({scramble: "Rw2 U' Fw' B2 ".repeat(12), colors: "W".repeat(96)})`)
			p.click(`#timer-size [value="4"]`)
			p.saved(1)
			p.verdict(`{sides: 0, needed: 6, wrong: true}`)
			p.expect("#timer-verdict", "not in the scramble")
		})
		p.expectInView("timer", controls, "#timer-scramble", "#timer-digits", "#timer-verdict")
	}
}

// driveAccess works the timer by keyboard alone, and audits each of its dialogs.
func (p timerTab) driveAccess() {
	must(p.t, p.History.Add(timer.Ref{Size: 3}, timer.Solve{ID: "a", MS: 9000, Scramble: "R", Splits: []int64{3000}}, 0))
	p.enter()
	focused := func() string { return evaluate[string](p.tab, "document.activeElement.id") }
	tabTo := func(id string) {
		const aboveAllControls = 60
		for k := 0; focused() != id; k++ {
			if k == aboveAllControls {
				p.t.Fatalf("Tab never reaches %s", id)
			}
			p.keys(kb.Tab)
		}
	}
	tabTo("timer-pad")
	p.keys(kb.Enter)
	p.clockIs("running")
	p.keys(kb.Enter)
	p.clockIs("idle")
	p.saved(2)
	p.audit("the timer")
	for _, opener := range []string{"timer-type", "timer-exchange", "time-of-a", "timer-sessions", "timer-own"} {
		tabTo(opener)
		p.keys(kb.Enter)
		p.expect("#timer dialog[open]", "")
		p.audit(opener)
		p.keys(kb.Escape)
		p.expect("#"+opener+":focus", "")
	}
}
