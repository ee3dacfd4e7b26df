version: 2
project_name: robotalk

before:
  hooks:
    # A linked arena takes its version from the sources that the tool carries, so a linker flag cannot set it.
    - '{{ if .IsSnapshot }}go version{{ else }}grep -qF ''Number = "{{ .Version }}"'' internal/version/version.go{{ end }}'

builds:
  - &build
    id: robotalk
    main: ./cmd/robotalk
    binary: robotalk
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *build
    id: arena
    main: ./cmd/arena
    binary: robotalk-arena

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [README.md, CHANGELOG.md, docs/*, robots/*.rt]

checksum:
  name_template: checksums.txt

# CHANGELOG.md is written for users; a list of commits is not.
changelog:
  disable: true

release:
  draft: true
