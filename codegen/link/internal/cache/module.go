package cache

import (
	"crypto/rand"
	"os"
	"path/filepath"
)

// Module is the tool's sources, unpacked. Go's build cache knows a package by its folder,
// so all robots are built inside the one module, each in a folder that its contents name.
type Module struct{ Dir string }

// Unpack returns the module that holds these files, writing any that are missing or damaged.
func (c Cache) Unpack(sources Files) (Module, error) {
	module := Module{filepath.Join(c.root, "modules", string(sources.Key()))}
	return module, sources.Write(module.Dir)
}

// RobotPackage is the path of a robot's package, from the root of the module.
func RobotPackage(key Key) string { return "linked/" + string(key) }

// Robot is the folder of a robot's package.
func (m Module) Robot(key Key) string { return filepath.Join(m.Dir, RobotPackage(key)) }

// NewWork makes a folder for one build. The caller removes it.
func (m Module) NewWork() (string, error) {
	folder := filepath.Join(m.Dir, "work", string(KeyOf(rand.Text())))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", Unusable(err)
	}
	return folder, nil
}
