#!/bin/sh
# Put Quarto, actionlint, geckodriver and npm, from conda-forge, in the second folder given.
# If micromamba is missing, it goes in the first.
set -eu
tools=$1
mkdir -p "$tools/bin"

if ! command -v micromamba >/dev/null; then
  case "$(uname -s)-$(uname -m)" in
    Linux-x86_64) platform=linux-64 ;;
    Linux-aarch64) platform=linux-aarch64 ;;
    Darwin-x86_64) platform=osx-64 ;;
    Darwin-arm64) platform=osx-arm64 ;;
    *) echo "Install micromamba, then run this again." >&2; exit 1 ;;
  esac
  curl -fsSL -o "$tools/micromamba" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform"
  install "$tools/micromamba" "$tools/bin/micromamba"
fi

node=
command -v npm >/dev/null || node=nodejs
micromamba create --yes --quiet --prefix "$2" --channel conda-forge quarto actionlint geckodriver $node
