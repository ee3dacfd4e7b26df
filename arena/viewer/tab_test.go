package viewer_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/viewer"
)

// startBrowser skips the test if there is none, unless every test must run.
func startBrowser(t testing.TB) context.Context {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := append(chromedp.DefaultExecAllocatorOptions[:], // which lift the sandbox for root only
			chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
		t.Cleanup(cancel)
		ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
		t.Cleanup(cancel)
		ctx, cancel = chromedp.NewContext(ctx)
		t.Cleanup(cancel)
		if err := chromedp.Do(ctx); err != nil {
			t.Fatal(err)
		}
		return ctx
	}
	if os.Getenv("ROBOTALK_SLOW_TESTS") == "1" {
		t.Fatal("the page's tests need chromium on the PATH")
	}
	t.Skip("the page is not tested: there is no chromium on the PATH")
	return nil
}

// tab is one open page. Anything that it writes to the console fails the test.
type tab struct {
	t   testing.TB
	ctx context.Context
}

func newTab(browser context.Context, t testing.TB) tab {
	ctx, cancel := chromedp.NewContext(browser)
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("the console says: %v", message)
		}
	}()
	t.Cleanup(func() { cancel(); <-read })
	tab := tab{t, ctx}
	tab.do(chromedp.EmulateViewport(1280, 720))
	return tab
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// address saves a page, and returns where a browser finds it.
func address(t testing.TB, page string) string {
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func (b tab) show(r *replay.Replay, fragment string) {
	b.open(address(b.t, must(viewer.Page(r))) + fragment)
}

func (b tab) open(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate(address))
	b.await(`document.getElementById("notice").hidden`)
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) press(keys string)     { b.do(chromedp.KeyEvent(keys)) }
func (b tab) click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

// await waits for a condition to hold.
func (b tab) await(condition string) {
	b.t.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](condition)); err != nil {
		b.t.Fatalf("%s: %v", condition, err)
	}
}

func (b tab) evaluate(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// expect compares the texts of all that a selector finds.
func (b tab) expect(selector string, want ...string) {
	b.t.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]string](fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent)`, selector)))
	if err != nil || !slices.Equal(got, want) {
		b.t.Errorf("%s shows %q, %v; want %q", selector, got, err, want)
	}
}

// nextFrame is an expression that waits until the page has been drawn.
const nextFrame = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`

func (b tab) picture() string {
	return b.evaluate(nextFrame + `.then(() => document.getElementById("board").toDataURL())`)
}
