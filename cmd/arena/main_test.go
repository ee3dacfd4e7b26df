package main

import (
	"io/fs"
	"os/exec"
	"strings"
	"testing"

	"github.com/robotalk/robotalk"
)

// Every edit of a robot links all of these again.
func TestImportsAreLightAndEmbedded(t *testing.T) {
	output, err := exec.Command("go", "list", "-deps", ".", robotalk.Module+"/internal/startup").Output()
	if err != nil {
		t.Fatal(err)
	}
	heavy := []string{
		robotalk.Module + "/frontend", robotalk.Module + "/codegen", "github.com/dave/jennifer", "golang.org/x/tools",
		"go", "net/http", "crypto/tls", "html/template", "text/template", "testing",
	}
	for path := range strings.FieldsSeq(string(output)) {
		for _, root := range heavy {
			if strings.HasPrefix(path+"/", root+"/") {
				t.Errorf("an arena imports %s", path)
			}
		}
		if folder, ours := strings.CutPrefix(path, robotalk.Module+"/"); ours && folder != "cmd/arena" {
			if _, err := fs.Stat(robotalk.Sources, folder); err != nil {
				t.Errorf("an arena imports %s, which sdk.go does not embed", path)
			}
		}
	}
}
