package toolchain

import (
	"fmt"

	"golang.org/x/tools/go/packages"
)

// Load compiles packages, and returns their syntax and types by import path. Each holds its own errors.
func (g Go) Load(paths []string) (map[string]*packages.Package, error) {
	config := packages.Config{Mode: packages.LoadSyntax, Dir: g.Dir, Env: append(g.Env(), "GOPACKAGESDRIVER=off")}
	list, err := packages.Load(&config, paths...)
	if err != nil {
		return nil, g.Explain(err)
	}
	loaded := map[string]*packages.Package{}
	for _, pkg := range list {
		loaded[pkg.PkgPath] = pkg
	}
	for _, path := range paths {
		if loaded[path] == nil {
			return nil, g.Explain(fmt.Errorf("go list did not find %s", path))
		}
	}
	return loaded, nil
}
