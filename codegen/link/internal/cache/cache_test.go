package cache

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func age(t *testing.T, path string, by time.Duration) {
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-by)))
}

func there(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestTrimKeepsWhatWasLastUsed(t *testing.T) {
	c := Cache{t.TempDir()}
	module, err := c.Unpack(Files{"go.mod": nil})
	must(t, err)
	arena := func(i int) string { return c.Arena(KeyOf(strconv.Itoa(i))) }
	notOurs := filepath.Join(c.root, "arenas", "notes.txt")
	must(t, Files{"arenas/notes.txt": nil}.Write(c.root))
	age(t, notOurs, 1000*time.Hour)
	for i := range 2 * arenaLimit.keep {
		must(t, os.WriteFile(arena(i), nil, 0o600))
		age(t, arena(i), time.Duration(i+1)*time.Minute)
	}
	oldest := 2*arenaLimit.keep - 1
	Touch(arena(oldest))
	litter, err := module.NewWork()
	must(t, err)
	age(t, litter, 2*workLimit.grace)
	busy, err := module.NewWork()
	must(t, err)

	c.Trim(module)

	for i := range 2 * arenaLimit.keep {
		if want := i < arenaLimit.keep-1 || i == oldest; there(arena(i)) != want {
			t.Errorf("arena %d: kept is %t, want %t", i, !want, want)
		}
	}
	if !there(notOurs) || !there(busy) || there(litter) {
		t.Errorf("kept: another's file %t, a build in progress %t, a killed build %t", there(notOurs), there(busy), there(litter))
	}
}

func TestUnpackMendsDamage(t *testing.T) {
	c, sources := Cache{t.TempDir()}, Files{"a/cut.go": []byte("whole"), "b/lost.go": []byte("found")}
	module, err := c.Unpack(sources)
	must(t, err)
	must(t, os.Truncate(filepath.Join(module.Dir, "a/cut.go"), 2))
	must(t, os.RemoveAll(filepath.Join(module.Dir, "b")))
	_, err = c.Unpack(sources)
	must(t, err)
	for name, want := range sources {
		if got, _ := os.ReadFile(filepath.Join(module.Dir, name)); string(got) != string(want) {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}

func TestKeysTellPartsApart(t *testing.T) {
	if KeyOf("ab", "c") == KeyOf("a", "bc") {
		t.Error("two lists have one key")
	}
}
