module github.com/robotalk/robotalk

go 1.26.0
