package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"
)

func driveLessons(p tab) {
	p.open("learn")
	p.click("#tab-steps")
	p.click("#learn-step-list > :nth-child(2) summary")
	p.click(`[data-step="corners"]`)
	p.expect("#learn-title", "Practice")
	p.click("#learn-toggle")
	answer := p.expect("#learn-moves .move", "R U R' U'")
	p.expect("#learn-words", "the white, ")

	// Replaying the algorithm keeps the case.
	p.click(`#learn-steps [data-algorithm="trigger"]`)
	p.expect("#learn-words", "Six repeats")
	p.click("#learn-return")
	p.expect("#learn-moves .move", answer)

	p.choose("#learn-course", "4x4")
	p.expect("#learn-title", "Centres")

	p.click("#tab-cases")
	for set, cases := range map[string]int{"OLL": 57, "PLL": 21, "Two-look": 16} {
		p.click(fmt.Sprintf(`#learn-case-set [value=%q]`, set))
		if got := run(p, chromedp.Evaluate[int](`document.querySelectorAll("#learn-case-list .diagram").length`)); got != cases {
			p.t.Errorf("%s has %d diagrams, want %d", set, got, cases)
		}
	}

	p.click("#tab-techniques")
	p.click(`[data-topic="insertions"] button:last-child`)
	p.expect("#learn-moves .made", "F L2")
	p.click("#tab-theory")
	p.expect("#learn-title", "superflip")

	run(p, chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile))
	for _, lesson := range strings.Fields("notation steps algorithms cases trainer techniques theory impossible") {
		run(p, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`location.hash = "#/learn/%s"; scrollTo(0, 0)`, lesson)))
		p.expect("#learn-"+lesson, "")
		if width := run(p, chromedp.Evaluate[int]("document.documentElement.scrollWidth")); width > 360 {
			p.t.Errorf("%s is %d pixels wide", lesson, width)
		}
	}
}

func driveTrainer(p tab) {
	p.open("learn")
	p.click("#tab-trainer")
	p.choose("#trainer-set", "PLL: Edges only")
	attempt := func(last string) (name string) {
		for _, label := range []string{"Look", "I know it", "Done"} {
			p.expect("#trainer-go", label)
			p.click("#trainer-go")
		}
		name = p.expect("#trainer-answer strong", "permutation")
		p.click(last)
		return name
	}
	first, missed := attempt("#trainer-go"), attempt("#trainer-miss")
	if first == missed {
		p.t.Errorf("%s came twice running", first)
	}
	run(p, chromedp.Reload())
	p.expect("#trainer-progress", "2 of 4 cases")
	p.expect("#trainer-weakest tr:first-child", missed)

	// Of the cases that were not the last, the missed one comes up most; and a later release's record is left alone.
	drawn := run(p, chromedp.Evaluate[[]string](`import("./static/js/learn/memory.js").then(({Memory}) => {
		const key = "cubecoach.v2.trainer";
		localStorage.setItem(key, '{"version":2}');
		const memory = new Memory();
		memory.add("missed", {recognition: 1, execution: 1, missed: true});
		memory.add("known", {recognition: 500, execution: 900, missed: false});
		memory.cases.set("last", {tries: 1, missed: 1, recognition: 0, execution: 0, last: Date.now() + 1});
		return [localStorage.getItem(key), ...Array.from({length: 200}, () => memory.next(["known", "missed", "last"]))];
	})`, chromedp.EvalAwaitPromise))
	if known := strings.Count(strings.Join(drawn, " "), "known"); drawn[0] != `{"version":2}` || slices.Contains(drawn, "last") || known > 40 {
		p.t.Errorf("the record is %s, and a known case came %d times in 200", drawn[0], known)
	}
}
