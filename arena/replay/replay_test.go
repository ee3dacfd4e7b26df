package replay

import (
	"bytes"
	"compress/gzip"
	"errors"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/robotalk/robotalk/arena/roster"
)

type tally struct{ Count int }

func (t *tally) Check(robots int) error {
	if t.Count != robots {
		return errors.New("miscounted")
	}
	return nil
}

func sample(t *testing.T) (*Replay, []byte) {
	t.Helper()
	r, err := New(roster.Hunt, math.MaxUint64, []Robot{{Name: "é<b>", Source: "zap\n", Score: 3, Won: true}}, tally{1})
	if err != nil {
		t.Fatal(err)
	}
	file, err := r.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return r, file
}

func packed(text string, times int) []byte {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	for range times {
		_, _ = packer.Write([]byte(text))
	}
	packer.Close()
	return file.Bytes()
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	want, _ := sample(t)
	path := filepath.Join(t.TempDir(), "a.replay")
	if err := Write(path, want); err != nil {
		t.Fatal(err)
	}
	got, err := Read(path)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("read %+v, %v; want %+v", got, err, want)
	}
	if match, err := MatchOf[tally](got); err != nil || match.Count != 1 {
		t.Errorf("its match is %+v, %v", match, err)
	}
}

func TestBadFilesAreNamedForWhatTheyAre(t *testing.T) {
	_, good := sample(t)
	const ours = `{"format":"robotalk replay",`
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"empty":             {nil, "not a replay"},
		"short text":        {[]byte("zap\n"), "not a replay"},
		"a robot":           {[]byte("move 1\nturn left\n"), "not a replay"},
		"another gzip":      {packed("hello", 1), "not a replay"},
		"other JSON":        {packed(`{"version":1}`, 1), "not a replay"},
		"cut in its header": {good[:5], "cut short"},
		"cut":               {good[:len(good)/2], "cut short"},
		"cut at its end":    {good[:len(good)-1], "cut short"},
		"newer":             {packed(ours+`"seed":[],"robots":{},"version":2}`, 1), "version 2, and this release reads up to version 1"},
		"broken JSON":       {packed(ours+`"version":1,`, 1), "damaged: unexpected end"},
		"hollow":            {packed(ours+`"version":1}`, 1), "damaged: it lacks"},
		"mistyped":          {packed(ours+`"version":1,"robots":7}`, 1), `damaged: its "robots" cannot be number`},
		"swollen":           {packed(ours+`"note":"\"[","Robot\u0073":[`+strings.Repeat("0,", 3<<20)+"0]}", 1), "damaged: its lists are longer"},
		"oversized":         {packed(strings.Repeat(" ", 1<<20), MaxUnpacked>>20+1), "at most 128 MiB"},
	} {
		if _, err := Decode(bytes.NewReader(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestAFlippedBitIsNeverMisread(t *testing.T) {
	want, good := sample(t)
	for bit := range 8 * len(good) {
		file := bytes.Clone(good)
		file[bit/8] ^= 1 << (bit % 8)
		if got, err := Decode(bytes.NewReader(file)); err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("with bit %d flipped, read %+v", bit, got)
		}
	}
}

func TestAMatchThatFailsItsCheckIsDamaged(t *testing.T) {
	r, _ := sample(t)
	r.Match = []byte(`{"Count":2}`)
	if _, err := MatchOf[tally](r); err == nil || err.Error() != "the replay is damaged: miscounted" {
		t.Errorf("got %v", err)
	}
}

func TestALogIsBounded(t *testing.T) {
	var log Log
	const lines = 5000
	for step := range lines {
		log.Add(step, strings.Repeat("語", 1000))
	}
	if len(log.Lines) > 1100 || len(log.Lines)+log.Dropped != lines {
		t.Errorf("kept %d lines and dropped %d", len(log.Lines), log.Dropped)
	}
	if text := log.Lines[0].Text; !utf8.ValidString(text) || text != strings.Repeat("語", 333)+"…" {
		t.Errorf("a long line became %q", text)
	}
}
