package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestGeneratedIsFresh(t *testing.T) {
	files, err := translate("../../../robots")
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, _ := os.ReadFile(filepath.Join("../../../generated", name)); !bytes.Equal(got, want) {
			t.Errorf("generated/%s is stale; run go generate ./generated", name)
		}
	}
	if packages, _ := filepath.Glob("../../../generated/*/*.go"); len(packages) != len(files)-1 {
		t.Errorf("generated/ holds %d packages for %d robots; delete those left over", len(packages), len(files)-1)
	}
}
