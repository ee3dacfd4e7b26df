package guard

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestManualListsTheAllowedPackages(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/go-robots.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(manual), "Allowed packages:")
	paragraph, _, _ := strings.Cut(rest, "\n\n")
	if listed := strings.Fields(strings.NewReplacer("`", "", ",", "", ".", "").Replace(paragraph)); !slices.Equal(listed, allowed) {
		t.Errorf("the manual lists %q, but the guard allows %q", listed, allowed)
	}
}
