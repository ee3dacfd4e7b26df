package scope

// nameSet is a set of contested names, by their numbers. A negative number is in no set.
type nameSet []uint64

func (s nameSet) has(name int32) bool { return name >= 0 && s[name/64]>>(name%64)&1 != 0 }

func (s nameSet) add(name int32) {
	if name >= 0 {
		s[name/64] |= 1 << (name % 64)
	}
}

func (s nameSet) remove(name int32) {
	if name >= 0 {
		s[name/64] &^= 1 << (name % 64)
	}
}

func (s nameSet) unite(other nameSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s nameSet) intersect(other nameSet) {
	for i, word := range other {
		s[i] &= word
	}
}

// addCommon adds what is in both a and b.
func (s nameSet) addCommon(a, b nameSet) {
	for i := range s {
		s[i] |= a[i] & b[i]
	}
}
