package web

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// screen is a size of window, in CSS pixels.
type screen struct{ width, height int64 }

var (
	phone    = screen{360, 640}
	sideways = screen{640, 360}
	laptop   = screen{1280, 720}
	screens  = []screen{phone, sideways, {820, 1100}, laptop}
)

func (s screen) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

// evaluate runs a script, and waits for it if it is a promise.
func evaluate[T any](p tab, format string, args ...any) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
}

// beforeEachLoad has a script run ahead of the page's own.
func (p tab) beforeEachLoad(script string) {
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(p.t, err)
}

func (p tab) resize(s screen) {
	p.t.Helper()
	var handheld []chromedp.EmulateViewportOption
	if s != laptop {
		handheld = append(handheld, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	run(p, chromedp.EmulateViewport(s.width, s.height, handheld...))
	evaluate[chromedp.Void](p, `new Promise((drawn) => { scrollTo(0, 0); requestAnimationFrame(() => requestAnimationFrame(() => drawn())) })`)
}

// expectInView checks that, with no scrolling, each element is shown whole and is not covered.
// It also saves a screenshot, if CUBECOACH_SCREENSHOTS names a folder.
func (p tab) expectInView(name string, selectors ...string) {
	p.t.Helper()
	faults := evaluate[[]string](p, `scrollTo(0, 0); %q.split("|").flatMap((selector) => {
		const shown = [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
		const hidden = (e) => {
			const {left, right, top, bottom} = e.getBoundingClientRect();
			const [x, y] = [(left + right) / 2, (top + bottom) / 2];
			return [[x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]].some((point) => {
				const hit = document.elementFromPoint(...point);
				return !hit || !(e.contains(hit) || hit.closest(".stage")?.contains(e) || e.closest("label")?.contains(hit));
			});
		};
		return !shown.length || shown.some(hidden) ? [selector] : [];
	}).concat(document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["the page's right edge"] : [])`, strings.Join(selectors, "|"))
	size := evaluate[string](p, "innerWidth + 'x' + innerHeight")
	if len(faults) > 0 {
		p.t.Errorf("%s at %s: %v cannot be seen whole", name, size, faults)
	}
	if folder := os.Getenv("CUBECOACH_SCREENSHOTS"); folder != "" {
		must(p.t, os.WriteFile(filepath.Join(folder, name+"-"+size+".png"), run(p, chromedp.CaptureScreenshot()), 0o600))
	}
}

// expectStill checks that something done leaves the elements that match where they were.
func (p tab) expectStill(selector string, do func()) {
	p.t.Helper()
	places := func() []string {
		return evaluate[[]string](p, `[...document.querySelectorAll(%q)].map((e) => {
			const {x, y} = e.getBoundingClientRect();
			return Math.round(x) + "," + Math.round(y + scrollY);
		})`, selector)
	}
	before := places()
	do()
	if now := places(); len(before) == 0 || !slices.Equal(before, now) {
		p.t.Errorf("%s moved from %v to %v", selector, before, now)
	}
}

// audit runs axe-core on what is shown, light and dark.
func (p tab) audit(name string) {
	p.t.Helper()
	source, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	if err != nil && os.Getenv("CI") == "" {
		p.t.Logf("%s is not audited: run 'npm ci' for axe-core", name)
		return
	}
	must(p.t, err)
	if !evaluate[bool](p, `"axe" in window`) {
		evaluate[chromedp.Void](p, "%s; undefined", source)
	}
	for scheme, rules := range map[string]string{"dark": `runOnly: ["color-contrast"]`, "light": `rules: {"target-size": {enabled: true}}`} {
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
		}})
		must(p.t, err)
		for _, violation := range evaluate[[]string](p, `axe.run({preload: false, resultTypes: ["violations"], %s}).then(({violations}) =>
			violations.map(({id, nodes}) => id + ": " + nodes.slice(0, 4).map((node) => node.target).join("; ") + "\n" + nodes[0].failureSummary))`, rules) {
			p.t.Errorf("%s, %s: %s", name, scheme, violation)
		}
	}
	_, err = chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	must(p.t, err)
}
